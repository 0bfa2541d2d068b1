"""A position in outline: which cards are loose, but not where they lie.

A card is loose once it has left the talon or its place in a column, and stays so when it is home.
Loose cards may be rearranged at will. That only makes the game easier, and one outline stands for
thousands of positions. Sets of cards have a bit for each card.
"""

from typing import Any, TypeAlias

import numpy as np

from twodeck.engine.compiling import kernel
from twodeck.engine.kernels.board import COLUMNS, STEPS, SUIT_SPAN, SUITS, lower_in_suit

ACES = sum(1 << suit * SUIT_SPAN for suit in range(SUITS))
PACK = ACES * ((1 << STEPS) - 1)

# Cards of which there is at least one copy, and cards of which there are both.
COPIES = np.dtype([("once", "i8"), ("twice", "i8")])
# The talon's fields are those of BOARD, so that its kernels serve both.
OUTLINE = np.dtype(
    [
        ("key", "i8"),  # a sum over the cards freed so far
        ("played", "i8", 2),
        ("loose", COPIES),
        ("fixed_tops", COPIES),  # the last fixed card of each column; loose cards can lie on it
        ("fixed", "i1", COLUMNS),  # cards that have not moved; one alone counts as loose
        ("waste_top", "i1"),
        ("stock_top", "i1"),
    ],
    align=True,
)
Outline: TypeAlias = Any
Copies: TypeAlias = Any


@kernel
def add_copy(copies: Copies, card: int) -> None:
    copies.twice |= copies.once & 1 << card
    copies.once |= 1 << card


@kernel
def remove_copy(copies: Copies, card: int) -> None:
    copies.once &= copies.twice | ~(1 << card)
    copies.twice &= ~(1 << card)


@kernel
def is_harmless(outline: Outline, card: int) -> bool:
    """Whether the card, once loose, will never need a place of its own or take its twin's.

    Either both copies of every lower card can be home, or both cards that it fits on are loose.
    """
    both = outline.loose.twice
    return bool(lower_in_suit(card) & ~both == 0 or both >> (card + 1) & 1)


@kernel
def room(outline: Outline, cells: int) -> tuple[int, int]:
    """At most how many places can be empty, and the set of cards that may need none to move.

    A place is a column or a cell. tests/solver/test_room.py holds this against a plain twin.
    """
    loose, fixed = outline.loose, outline.fixed_tops
    taller, shorter = _from_the_aces(loose.once), _from_the_aces(loose.twice)
    once, twice = loose.once & ~taller | loose.twice & ~shorter, loose.twice & ~taller
    fit_once = (once | fixed.once) >> 1
    fit_twice = (twice | fixed.twice | once & fixed.once) >> 1
    piles = _size(fixed.once) + _size(fixed.twice)
    piles += _size(once & ~fit_once) + _size(twice & ~fit_twice)
    wanted = fit_once & ~once | fit_twice & ~twice
    # Sending a card home costs a place in one case: if it could lie on a fixed top, under others.
    on_a_fixed_top = _suits_in(wanted & taller & ~(taller >> 1))
    piles -= _size(on_a_fixed_top & _suits_in(once & taller))
    return COLUMNS + cells - piles, wanted | taller | (taller + ACES)


@kernel
def fewest_piles(once: int, twice: int) -> int:
    """How many runs these copies make, when all that can go home have gone."""
    taller, shorter = _from_the_aces(once), _from_the_aces(twice)
    once, twice = once & ~taller | twice & ~shorter, twice & ~taller
    return _size(once & ~(once >> 1)) + _size(twice & ~(twice >> 1))


@kernel
def _from_the_aces(cards: int) -> int:
    """The cards below the first that is missing in their suit: those that a foundation takes."""
    return cards & ~(cards + ACES)


@kernel
def _suits_in(cards: int) -> int:
    """A bit for each suit that has a card in the set."""
    return (cards + PACK) & ~PACK


@kernel
def _size(cards: int) -> int:
    size = 0
    while cards:
        cards &= cards - 1
        size += 1
    return size
