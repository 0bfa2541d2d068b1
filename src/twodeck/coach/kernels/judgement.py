"""How bad a Squadron table looks to the skilled player, about to draw: a weighted sum of terms.

A term whose name ends in `_step` counts steps of rank, and the others count cards or piles.
"""

from typing import Any, TypeAlias

import numpy as np

from twodeck.coach.kernels.table import (
    AT_HOME,
    IN_STOCK,
    NONE,
    Table,
    face_of,
    is_built,
    steps_ahead,
    twin_of,
)
from twodeck.engine.compiling import kernel
from twodeck.solver.kernels.board import (
    CARDS,
    CELLS,
    COLUMNS,
    FIRST_CELL,
    STEPS,
    SUITS,
    WASTE,
    step_of,
)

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
Weights: TypeAlias = Any

KING = STEPS - 1
SOON = 5
FAIR_LEAD = 3
DEALT_STOCK = 61

# A set of faces is a number with a bit for each.
Faces: TypeAlias = int


@kernel
def judged_cost(table: Table, weights: Weights) -> float:
    early = table.stock / DEALT_STOCK
    cost, tops, spaces = _foundations_cost(table, weights), 0, 0
    for column in range(COLUMNS):
        if table.tops[column] == NONE:
            spaces += 1
            continue
        tip = face_of(table.tops[column])
        if not _has(tops, tip) and step_of(tip):
            cost += weights.landing * _in_stock(table, tip - 1)
        tops |= 1 << tip
    for column in range(COLUMNS):
        if table.tops[column] != NONE:
            cost += _column_cost(table, weights, table.tops[column], tops)
    cost += (weights.used_column + weights.used_column_early * early) * (COLUMNS - spaces)
    cost += weights.no_space * (spaces == 0) + weights.one_space * (spaces == 1)
    cost += (weights.waste_card + weights.waste_card_early * early) * table.waste
    cost += _cells_cost(table, weights, spaces, early)
    return float(cost + _waste_cost(table, weights, tops))


@kernel
def _has(faces: Faces, face: int) -> int:
    return faces >> face & 1


@kernel
def _has_higher(faces: Faces, face: int) -> bool:
    """Whether the set holds a higher card of this suit."""
    return (faces >> (face + 1)) & ((1 << (KING - step_of(face))) - 1) != 0


@kernel
def _has_lower(faces: Faces, face: int) -> bool:
    return (faces >> (face - step_of(face))) & ((1 << step_of(face)) - 1) != 0


@kernel
def _in_stock(table: Table, face: int) -> int:
    """The codes above a King name no card, so none of them is ever in the stock."""
    copies: int = (table.under[2 * face] == IN_STOCK) + (table.under[2 * face + 1] == IN_STOCK)
    return copies


@kernel
def _foundations_cost(table: Table, weights: Weights) -> float:
    cost: float = weights.card_out * (CARDS - table.home)
    for suit in range(SUITS):
        lead = table.taller[suit] - table.shorter[suit]
        cost += weights.uneven_step * lead + weights.very_uneven_step * max(lead - FAIR_LEAD, 0)
    return cost


@kernel
def _cells_cost(table: Table, weights: Weights, spaces: int, early: float) -> float:
    cost, free = 0.0, CELLS
    for cell in range(FIRST_CELL, FIRST_CELL + CELLS):
        if table.tops[cell] != NONE:
            face = face_of(table.tops[cell])
            free -= 1
            cost += weights.full_cell + weights.full_cell_early * early
            cost += weights.cell_wait_step * steps_ahead(table, face)
            cost += weights.cell_host_in_stock * _in_stock(table, face + 1)
    cost += weights.no_free_cell * (free == 0) + weights.one_free_cell * (free == 1)
    return float(cost + weights.no_room * (free + spaces == 0))


@kernel
def _column_cost(table: Table, weights: Weights, tip: int, tops: Faces) -> float:
    head, length = tip, 1
    while is_built(table, head):
        head, length = table.under[head], length + 1
    face = face_of(head)
    wait = steps_ahead(table, face)
    if table.under[head] == NONE:
        cost = weights.bare_wait_step * wait + weights.bare_low_step * (KING - step_of(face))
        return float(cost + weights.lone_card * (length == 1))
    cost = weights.covering_column + weights.covering_length_step * length
    cost += weights.covering_wait_step * wait
    return float(cost + _covered_cost(table, weights, head, tops))


@kernel
def _covered_cost(table: Table, weights: Weights, card: int, tops: Faces) -> float:
    cost, above, highest = 0.0, 0, 0
    while table.under[card] != NONE:
        starts_a_run = not is_built(table, card)
        above |= 1 << face_of(card)
        highest = max(highest, step_of(face_of(card)))
        card = table.under[card]
        if starts_a_run:
            face = face_of(card)
            cost += weights.covered_run + weights.covered_low_step * (KING - step_of(face))
            cost += weights.covered_soon_step * max(SOON - steps_ahead(table, face), 0)
            cost += weights.covered_blocked * _has_higher(above, face)
            cost += weights.covered_overhang_step * max(highest - step_of(face), 0)
            cost += weights.covered_twin_in_stock * (table.under[twin_of(card)] == IN_STOCK)
            cost += weights.covered_host_open * _has(tops, face + 1)
    return cost


@kernel
def _waste_faces(table: Table) -> tuple[Faces, Faces]:
    """Those that are in the waste, and those that are there twice."""
    card, once, twice = table.tops[WASTE], 0, 0
    while card != NONE:
        twice |= once & (1 << face_of(card))
        once |= 1 << face_of(card)
        card = table.under[card]
    return once, twice


@kernel
def _waste_cost(table: Table, weights: Weights, tops: Faces) -> float:
    card, cost, above = table.tops[WASTE], 0.0, 0
    beneath, twice_beneath = _waste_faces(table)
    while card != NONE:
        face, twin = face_of(card), table.under[twin_of(card)]
        if _has(twice_beneath, face):
            twice_beneath -= 1 << face
        else:
            beneath -= 1 << face
        # The later of two twins needs both copies of each lower card, and the earlier only one.
        is_later = twin == AT_HOME or _has(above, face) == 1
        is_stranded = _has_lower(beneath if is_later else twice_beneath, face)
        has_no_host = step_of(face) == KING or _has(twice_beneath, face + 1) == 1
        low = weights.waste_low_step + weights.waste_twins_step * _has(above, face)
        own = low * (KING - step_of(face))
        own += weights.waste_soon_step * max(SOON - steps_ahead(table, face), 0)
        own += weights.waste_twin_home * (twin == AT_HOME)
        own += weights.waste_twin_in_stock * (twin == IN_STOCK)
        own += weights.waste_host_in_stock * _in_stock(table, face + 1)
        own += weights.waste_blocker * _has_lower(beneath, face)
        own += (weights.waste_stranded + weights.waste_homeless * has_no_host) * is_stranded
        own += weights.waste_under_host * _has(above, face + 1)
        own += weights.waste_over_host * _has(beneath, face + 1)
        cost += own + weights.waste_host_open * _has(tops, face + 1)
        above |= 1 << face
        card = table.under[card]
    return cost
