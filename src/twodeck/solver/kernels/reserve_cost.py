"""How far a position with a reserve and refills looks from a win. It only orders the search."""

import numpy as np

from twodeck.engine.compiling import kernel
from twodeck.engine.features import ANY_NUMBER, EITHER, Features
from twodeck.engine.kernels.board import (
    CARDS,
    COLUMNS,
    LAST_STEP,
    RESERVE,
    STEPS,
    SUITS,
    Board,
    Layout,
    Weights,
    in_talon,
    lower_in_suit,
    step_of,
    steps_ahead,
)

FEATURES = Features(
    "the reserve cost",
    cells=[0],
    reserve=ANY_NUMBER,
    rows=[1],
    passes=ANY_NUMBER,
    refills=[True],
    run_moves=["any"],
    base=("ace", "dealt", "chosen"),
    wraps=EITHER,
)

TERMS = (
    "card_out",  # each card that is not home
    "uneven",  # each card by which one foundation of a suit leads the other
    "reserve_card",
    "reserve_wait",  # times the cards that must go home before the reserve's top card can
    "first_card",  # each card that a pass before the last leaves in the waste
    "first_low",  # times the steps by which it is below the last rank
    "last_card",  # each card in the waste or the stock of the last pass
    "last_low",  # times the steps by which a waste card of that pass is below the last rank
    "last_blocker",  # such a card above a lower one of its suit
    "used_column",
    "long_column",  # a column of more than one card
    "column_low",  # times the steps by which a column starts below the last rank
    "column_wait",  # times the cards that must go home before its first card can
    "column_wraps",  # a column in which the last rank lies on a base card
    "twin_tops",  # two columns that offer the same place to build
)
WEIGHTS = np.dtype([(term, "f8") for term in TERMS])


@kernel
def waste_cost(board: Board, layout: Layout, weights: Weights) -> float:
    cost, beneath = 0.0, 0
    for place in range(board.waste_top + 1 if board.redeals else layout.talon_size):
        if not in_talon(board, place):
            continue
        card = layout.talon[place]
        low = LAST_STEP - step_of(card)
        if board.redeals:
            cost += weights.first_card + weights.first_low * low
        elif place > board.waste_top:
            cost += weights.last_card
        else:
            cost += weights.last_card + weights.last_low * low
            cost += weights.last_blocker * (beneath & lower_in_suit(card) != 0)
            beneath |= 1 << card
    return cost


@kernel
def tableau_cost(board: Board, layout: Layout, weights: Weights) -> float:
    """The cost of everything but the waste and the stock."""
    cost: float = weights.card_out * (CARDS - board.home) + weights.reserve_card * board.reserve
    if board.reserve:
        cost += weights.reserve_wait * steps_ahead(board, board.tops[RESERVE])
    for suit in range(SUITS):
        cost += weights.uneven * (board.taller[suit] - board.shorter[suit])
    tops = 0
    for column in range(COLUMNS):
        top, length = board.tops[column], board.lengths[column]
        if length == 0:
            continue
        reach = step_of(top) + length - 1
        head = top - step_of(top) + reach % STEPS
        cost += weights.used_column + weights.long_column * (length > 1)
        cost += weights.column_low * (LAST_STEP - step_of(head))
        cost += weights.column_wait * steps_ahead(board, head)
        cost += weights.column_wraps * (reach > LAST_STEP)
        cost += weights.twin_tops * (tops >> top & 1)
        tops |= 1 << top
    return cost
