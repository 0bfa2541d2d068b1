"""Sets of cards, with a bit for each card."""

from typing import Any, TypeAlias

from twodeck.engine.compiling import kernel
from twodeck.engine.kernels.board import STEPS, SUIT_SPAN, SUITS, Board, lower_in_suit

ACES = sum(1 << suit * SUIT_SPAN for suit in range(SUITS))
PACK = ACES * ((1 << STEPS) - 1)

# A part of the two decks: the cards of which it has a copy, and those of which it has both.
Copies: TypeAlias = tuple[int, int]
NO_COPIES = (0, 0)


@kernel
def size_of(cards: int) -> int:
    size = 0
    while cards:
        cards &= cards - 1
        size += 1
    return size


@kernel
def with_card(copies: Copies, card: int) -> Copies:
    return joined(copies, (1 << card, 0))


@kernel
def without_card(copies: Copies, card: int) -> Copies:
    once, twice = copies
    return once & (twice | ~(1 << card)), twice & ~(1 << card)


@kernel
def joined(some: Copies, others: Copies) -> Copies:
    return some[0] | others[0], some[1] | others[1] | some[0] & others[0]


@kernel
def all_but(copies: Copies) -> Copies:
    return PACK & ~copies[1], PACK & ~copies[0]


@kernel
def copies_in(field: Any) -> Copies:
    """Read them from an array of two."""
    return field[0], field[1]


@kernel
def set_copies(field: Any, copies: Copies) -> None:
    field[0], field[1] = copies


@kernel
def cards_at_home(board: Board) -> Copies:
    once, twice = 0, 0
    for suit in range(SUITS):
        once |= lower_in_suit(suit * SUIT_SPAN + board.taller[suit])
        twice |= lower_in_suit(suit * SUIT_SPAN + board.shorter[suit])
    return once, twice


@kernel
def from_the_aces(cards: int) -> int:
    """The cards below the first that is missing in their suit: those that a foundation takes."""
    return cards & ~(cards + ACES)


@kernel
def left_out(copies: Copies) -> Copies:
    """What remains of these copies when all that can go home have gone."""
    once, twice = copies
    taller, shorter = from_the_aces(once), from_the_aces(twice)
    return once & ~taller | twice & ~shorter, twice & ~taller


@kernel
def fewest_piles(copies: Copies) -> int:
    """How many runs these copies make, when all that can go home have gone."""
    once, twice = left_out(copies)
    return size_of(once & ~(once >> 1)) + size_of(twice & ~(twice >> 1))
