"""Squadron in strides: one move with a purpose, then the tidying up that a player would do.

Far fewer positions lie between a deal and its win this way. Some wins need an untidy table, so
running out of strides proves nothing.
"""

from twodeck.engine.compiling import kernel
from twodeck.solver.kernels.board import (
    COLUMNS,
    FIRST_CELL,
    FOUNDATION,
    NONE,
    STOCK,
    WASTE,
    Array,
    Board,
    Layout,
    add_move,
    can_go_home,
    first_empty_column,
    has_stock,
    move_of,
)
from twodeck.solver.kernels.squadron_moves import (
    empty_columns,
    first_free_cell,
    free_cells,
    top_card,
)

# The target of a stride that takes a run apart, to uncover the card beneath.
ANYWHERE = STOCK + 1


@kernel
def list_strides(board: Board, layout: Layout, strides: Array) -> int:
    """Fill `strides` and give their number. A card takes up room only to uncover another."""
    found = 0
    if has_stock(board, layout):
        found = add_move(strides, found, STOCK, WASTE, 1)
    cell, space = first_free_cell(board), first_empty_column(board)
    longest = (free_cells(board) + 1) << empty_columns(board)
    for source in range(WASTE + 1):
        card = top_card(board, layout, source)
        if card == NONE:
            continue
        length = board.lengths[source] if source < COLUMNS else 1
        if source == WASTE or (source < COLUMNS and board.covered[source]):
            if length == 1 and cell != NONE:
                found = add_move(strides, found, source, cell, 1)
            if space != NONE and length <= longest // 2:
                found = add_move(strides, found, source, space, length)
            elif length > 1:
                found = add_move(strides, found, source, ANYWHERE, length)
        for target in range(COLUMNS):
            count = board.tops[target] - card
            if 0 < count <= min(length, longest):
                found = add_move(strides, found, source, target, count)
        if can_go_home(board, card):
            found = add_move(strides, found, source, FOUNDATION, 1)
    return found


@kernel
def digging_move(board: Board, column: int) -> int:
    """The best way to take cards off a column's run, or NONE."""
    card, length = board.tops[column], board.lengths[column]
    longest = (free_cells(board) + 1) << empty_columns(board)
    for count in range(min(length, longest), 0, -1):
        target = _column_topped_by(board, card + count)
        if target != NONE:
            return move_of(column, target, count)
    if can_go_home(board, card):
        return move_of(column, FOUNDATION, 1)
    space, cell = first_empty_column(board), first_free_cell(board)
    if space != NONE:
        return move_of(column, space, min(length, longest // 2))
    return NONE if cell == NONE else move_of(column, cell, 1)


@kernel
def tidying_move(board: Board) -> int:
    """A move that makes room, or NONE. Played again and again, these come to an end."""
    cells, spaces = free_cells(board), empty_columns(board)
    tops = 0
    for column in range(COLUMNS):
        if board.lengths[column]:
            tops |= 1 << board.tops[column]
    wanted_in_a_space, lone_card = 0, NONE
    for source in range(WASTE):
        length, under = _whole_pile(board, source)
        if length == 0:
            continue
        if tops >> under & 1 and length <= (cells + 1) << spaces:
            return move_of(source, _column_topped_by(board, under), length)
        if spaces and length <= (cells + 2) << (spaces - 1):
            wanted_in_a_space |= 1 << under
        if source < COLUMNS and length == 1:
            lone_card = source
    for cell in range(FIRST_CELL, WASTE):
        card = board.cells[cell - FIRST_CELL]
        if card != NONE and wanted_in_a_space >> card & 1:
            return move_of(cell, first_empty_column(board), 1)
    if cells and lone_card != NONE:
        return move_of(lone_card, first_free_cell(board), 1)
    return NONE


@kernel
def _whole_pile(board: Board, pile: int) -> tuple[int, int]:
    """For a pile that one move would empty, its length and the card that it fits on."""
    if pile >= COLUMNS:
        card = board.cells[pile - FIRST_CELL]
        return int(card != NONE), card + 1
    length = 0 if board.covered[pile] else board.lengths[pile]
    return length, board.tops[pile] + length


@kernel
def _column_topped_by(board: Board, card: int) -> int:
    """Of two such columns, the one that covers fewer cards. NONE if there is none."""
    best = NONE
    for column in range(COLUMNS):
        if board.tops[column] == card and (
            best == NONE or board.covered[column] < board.covered[best]
        ):
            best = column
    return best
