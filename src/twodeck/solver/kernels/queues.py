"""The boards that wait to be expanded: one bucket queue for each stage of the game.

Costs compare well only within a stage. So a sweep takes the cheapest few boards of each stage in
turn, and each sweep is a little wider than the last.
"""

from typing import Any, TypeAlias

import numpy as np

from twodeck.engine.compiling import kernel
from twodeck.engine.kernels.board import CARDS, COLUMNS, Array, Board, Layout, stock_size
from twodeck.engine.kernels.card_sets import size_of

# Costs beyond these buckets count as the least or the most.
BUCKETS, BUCKET_WIDTH, LEAST_COST = 1024, 6, -1500
HOME_PER_STAGE = 4
WIDENING = 1.1
END = 0  # of a bucket; the start, which has this number, is never queued

QUEUE = np.dtype([("waiting", "i4"), ("cheapest", "i4"), ("firsts", "i4", BUCKETS)])
SWEEP = np.dtype(
    [
        ("waiting", "i8"),
        ("stage", "i8"),
        ("taken", "i8"),  # from this stage, on this sweep
        ("width", "f8"),
        ("deepest_first", "?"),  # in place of sweeps
    ],
    align=True,
)
Sweep: TypeAlias = Any


def stages_after(redeals: int) -> int:
    return (redeals + 2) * CARDS + CARDS // HOME_PER_STAGE + 1


@kernel
def stage_of(board: Board, layout: Layout, start: Board) -> int:
    """The cards drawn and freed, and once nothing is left to draw, those that are home."""
    drawn = (start.redeals - board.redeals) * layout.talon_size + board.stock_top
    freed = size_of(board.played[0]) + size_of(board.played[1]) + start.reserve - board.reserve
    for column in range(COLUMNS):
        freed += start.covered[column] - board.covered[column]
    late = 0 if board.redeals or stock_size(board, layout) else board.home // HOME_PER_STAGE
    return int(drawn + freed + late)


@kernel
def push(sweep: Sweep, queue: Array, links: Array, number: int, cost: float) -> None:
    bucket = min(max(int((cost - LEAST_COST) / BUCKET_WIDTH), 0), BUCKETS - 1)
    links[number].next = queue.firsts[bucket]
    queue.firsts[bucket] = number
    if queue.waiting == 0 or bucket < queue.cheapest:
        queue.cheapest = bucket
    queue.waiting += 1
    sweep.waiting += 1


@kernel
def pop(sweep: Sweep, queues: Array, links: Array) -> int:
    """The number of the next board to expand. One must be waiting."""
    if sweep.deepest_first:
        sweep.stage, sweep.taken = len(queues) - 1, 0
        while queues[sweep.stage].waiting == 0:
            sweep.stage -= 1
    while queues[sweep.stage].waiting == 0 or sweep.taken >= sweep.width:
        sweep.taken = 0
        sweep.stage += 1
        if sweep.stage == len(queues):
            sweep.stage = 0
            sweep.width *= WIDENING
    queue = queues[sweep.stage]
    while queue.firsts[queue.cheapest] == END:
        queue.cheapest += 1
    number: int = queue.firsts[queue.cheapest]
    queue.firsts[queue.cheapest] = links[number].next
    queue.waiting -= 1
    sweep.waiting -= 1
    sweep.taken += 1
    return number
