"""A rule of thumb for how bad a table looks. Lower is better.

It is all that the casual player knows, so the catalogue's grades rest on it.
"""

from twodeck.coach.kernels.table import NONE, Table, empty_piles, face_of, is_built, steps_ahead
from twodeck.engine.compiling import kernel
from twodeck.solver.kernels.board import (
    CARDS,
    CELLS,
    COLUMNS,
    FIRST_CELL,
    RESERVE,
    STEPS,
    SUITS,
    WASTE,
    step_of,
    suit_of,
)

CARD_OUT = 3
WASTE_CARD = 10
WASTE_STEP = 1  # for each step by which a waste card is below the last rank

FULL_CELL = 14
USED_COLUMN = 8
COVERED_RUN = 8
COVERED_STEP = 1  # as WASTE_STEP, for the first card of a covered run

RESERVE_CARD = 12
RESERVE_WAIT = 2  # for each card that must go home before the reserve's top card can
WRAPPED_RUN = 10  # the last rank on a base card
STRANDED_CARD = 300  # a reserve card that no foundation will ever take


@kernel
def thumb_cost(table: Table) -> int:
    cost: int = CARD_OUT * (CARDS - table.home)
    card = table.tops[WASTE]
    while card != NONE:
        cost += WASTE_CARD + WASTE_STEP * _steps_below_last(card)
        card = table.under[card]
    return cost + (_colonel_cost(table) if table.is_colonel else _squadron_cost(table))


@kernel
def _steps_below_last(card: int) -> int:
    return STEPS - 1 - step_of(face_of(card))


@kernel
def _squadron_cost(table: Table) -> int:
    cost = FULL_CELL * (CELLS - empty_piles(table.tops[FIRST_CELL:WASTE])[0])
    for column in range(COLUMNS):
        card = table.tops[column]
        cost += USED_COLUMN * (card != NONE)
        while card != NONE:
            under = table.under[card]
            if under != NONE and not is_built(table, card):
                cost += COVERED_RUN + COVERED_STEP * _steps_below_last(under)
            card = under
    return cost


@kernel
def _colonel_cost(table: Table) -> int:
    cost = 0
    for column in range(COLUMNS):
        card = table.tops[column]
        while card != NONE:
            cost += WRAPPED_RUN * (_steps_below_last(card) == 0 and table.under[card] != NONE)
            card = table.under[card]
    if table.tops[RESERVE] != NONE:
        cost += RESERVE_WAIT * steps_ahead(table, face_of(table.tops[RESERVE]))
        for suit in range(SUITS):
            cost += _reserve_cost(table, suit)
    return cost


@kernel
def _reserve_cost(table: Table, suit: int) -> int:
    cost, taller, shorter = 0, table.taller[suit], table.shorter[suit]
    card = table.tops[RESERVE]
    while card != NONE:
        if suit_of(face_of(card)) == suit:
            step = step_of(face_of(card))
            # Choosing the taller foundation leaves the most room for the cards to come.
            if step >= taller:
                taller = step + 1
            elif step >= shorter:
                shorter = step + 1
            else:
                cost += STRANDED_CARD
            cost += RESERVE_CARD
        card = table.under[card]
    return cost
