"""A small neural network that judges a position: the logarithm of the odds of winning it.

The rows of each suit's facts add up to a vector, whose negative lanes become 0. The second layer
takes the sum of those four, and adds the rows of the whole position's facts.
"""

import math
from typing import Any, TypeAlias

import numpy as np

from twodeck.engine.compiling import kernel
from twodeck.engine.kernels.board import SUITS, Array, Board, Layout
from twodeck.engine.kernels.inputs import INPUTS, LISTS, OUTPUT, SECOND_LAYER, WHOLE, Inputs, clear
from twodeck.engine.kernels.seen import scrambled
from twodeck.engine.kernels.table_facts import TABLE_SUMMARY, note_table
from twodeck.engine.kernels.talon_facts import TALON_SUMMARY, note_talon
from twodeck.engine.kernels.vectors import LANES, set_vector, total, vector_at, where_positive

# A talon is the waste and the stock together. A search meets few, so their facts' sums are kept.
KEPT_TALONS = 256
KEPT = np.dtype(
    [("key", "i8"), ("sums", "f4", LISTS * LANES), ("talon", TALON_SUMMARY)], align=True
)

# The vectors that the last position gave: one for each list, then the sum over the suits.
POOLED = LISTS
JUDGE = np.dtype(
    [
        ("layers", "f4", (POOLED + 1) * LANES),
        ("inputs", INPUTS),
        ("table", TABLE_SUMMARY),
        ("layout", "i8"),  # how many layouts have come and gone
        ("sees_stock", "?"),
    ],
    align=True,
)
Judge: TypeAlias = Any
# Its weights, a JUDGE, and an array of KEPT.
Network: TypeAlias = Any


@kernel
def forget_talons(network: Network) -> None:
    """To be called whenever the layout changes."""
    network.judge.layout += 1


@kernel
def log_odds(network: Network, board: Board, layout: Layout) -> float:
    weights, judge, kept_talons = network
    key = scrambled((judge.layout << 8 | board.stock_top) << 2 | board.redeals)
    key = scrambled(scrambled(key + board.played[0]) + board.played[1]) | 1 << 62
    kept = kept_talons[key & KEPT_TALONS - 1]
    if kept.key != key:
        kept.key = key
        clear(judge.inputs)
        note_talon(judge.inputs, kept.talon, board, layout, judge.sees_stock)
        for lane in range(LISTS * LANES):
            kept.sums[lane] = 0
        add_rows(weights, judge.inputs, kept.sums, kept.sums)
    clear(judge.inputs)
    note_table(judge.inputs, judge.table, kept.talon, board, layout)
    add_rows(weights, judge.inputs, kept.sums, judge.layers)
    return output_of(weights, judge.layers)


@kernel
def chance_of(log_odds: float) -> float:
    return 1 / (1 + math.exp(-log_odds))


@kernel
def add_rows(weights: Array, inputs: Inputs, before: Array, after: Array) -> None:
    """Add the rows of each list to its vector."""
    for group in range(LISTS):
        vector = vector_at(before, group)
        for index in range(inputs.counts[group]):
            vector = vector + vector_at(weights, inputs.rows[group, index])
        set_vector(after, group, vector)


@kernel
def output_of(weights: Array, layers: Array) -> float:
    """Go on from the sums of the lists. That of the whole is left as the second layer."""
    pooled = _rectified(vector_at(layers, 0))
    for suit in range(1, SUITS):
        pooled = pooled + _rectified(vector_at(layers, suit))
    set_vector(layers, POOLED, pooled)
    second = vector_at(layers, WHOLE)
    for lane in range(LANES):
        second = second + vector_at(weights, SECOND_LAYER + lane) * layers[POOLED * LANES + lane]
    set_vector(layers, WHOLE, second)
    return total(_rectified(second) * vector_at(weights, OUTPUT))


@kernel
def _rectified(vector: Any) -> Any:
    return where_positive(vector, vector)
