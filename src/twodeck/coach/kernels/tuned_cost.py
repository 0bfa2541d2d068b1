"""How bad a position looks to the skilled player, about to draw: a weighted sum of terms.

A term whose name ends in `_step` counts steps of rank, and the others count cards or piles.
"""

import numpy as np

from twodeck.engine.compiling import kernel
from twodeck.engine.features import one_pass_from_the_aces
from twodeck.engine.kernels.board import (
    CARDS,
    COLUMNS,
    FIRST_CELL,
    LAST_STEP,
    NONE,
    SUITS,
    WASTE,
    Array,
    Board,
    Layout,
    Weights,
    lower_in_suit,
    step_of,
    steps_ahead,
    stock_size,
    suit_of,
)

FEATURES = one_pass_from_the_aces("the tuned cost")

TERMS = (
    "card_out",  # each card that is not home
    "uneven_step",  # by which one foundation of a suit leads the other
    "very_uneven_step",  # the same, beyond FAIR_LEAD
    "waste_card",
    "waste_card_early",  # this and the other early terms fade as the stock runs down
    "waste_low_step",  # by which a waste card is below a King
    "waste_soon_step",  # by which it is needed sooner than SOON
    "waste_twins_step",  # by which it is below a King, if its twin lies above it
    "waste_twin_home",
    "waste_twin_in_stock",
    "waste_host_in_stock",
    "waste_blocker",  # above a lower card of its suit
    "waste_stranded",  # above a card without which it cannot go home
    "waste_homeless",  # stranded, and above both copies of its host or else a King
    "waste_under_host",  # under the card that it builds on
    "waste_over_host",
    "waste_host_open",  # it could be built on a column, were it on top
    "full_cell",
    "full_cell_early",
    "one_free_cell",
    "no_free_cell",
    "cell_wait_step",  # by which a cell's card is ahead of its foundation
    "cell_host_in_stock",
    "used_column",
    "used_column_early",
    "one_space",  # just one empty column
    "no_space",
    "no_room",  # no empty column and no free cell
    "landing",  # a card in the stock that could be built on a column
    "bare_wait_step",  # by which the head of a bare run, which fills its column, is ahead
    "bare_low_step",
    "lone_card",  # a bare run of one card
    "covering_column",  # a column of more than one run
    "covering_length_step",  # each card of its top run
    "covering_wait_step",
    "covered_run",
    "covered_low_step",  # these are as in the waste, for the first card of each covered run
    "covered_soon_step",
    "covered_blocked",  # under a higher card of its suit
    "covered_overhang_step",  # by which the highest card above it is higher
    "covered_twin_in_stock",
    "covered_host_open",
)
WEIGHTS = np.dtype([(term, "f8") for term in TERMS])

SOON = 5
FAIR_LEAD = 3
EARLY_STOCK = 61


@kernel
def cost_of(board: Board, layout: Layout, weights: Weights, in_stock: Array) -> float:
    """Sets of cards have a bit for each. A King's host is a code that no set or stock holds."""
    early = stock_size(board, layout) / EARLY_STOCK
    cost, tops, spaces = weights.card_out * (CARDS - board.home), 0, 0
    for suit in range(SUITS):
        lead = board.taller[suit] - board.shorter[suit]
        cost += weights.uneven_step * lead + weights.very_uneven_step * max(lead - FAIR_LEAD, 0)
    for column in range(COLUMNS):
        top = board.tops[column]
        if top == NONE:
            spaces += 1
            continue
        if not tops >> top & 1 and step_of(top):
            cost += weights.landing * in_stock[top - 1]
        tops |= 1 << top
    for column in range(COLUMNS):
        if board.lengths[column]:
            cost += _column_cost(board, layout, weights, in_stock, column, tops)
    cost += (weights.used_column + weights.used_column_early * early) * (COLUMNS - spaces)
    cost += weights.no_space * (spaces == 0) + weights.one_space * (spaces == 1)
    cost += (weights.waste_card + weights.waste_card_early * early) * (board.waste_top + 1)
    free = layout.cells
    for cell in range(FIRST_CELL, WASTE):
        card = board.tops[cell]
        if card != NONE:
            free -= 1
            cost += weights.full_cell + weights.full_cell_early * early
            cost += weights.cell_wait_step * steps_ahead(board, card)
            cost += weights.cell_host_in_stock * in_stock[card + 1]
    cost += weights.no_free_cell * (free == 0) + weights.one_free_cell * (free == 1)
    cost += weights.no_room * (free + spaces == 0)
    return float(cost + _waste_cost(board, layout, weights, in_stock, tops))


@kernel
def _column_cost(
    board: Board, layout: Layout, weights: Weights, in_stock: Array, column: int, tops: int
) -> float:
    length = board.lengths[column]
    head = board.tops[column] + length - 1
    wait, highest = steps_ahead(board, head), step_of(head)
    if board.covered[column] == 0:
        cost = weights.bare_wait_step * wait + weights.bare_low_step * (LAST_STEP - highest)
        return float(cost + weights.lone_card * (length == 1))
    cost = weights.covering_column + weights.covering_length_step * length
    cost += weights.covering_wait_step * wait
    previous, blocked = head, lower_in_suit(head)
    for place in range(board.covered[column] - 1, -1, -1):
        card = layout.dealt[column, place]
        if card != previous + 1:
            cost += weights.covered_run + weights.covered_low_step * (LAST_STEP - step_of(card))
            cost += weights.covered_soon_step * max(SOON - steps_ahead(board, card), 0)
            cost += weights.covered_blocked * (blocked >> card & 1)
            cost += weights.covered_overhang_step * max(highest - step_of(card), 0)
            cost += weights.covered_twin_in_stock * in_stock[card]
            cost += weights.covered_host_open * (tops >> card + 1 & 1)
        previous, blocked = card, blocked | lower_in_suit(card)
        highest = max(highest, step_of(card))
    return float(cost)


@kernel
def _waste_cost(
    board: Board, layout: Layout, weights: Weights, in_stock: Array, tops: int
) -> float:
    cost, above, beneath, twice_beneath = 0.0, 0, 0, 0
    for place in range(board.waste_top + 1):
        twice_beneath |= beneath & 1 << layout.talon[place]
        beneath |= 1 << layout.talon[place]
    for place in range(board.waste_top, -1, -1):
        card = layout.talon[place]
        step, host, lower = step_of(card), card + 1, lower_in_suit(card)
        beneath &= twice_beneath | ~(1 << card)
        twice_beneath &= ~(1 << card)
        twin_is_home, twin_is_above = step < board.taller[suit_of(card)], above >> card & 1
        # The later of two twins needs both copies of each lower card, and the earlier only one.
        is_stranded = (beneath if twin_is_home | twin_is_above else twice_beneath) & lower != 0
        has_no_host = (step == LAST_STEP) | twice_beneath >> host & 1
        low = weights.waste_low_step + weights.waste_twins_step * twin_is_above
        own = low * (LAST_STEP - step)
        own += weights.waste_soon_step * max(SOON - steps_ahead(board, card), 0)
        own += weights.waste_twin_home * twin_is_home
        own += weights.waste_twin_in_stock * in_stock[card]
        own += weights.waste_host_in_stock * in_stock[host]
        own += weights.waste_blocker * (beneath & lower != 0)
        own += (weights.waste_stranded + weights.waste_homeless * has_no_host) * is_stranded
        own += weights.waste_under_host * (above >> host & 1)
        own += weights.waste_over_host * (beneath >> host & 1)
        cost += own + weights.waste_host_open * (tops >> host & 1)
        above |= 1 << card
    return cost
