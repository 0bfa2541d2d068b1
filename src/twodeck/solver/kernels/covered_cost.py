"""How far a position with covered cards looks from a win. It only orders the search."""

from typing import TypeAlias

import numpy as np

from twodeck.engine.compiling import kernel
from twodeck.engine.features import one_pass_from_the_aces
from twodeck.engine.kernels.board import (
    CARDS,
    COLUMNS,
    FIRST_CELL,
    LAST_STEP,
    NONE,
    SUIT_SPAN,
    SUITS,
    WASTE,
    Board,
    Layout,
    Weights,
    in_talon,
    lower_in_suit,
    step_of,
    steps_ahead,
)
from twodeck.solver.kernels.outline import PACK, fewest_piles

FEATURES = one_pass_from_the_aces("the covered cost")

TERMS = (
    "card_out",  # each card that is not home
    "uneven",  # each card by which one foundation of a suit leads the other
    "waste_card",
    "waste_low",  # times the steps by which a waste card is below a King
    "waste_very_low",  # times their square
    "waste_blocker",  # a waste card above a lower one of its suit
    "waste_double_blocker",  # the same, when both copies of the lower card are under it
    "waste_rise",  # times the steps by which a waste card is above the lowest under it, of any suit
    "waste_twins",  # both copies in the waste, times the steps below a King
    "waste_unpaired",  # a waste card that cannot be built on the one that leaves just before it
    "waste_crowd",  # times the square of the piles too many, were all but it and those beneath out
    "roomy",  # not a cost, but the most piles that are not too many
    "piles_now",  # each pile that the uncovered cards need, at best
    "piles_to_come",  # the same, once the stock has joined them
    "full_cell",
    "no_free_cell",
    "cell_high",  # times the steps by which a cell's card is ahead of its taller foundation
    "used_column",
    "no_space",  # no empty column
    "no_room",  # no empty column and no free cell
    "covering_column",  # a column that is more than one run
    "covered_card",
    "covered_low",  # times the steps by which a covered card is below a King
    "covered_blocker",  # a card above a lower one of its suit
    "covered_next",  # a covered card that a foundation takes now, times its depth
    "covering_run",  # each card of a run that lies on other cards
    "covering_high",  # times the steps by which such a run is ahead of its taller foundation
    "bare_run_low",  # times the steps by which a run that fills a column starts below a King
    "twin_tops",  # two columns that offer the same place to build
)
WEIGHTS = np.dtype([(term, "f8") for term in TERMS])


# The cards of which the stock has a copy, and those of which it has both.
Stock: TypeAlias = tuple[int, int]


@kernel
def stock_of(board: Board, layout: Layout) -> Stock:
    once, twice = 0, 0
    for place in range(board.stock_top, layout.talon_size):
        once, twice = _with(1 << layout.talon[place], once, twice)
    return once, twice


@kernel
def waste_cost(board: Board, layout: Layout, weights: Weights) -> float:
    cost, previous, lowest = 0.0, NONE, LAST_STEP
    beneath, twice_beneath = 0, 0
    for place in range(board.waste_top + 1):
        if not in_talon(board, place):
            continue
        card = layout.talon[place]
        low = LAST_STEP - step_of(card)
        cost += weights.waste_card + (weights.waste_low + weights.waste_very_low * low) * low
        cost += weights.waste_blocker * (beneath & lower_in_suit(card) != 0)
        cost += weights.waste_double_blocker * (twice_beneath & lower_in_suit(card) != 0)
        cost += weights.waste_rise * max(step_of(card) - lowest, 0)
        cost += weights.waste_twins * (beneath >> card & 1) * low
        cost += weights.waste_unpaired * (previous + 1 != card)
        twice_beneath |= beneath & 1 << card
        beneath |= 1 << card
        if weights.waste_crowd:
            piles = fewest_piles(PACK & ~twice_beneath, PACK & ~beneath)
            too_many = max(piles - weights.roomy, 0)
            cost += weights.waste_crowd * too_many * too_many
        previous, lowest = card, min(lowest, step_of(card))
    return float(cost)


@kernel
def tableau_cost(board: Board, layout: Layout, weights: Weights, stock: Stock) -> float:
    """The cost of everything but the waste."""
    cost = weights.card_out * (CARDS - board.home)
    for suit in range(SUITS):
        cost += weights.uneven * (board.taller[suit] - board.shorter[suit])
    cells = 0
    for cell in range(FIRST_CELL, WASTE):
        if board.tops[cell] != NONE:
            cells += 1
            cost += weights.full_cell + weights.cell_high * steps_ahead(board, board.tops[cell])
    columns, tops = 0, 0
    for column in range(COLUMNS):
        if board.lengths[column]:
            columns += 1
            cost += _column_cost(board, layout, weights, column)
            cost += weights.twin_tops * (tops >> board.tops[column] & 1)
            tops |= 1 << board.tops[column]
    no_cell, no_space = cells == layout.cells, columns == COLUMNS
    cost += weights.no_free_cell * no_cell + weights.no_space * no_space
    cost += weights.no_room * (no_cell and no_space)
    if weights.piles_now:
        cost += _piles_cost(board, weights, stock)
    return float(cost)


@kernel
def _column_cost(board: Board, layout: Layout, weights: Weights, column: int) -> float:
    covered, length = board.covered[column], board.lengths[column]
    head = board.tops[column] + length - 1
    cost = weights.used_column
    if covered == 0:
        cost += weights.bare_run_low * (LAST_STEP - step_of(head))
        return float(cost)
    cost += weights.covering_column + weights.covering_run * length
    cost += weights.covering_high * steps_ahead(board, head)
    beneath = 0
    for place in range(covered):
        card = layout.dealt[column, place]
        cost += weights.covered_card + weights.covered_low * (LAST_STEP - step_of(card))
        cost += weights.covered_blocker * (beneath & lower_in_suit(card) != 0)
        cost += weights.covered_next * (steps_ahead(board, card) == 0) * (covered - place)
        beneath |= 1 << card
    cost += weights.covered_blocker * (beneath & lower_in_suit(head) != 0)
    return float(cost)


@kernel
def _piles_cost(board: Board, weights: Weights, stock: Stock) -> float:
    once, twice = 0, 0
    for suit in range(SUITS):
        once |= _run(suit * SUIT_SPAN, board.taller[suit])
        twice |= _run(suit * SUIT_SPAN, board.shorter[suit])
    for column in range(COLUMNS):
        if board.lengths[column]:
            once, twice = _with(_run(board.tops[column], board.lengths[column]), once, twice)
    for cell in range(FIRST_CELL, WASTE):
        if board.tops[cell] != NONE:
            once, twice = _with(1 << board.tops[cell], once, twice)
    cost = weights.piles_now * fewest_piles(once, twice)
    once, twice = _with(stock[0], once, twice | stock[1])
    return float(cost + weights.piles_to_come * fewest_piles(once, twice))


@kernel
def _run(lowest: int, length: int) -> int:
    return ((1 << length) - 1) << lowest


@kernel
def _with(cards: int, once: int, twice: int) -> tuple[int, int]:
    """The cards of which there is a copy, and those of which there are both, with these added."""
    return once | cards, twice | once & cards
