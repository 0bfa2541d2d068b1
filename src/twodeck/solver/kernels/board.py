"""Positions and moves as kernels hold them, and the operations that both games share.

A position is a `Layout`, which no move changes, and a small `Board`, which points into it.
A card is `suit * SUIT_SPAN + step`, where step 0 is the base rank.
"""

from typing import Any, TypeAlias

import numpy as np

from twodeck.engine.compiling import kernel

SQUADRON, COLONEL = range(2)

COLUMNS = 10
CELLS = 3
SUITS = 4
STEPS = 13
CARDS = 104
SUIT_SPAN = 16
CARD_CODES = SUITS * SUIT_SPAN
NONE = -1
WORD_BITS = 64

# The talon is the waste from the bottom up, then the stock in drawing order. No move reorders it.
LAYOUT = np.dtype(
    [
        ("game", "i8"),
        ("talon_size", "i8"),
        ("talon", "i1", CARDS),
        ("dealt", "i1", (COLUMNS, CARDS)),
        ("reserve", "i1", STEPS),
        ("builds_on", "i1", CARD_CODES),
    ],
    align=True,
)

# A column is the first `covered` of its dealt cards, then a run of `lengths` cards up to `tops`.
BOARD = np.dtype(
    [
        ("played", "i8", 2),  # a bit for each place in the talon whose card has left it
        ("tops", "i1", COLUMNS),
        ("lengths", "i1", COLUMNS),
        ("covered", "i1", COLUMNS),
        ("cells", "i1", CELLS),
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

# Numba reads a record's fields as attributes, which no static type describes.
Layout: TypeAlias = Any
Board: TypeAlias = Any
Weights: TypeAlias = Any
Array: TypeAlias = Any

# Piles are numbered with the columns first.
FIRST_CELL = COLUMNS
WASTE, RESERVE, FOUNDATION, STOCK = range(FIRST_CELL + CELLS, FIRST_CELL + CELLS + 4)
PILE_SPAN = 32
MOST_MOVES = 512  # of one position


@kernel
def move_of(source: int, target: int, count: int) -> int:
    return (count * PILE_SPAN + target) * PILE_SPAN + source


@kernel
def parts_of(move: int) -> tuple[int, int, int]:
    """A move's source, target and number of cards."""
    return move % PILE_SPAN, move // PILE_SPAN % PILE_SPAN, move // PILE_SPAN // PILE_SPAN


DRAW = move_of(STOCK, WASTE, 1)
REDEAL = move_of(WASTE, STOCK, 1)


@kernel
def add_move(moves: Array, found: int, source: int, target: int, count: int) -> int:
    """Append to a list of `found` moves, and give its new length."""
    moves[found] = move_of(source, target, count)
    return found + 1


@kernel
def suit_of(card: int) -> int:
    return card // SUIT_SPAN


@kernel
def step_of(card: int) -> int:
    return card % SUIT_SPAN


@kernel
def lower_in_suit(card: int) -> int:
    """The set, a bit for each card, of this card's suit below it."""
    return ((1 << step_of(card)) - 1) << (suit_of(card) * SUIT_SPAN)


@kernel
def steps_ahead(board: Board, card: int) -> int:
    """How many cards must go home before this one can."""
    suit, step = suit_of(card), step_of(card)
    height: int = board.taller[suit] if step >= board.taller[suit] else board.shorter[suit]
    return step - height


@kernel
def can_go_home(board: Board, card: int) -> bool:
    suit, step = suit_of(card), step_of(card)
    return bool(step == board.taller[suit] or step == board.shorter[suit])


@kernel
def is_next_on_both(board: Board, card: int) -> bool:
    """Whether the card can go home, and every lower card of its suit is there already."""
    return bool(step_of(card) == board.shorter[suit_of(card)])


@kernel
def send_home(board: Board, card: int) -> None:
    suit = suit_of(card)
    if step_of(card) == board.taller[suit]:
        board.taller[suit] += 1
    else:
        board.shorter[suit] += 1
    board.home += 1


@kernel
def in_talon(board: Board, place: int) -> bool:
    return not board.played[place // WORD_BITS] >> (place % WORD_BITS) & 1


@kernel
def waste_card(board: Board, layout: Layout) -> int:
    return NONE if board.waste_top == NONE else layout.talon[board.waste_top]


@kernel
def has_stock(board: Board, layout: Layout) -> bool:
    return bool(board.stock_top < layout.talon_size)


@kernel
def take_from_waste(board: Board) -> None:
    place = board.waste_top
    board.played[place // WORD_BITS] |= 1 << (place % WORD_BITS)
    while place != NONE and not in_talon(board, place):
        place -= 1
    board.waste_top = place


@kernel
def draw(board: Board) -> None:
    board.waste_top = board.stock_top
    turn_stock_to(board, board.stock_top + 1)


@kernel
def turn_stock_to(board: Board, place: int) -> None:
    """Make the first card from this place on the next to be drawn."""
    while not in_talon(board, place):
        place += 1
    board.stock_top = place


@kernel
def first_empty_column(board: Board) -> int:
    for column in range(COLUMNS):
        if board.lengths[column] == 0:
            return column
    return NONE
