"""A Squadron line as errands, "put this card there", which still make sense when the line changes.

Cards are numbered here, so that twins can be told apart. The talon's come first, in its order.
"""

from typing import Any, TypeAlias

import numpy as np

from twodeck.engine.compiling import kernel
from twodeck.solver.kernels.board import (
    CARDS,
    CELLS,
    COLUMNS,
    DRAW,
    FIRST_CELL,
    FOUNDATION,
    NONE,
    STOCK,
    SUITS,
    WASTE,
    Array,
    Board,
    Layout,
    can_go_home,
    move_of,
    parts_of,
    send_home,
)

# An errand's goal is the number of a card to build on, or one of these.
HOME, A_CELL, A_SPACE, A_BUILD, STAY = range(CARDS, CARDS + 5)

ERRAND = np.dtype([("card", "i8"), ("goal", "i8"), ("move", "i8")])
# The foundations' fields are those of BOARD, so that its kernels serve both.
TABLE = np.dtype(
    [
        ("done", "i8"),  # errands so far, of which each is one move other than a draw
        ("drawn", "i8"),
        ("faces", "i8", CARDS),
        ("piles", "i8", CARDS),
        ("under", "i8", CARDS),
        ("tops", "i8", WASTE + 1),
        ("taller", "i8", SUITS),
        ("shorter", "i8", SUITS),
        ("home", "i8"),
    ],
    align=True,
)
Table: TypeAlias = Any


@kernel
def lay_out(table: Table, board: Board, layout: Layout) -> None:
    """Fill the table from a board on which no move has been made."""
    table.done, table.drawn, table.home = 0, 0, board.home
    for suit in range(SUITS):
        table.taller[suit], table.shorter[suit] = board.taller[suit], board.shorter[suit]
    for pile in range(WASTE + 1):
        table.tops[pile] = NONE
    for card in range(layout.talon_size):
        table.faces[card], table.piles[card] = layout.talon[card], STOCK
    while table.drawn < board.stock_top:
        _draw(table)
    card = layout.talon_size
    for column in range(COLUMNS):
        for place in range(board.covered[column]):
            card = _deal(table, card, layout.dealt[column, place], column)
        for above in range(board.lengths[column] - 1, -1, -1):
            card = _deal(table, card, board.tops[column] + above, column)
    for cell in range(CELLS):
        if board.cells[cell] != NONE:
            card = _deal(table, card, board.cells[cell], FIRST_CELL + cell)


@kernel
def note_move(table: Table, log: Array, move: int) -> None:
    """Play a legal move, and log it as an errand."""
    if move == DRAW:
        _draw(table)
        return
    source, target, count = parts_of(move)
    card = table.tops[source]
    for _ in range(count - 1):
        card = table.under[card]
    _carry(table, log, card, count, target)


@kernel
def run_errand(table: Table, log: Array, card: int, goal: int) -> bool:
    """Clear the way to the card, and put it at its goal or else anywhere. False if that fails."""
    if goal == STAY or table.piles[card] == FOUNDATION:
        return True
    while table.piles[card] == STOCK:
        _draw(table)
    source = table.piles[card]
    while table.done < len(log):
        head, count = table.tops[source], 1
        while head != card and source < COLUMNS and _fits(table, head, table.under[head]):
            if table.under[head] == card and goal == HOME:
                break
            head, count = table.under[head], count + 1
        if head == card:
            return _put(table, log, card, count, goal)
        if can_go_home(table, table.faces[table.tops[source]]):
            _carry(table, log, table.tops[source], 1, FOUNDATION)
        elif not _put(table, log, head, count, A_BUILD):
            return False
    return False


@kernel
def _put(table: Table, log: Array, card: int, count: int, goal: int) -> bool:
    if goal == HOME:
        target = FOUNDATION if can_go_home(table, table.faces[card]) else NONE
    else:
        target = _pile_for(table, card, count, goal)
    for other in (A_BUILD, A_CELL, A_SPACE):
        if target == NONE and goal != HOME:
            target = _pile_for(table, card, count, other)
    if target not in (NONE, table.piles[card]):
        _carry(table, log, card, count, target)
    return target != NONE


@kernel
def _pile_for(table: Table, card: int, count: int, goal: int) -> int:
    """The pile that meets the goal now, which may be the card's own, or NONE."""
    source: int = table.piles[card]
    if goal == A_CELL:
        return source if FIRST_CELL <= source < WASTE else _free_cell(table, count)
    if goal == A_SPACE:
        return source if source < COLUMNS and table.under[card] == NONE else _space(table, count)
    if source < COLUMNS and table.under[card] == goal:
        return source
    for column in range(COLUMNS):
        top = table.tops[column]
        if goal in (top, A_BUILD) and _fits(table, card, top) and count <= _longest(table):
            return column
    return NONE


@kernel
def _fits(table: Table, card: int, under: int) -> bool:
    return bool(under != NONE and table.faces[under] == table.faces[card] + 1)


@kernel
def _free_cell(table: Table, count: int) -> int:
    for cell in range(FIRST_CELL, WASTE):
        if table.tops[cell] == NONE and count == 1:
            return cell
    return NONE


@kernel
def _space(table: Table, count: int) -> int:
    for column in range(COLUMNS):
        if table.tops[column] == NONE:
            return column if count <= _longest(table) // 2 else NONE
    return NONE


@kernel
def _longest(table: Table) -> int:
    """The most cards that can move onto another."""
    longest = 1
    for cell in range(FIRST_CELL, WASTE):
        longest += table.tops[cell] == NONE
    for column in range(COLUMNS):
        longest <<= table.tops[column] == NONE
    return longest


@kernel
def _carry(table: Table, log: Array, card: int, count: int, target: int) -> None:
    """Move a card and the others on it, and log where they really went."""
    source, errand = table.piles[card], log[table.done]
    top, table.tops[source] = table.tops[source], table.under[card]
    table.done += 1
    errand.card, errand.move = card, move_of(source, target, count)
    if target == FOUNDATION:
        errand.goal, table.piles[card] = HOME, FOUNDATION
        send_home(table, table.faces[card])
        return
    under = table.tops[target]
    errand.goal = under if under != NONE else A_SPACE if target < COLUMNS else A_CELL
    table.under[card], table.tops[target] = under, top
    for _ in range(count):
        table.piles[top] = target
        top = table.under[top]


@kernel
def _draw(table: Table) -> None:
    table.drawn = _deal(table, table.drawn, table.faces[table.drawn], WASTE)


@kernel
def _deal(table: Table, card: int, face: int, pile: int) -> int:
    """Lay the card on a pile, and give the next card's number."""
    table.faces[card], table.piles[card], table.under[card] = face, pile, table.tops[pile]
    table.tops[pile] = card
    return card + 1
