"""The boards that wait to be expanded: one bucket queue for each stage of the game.

Costs compare well only within a stage. So a sweep takes the cheapest few boards of each stage in
turn, and each sweep is a little wider than the last.
"""

from typing import Any, TypeAlias

import numpy as np

from twodeck.engine.compiling import kernel
from twodeck.solver.kernels.board import CARDS, Array, Board, Layout, has_stock

COSTS = 4096
HOME_PER_STAGE = 4
STAGES = 2 * (CARDS + 1) + CARDS // HOME_PER_STAGE
WIDENING = 1.1
END = 0  # of a bucket; the start, which has this number, is never queued

QUEUES = np.dtype(
    [
        ("waiting", "i8"),
        ("stage", "i8"),
        ("taken", "i8"),  # from this stage, on this sweep
        ("width", "f8"),
        ("sizes", "i4", STAGES),
        ("cheapest", "i4", STAGES),
        ("firsts", "i4", (STAGES, COSTS)),
    ]
)
Queues: TypeAlias = Any


@kernel
def stage_of(board: Board, layout: Layout) -> int:
    """The pass and the cards drawn, and once nothing is left to draw, the cards that are home."""
    if board.redeals:
        return int(board.stock_top)
    late = 0 if has_stock(board, layout) else board.home // HOME_PER_STAGE
    return int(CARDS + 1 + board.stock_top + late)


@kernel
def push(queues: Queues, links: Array, number: int, stage: int, cost: float) -> None:
    bucket = min(max(int(cost), 0), COSTS - 1)
    links[number].next = queues.firsts[stage, bucket]
    queues.firsts[stage, bucket] = number
    if queues.sizes[stage] == 0 or bucket < queues.cheapest[stage]:
        queues.cheapest[stage] = bucket
    queues.sizes[stage] += 1
    queues.waiting += 1


@kernel
def pop(queues: Queues, links: Array) -> int:
    """The number of the next board to expand. One must be waiting."""
    while queues.sizes[queues.stage] == 0 or queues.taken >= queues.width:
        queues.taken = 0
        queues.stage += 1
        if queues.stage == STAGES:
            queues.stage = 0
            queues.width *= WIDENING
    stage = queues.stage
    while queues.firsts[stage, queues.cheapest[stage]] == END:
        queues.cheapest[stage] += 1
    number: int = queues.firsts[stage, queues.cheapest[stage]]
    queues.firsts[stage, queues.cheapest[stage]] = links[number].next
    queues.sizes[stage] -= 1
    queues.waiting -= 1
    queues.taken += 1
    return number
