"""Positions and moves as kernels hold them, and what can be read off a position.

A position is a `Layout`, which no move changes, and a small `Board`, which points into it.
A card is `suit * SUIT_SPAN + step`, where step 0 is the base rank.
"""

from typing import Any, TypeAlias

import numpy as np

from twodeck.engine.compiling import kernel

COLUMNS = 10
MOST_CELLS = 3
MOST_RESERVE = 13
SUITS = 4
STEPS = 13
LAST_STEP = STEPS - 1
CARDS = 104
STEP_BITS = 4
SUIT_SPAN = 1 << STEP_BITS
CARD_CODES = SUITS * SUIT_SPAN
NONE = -1

# Piles are numbered with the columns first. One that the variant lacks stays empty.
FIRST_CELL = COLUMNS
WASTE, RESERVE, FOUNDATION, STOCK = range(FIRST_CELL + MOST_CELLS, FIRST_CELL + MOST_CELLS + 4)
PILE_BITS = 5
PILE_MASK = (1 << PILE_BITS) - 1

# The talon is the waste from the bottom up, then the stock in drawing order. No move reorders it.
LAYOUT = np.dtype(
    [
        ("cells", "i8"),
        ("refills", "?"),
        ("moves_any_run", "?"),  # or else only as supermoves
        ("hides_stock", "?"),  # its cards are left out of the talon, and no move turns one up
        ("builds_on", "i1", CARD_CODES),  # for each card, the one that it fits on, or NONE
        ("talon_size", "i8"),
        ("talon", "i1", CARDS),
        ("dealt", "i1", (COLUMNS, CARDS)),
        ("reserve", "i1", MOST_RESERVE),
    ],
    align=True,
)

# A column is the first `covered` of its dealt cards, then a run of `lengths` cards up to its top.
# If it covers any, that run begins with the next of its dealt cards.
BOARD = np.dtype(
    [
        ("played", "i8", 2),  # a bit for each place in the talon whose card has left it
        ("tops", "i1", RESERVE + 1),  # each pile's playable card, or NONE
        ("lengths", "i1", COLUMNS),
        ("covered", "i1", COLUMNS),
        ("taller", "i1", SUITS),  # the heights of each suit's two foundations
        ("shorter", "i1", SUITS),
        ("home", "i1"),  # how many cards the foundations hold
        ("waste_top", "i1"),  # a place in the talon, or NONE
        ("stock_top", "i1"),  # a place in the talon, or its size
        ("reserve", "i1"),  # how many cards are left there
        ("redeals", "i1"),
    ],
    align=True,
)
WORD_SHIFT, WORD_MASK = 6, 63  # split a place into a word of `played` and a bit

# Numba reads a record's fields as attributes, which no static type describes.
Layout: TypeAlias = Any
Board: TypeAlias = Any
Weights: TypeAlias = Any
Array: TypeAlias = Any


@kernel
def move_of(source: int, target: int, count: int) -> int:
    return (count << PILE_BITS | target) << PILE_BITS | source


@kernel
def parts_of(move: int) -> tuple[int, int, int]:
    """A move's source, target and number of cards."""
    return move & PILE_MASK, move >> PILE_BITS & PILE_MASK, move >> 2 * PILE_BITS


DRAW = move_of(STOCK, WASTE, 1)
REDEAL = move_of(WASTE, STOCK, 1)


@kernel
def suit_of(card: int) -> int:
    return card >> STEP_BITS


@kernel
def step_of(card: int) -> int:
    return card & SUIT_SPAN - 1


@kernel
def lower_in_suit(card: int) -> int:
    """The set, a bit for each card, of this card's suit below it."""
    return (1 << card) - (1 << card - step_of(card))


@kernel
def steps_ahead(board: Board, card: int) -> int:
    """How many cards must go home before this one can."""
    suit, step = suit_of(card), step_of(card)
    height: int = board.taller[suit] if step >= board.taller[suit] else board.shorter[suit]
    return step - height


@kernel
def in_talon(board: Board, place: int) -> bool:
    return not board.played[place >> WORD_SHIFT] >> (place & WORD_MASK) & 1


@kernel
def stock_size(board: Board, layout: Layout) -> int:
    """After a redeal, this may count places whose cards have left. It is 0 only for no stock."""
    size: int = layout.talon_size - board.stock_top
    return size


@kernel
def run_length(board: Board, pile: int) -> int:
    """How many cards of a pile, which is not empty, are in its top run."""
    return board.lengths[pile] if pile < COLUMNS else 1


@kernel
def empty_piles(board: Board, first: int, number: int) -> tuple[int, int]:
    """Of so many piles from the first on, how many are empty, and the first that is, or NONE."""
    empty, found = 0, NONE
    for pile in range(first + number - 1, first - 1, -1):
        if board.tops[pile] == NONE:
            empty, found = empty + 1, pile
    return empty, found


@kernel
def column_tops(board: Board) -> int:
    """The set of cards that can be built on."""
    tops = 0
    for column in range(COLUMNS):
        if board.tops[column] != NONE:
            tops |= 1 << board.tops[column]
    return tops
