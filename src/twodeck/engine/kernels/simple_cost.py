"""How bad a position looks at a glance: a weighted sum of a few terms. Lower is better.

The casual player goes by it, so the catalogue's grades rest on it.
"""

import numpy as np

from twodeck.engine.compiling import kernel
from twodeck.engine.features import ANY_NUMBER, EITHER, Features
from twodeck.engine.kernels.board import (
    CARDS,
    COLUMNS,
    FIRST_CELL,
    LAST_STEP,
    RESERVE,
    STEPS,
    Board,
    Layout,
    Weights,
    empty_piles,
    in_talon,
    step_of,
    steps_ahead,
)
from twodeck.engine.kernels.proofs import stranded_cards

FEATURES = Features(
    "the simple cost",
    cells=ANY_NUMBER,
    reserve=ANY_NUMBER,
    rows=ANY_NUMBER,
    passes=ANY_NUMBER,
    refills=EITHER,
    run_moves=("single", "supermove", "any"),
    base=("ace", "dealt", "chosen"),
    wraps=EITHER,
)

USUAL_WEIGHTS = {
    "card_out": 3,  # each card that is not home
    "waste_card": 10,
    "waste_low_step": 1,  # each step by which a waste card is below the last rank
    "full_cell": 14,
    "used_column": 8,  # unless columns refill
    "covered_run": 8,
    "covered_low_step": 1,  # as in the waste, for the first card of a covered run
    "wrapped_run": 10,  # the last rank on a base card
    "reserve_card": 12,
    "reserve_wait_step": 2,  # each card that must go home before the reserve's top card can
    "stranded_card": 300,  # a reserve card that no foundation will ever take
}
WEIGHTS = np.dtype([(term, "f8") for term in USUAL_WEIGHTS])


@kernel
def cost_of(board: Board, layout: Layout, weights: Weights) -> float:
    cost = weights.card_out * (CARDS - board.home)
    waste, low = 0, 0
    for place in range(board.waste_top + 1):
        is_there = in_talon(board, place)
        waste, low = waste + is_there, low + is_there * (LAST_STEP - step_of(layout.talon[place]))
    cost += weights.waste_card * waste + weights.waste_low_step * low
    cost += weights.full_cell * (layout.cells - empty_piles(board, FIRST_CELL, layout.cells)[0])
    for column in range(COLUMNS):
        if board.lengths[column]:
            cost += _column_cost(board, layout, weights, column)
    if board.reserve:
        cost += weights.reserve_card * board.reserve
        cost += weights.reserve_wait_step * steps_ahead(board, board.tops[RESERVE])
        cost += weights.stranded_card * stranded_cards(board, layout)
    return float(cost)


@kernel
def _column_cost(board: Board, layout: Layout, weights: Weights, column: int) -> float:
    wraps = (step_of(board.tops[column]) + board.lengths[column] - 1) // STEPS
    cost: float = weights.wrapped_run * wraps + weights.used_column * (not layout.refills)
    covered = board.covered[column]
    for place in range(covered):
        card = layout.dealt[column, place]
        if place + 1 == covered or layout.builds_on[layout.dealt[column, place + 1]] != card:
            cost += weights.covered_run + weights.covered_low_step * (LAST_STEP - step_of(card))
    return cost
