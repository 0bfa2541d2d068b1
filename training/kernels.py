"""Plays a game to learn from, and works out how the weights should change."""

import numpy as np

from twodeck.coach.kernels.game import best_ending, end_turn
from twodeck.coach.kernels.turn import Player, go_to
from twodeck.engine.compiling import entry_point, kernel
from twodeck.engine.kernels.board import CARDS, NONE, REDEAL, SUITS, Array, Layout
from twodeck.engine.kernels.inputs import INPUTS, LISTS, OUTPUT, SECOND_LAYER, WHOLE, Inputs, clear
from twodeck.engine.kernels.network import POOLED, add_rows, chance_of, log_odds, output_of
from twodeck.engine.kernels.table_facts import note_table
from twodeck.engine.kernels.talon_facts import note_talon
from twodeck.engine.kernels.vectors import (
    LANES,
    Vector,
    set_vector,
    total,
    vector_at,
    where_positive,
)

# The end of a turn, and the chance of winning that the network should give it.
SAMPLE = np.dtype([("inputs", INPUTS), ("chance", "f8")], align=True)

# How much of a turn's target comes from the rest of the game, and not the next turn's estimate.
LAMBDA = 0.5


@entry_point
def play_game(player: Player, layout: Layout, stock: Array, line: Array, samples: Array) -> int:
    """Play on from board 0, fill in a sample for each turn, and give their number."""
    board, (_, judge, kept_talons), turns = player.boards[0], player.network, 0
    while board.home < CARDS and turns < len(samples):
        best = best_ending(player, layout, stock)
        if best == NONE:
            break
        go_to(player, layout, best, line, 0)
        inputs, talon = samples[turns].inputs, kept_talons[0].talon
        samples[turns].chance = chance_of(log_odds(player.network, board, layout))
        clear(inputs)
        note_talon(inputs, talon, board, layout, judge.sees_stock)
        note_table(inputs, judge.table, talon, board, layout)
        turns += 1
        if end_turn(board, layout, stock) == REDEAL:
            judge.sees_stock = True
    target = 1.0 if board.home == CARDS else 0.0
    for turn in range(turns - 1, -1, -1):
        estimate, samples[turn].chance = samples[turn].chance, target
        target = LAMBDA * target + (1 - LAMBDA) * (estimate if turn < turns - 1 else target)
    return turns


@entry_point
def add_gradient(
    weights: Array, samples: Array, chosen: Array, layers: Array, gradient: Array
) -> None:
    """Add the gradient of the chosen samples' cross-entropy. `layers` has a judge's size."""
    for number in chosen:
        inputs = samples[number].inputs
        for lane in range(LISTS * LANES):
            layers[lane] = 0
        add_rows(weights, inputs, layers, layers)
        error = np.float32(chance_of(output_of(weights, layers)) - samples[number].chance)
        second = vector_at(layers, WHOLE)
        _add_to(gradient, OUTPUT, where_positive(second, second) * error)
        by_second = where_positive(second, vector_at(weights, OUTPUT) * error)
        _add_to_list(gradient, inputs, WHOLE, by_second)
        for lane in range(LANES):
            pooled, row = POOLED * LANES + lane, SECOND_LAYER + lane
            _add_to(gradient, row, by_second * layers[pooled])
            layers[pooled] = total(by_second * vector_at(weights, row))
        for suit in range(SUITS):
            by_suit = where_positive(vector_at(layers, suit), vector_at(layers, POOLED))
            _add_to_list(gradient, inputs, suit, by_suit)


@kernel
def _add_to(gradient: Array, row: int, change: Vector) -> None:
    set_vector(gradient, row, vector_at(gradient, row) + change)


@kernel
def _add_to_list(gradient: Array, inputs: Inputs, group: int, change: Vector) -> None:
    for index in range(inputs.counts[group]):
        _add_to(gradient, inputs.rows[group, index], change)
