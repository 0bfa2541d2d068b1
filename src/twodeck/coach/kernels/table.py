"""The table as kernels hold it. It counts the stock's cards and has no room for their order.

Piles and moves are numbered as in the solver, and faces as its cards are. A face's two cards are
`face * 2` and `face * 2 + 1`. A pile is its top card and, for each card, the one under it.
"""

from typing import Any, TypeAlias

import numpy as np

from twodeck.engine.compiling import kernel
from twodeck.solver.kernels.board import (
    COLUMNS,
    RESERVE,
    STEPS,
    SUIT_SPAN,
    SUITS,
    Array,
    step_of,
    suit_of,
)

FACE_CODES = SUITS * SUIT_SPAN
CARD_CODES = 2 * FACE_CODES

# What `under` holds for a card that lies on no other.
NONE, IN_CELL, AT_HOME, IN_STOCK = -1, -2, -3, -4

TABLE = np.dtype(
    [
        ("under", "i1", CARD_CODES),
        ("tops", "i1", RESERVE + 1),
        ("taller", "i1", SUITS),  # the heights of each suit's two foundations
        ("shorter", "i1", SUITS),
        ("home", "i1"),  # how many cards the foundations hold
        ("waste", "i1"),  # and how many the waste
        ("stock", "i1"),
        ("redeals", "i1"),
        ("is_colonel", "?"),
        ("hostless", "i1"),  # the step that builds on nothing, or NONE where columns wrap
    ]
)

# Numba reads a record's fields as attributes, which no static type describes.
Table: TypeAlias = Any

_KEY_FACTORS = np.random.default_rng(0).integers(1 << 63, size=CARD_CODES + 1)


@kernel
def face_of(card: int) -> int:
    return card // 2


@kernel
def twin_of(card: int) -> int:
    return card ^ 1


@kernel
def host_of(table: Table, face: int) -> int:
    """The face on which this one builds in a column, or NONE."""
    if step_of(face) == table.hostless:
        return NONE
    return face + 1 if step_of(face) < STEPS - 1 else face + 1 - STEPS


@kernel
def is_built(table: Table, card: int) -> bool:
    """Whether the card lies on its host."""
    under = table.under[card]
    return bool(under >= 0 and face_of(under) == host_of(table, face_of(card)))


@kernel
def steps_ahead(table: Table, face: int) -> int:
    """How many cards must go home before this one can."""
    suit, step = suit_of(face), step_of(face)
    height: int = table.taller[suit] if step >= table.taller[suit] else table.shorter[suit]
    return step - height


@kernel
def empty_piles(tops: Array) -> tuple[int, int]:
    """How many of these piles are empty, and the index of the first that is, or NONE."""
    empty, first = 0, NONE
    for pile in range(len(tops) - 1, -1, -1):
        if tops[pile] == NONE:
            empty, first = empty + 1, pile
    return empty, first


@kernel
def awaited_refill(table: Table) -> int:
    """The column that Colonel's stock is about to refill, or NONE."""
    return empty_piles(table.tops[:COLUMNS])[1] if table.is_colonel and table.stock else NONE


@kernel
def can_turn(table: Table) -> bool:
    """Whether there is a draw or a redeal to fall back on."""
    return bool(table.stock or (table.redeals and table.waste))


@kernel
def key_of(table: Table) -> int:
    """A hash that tells one turn's tables apart, whatever the order of their columns and cells."""
    key: int = table.waste * _KEY_FACTORS[CARD_CODES]
    for card in range(CARD_CODES):
        key += table.under[card] * _KEY_FACTORS[card]
    return key
