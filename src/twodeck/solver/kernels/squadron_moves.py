"""Squadron's moves. Runs always move as supermoves, which win the same deals as single cards."""

from twodeck.engine.compiling import kernel
from twodeck.solver.kernels.board import (
    CELLS,
    COLUMNS,
    DRAW,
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
    draw,
    first_empty_column,
    has_stock,
    is_next_on_both,
    move_of,
    parts_of,
    send_home,
    take_from_waste,
    waste_card,
)


@kernel
def top_card(board: Board, layout: Layout, pile: int) -> int:
    if pile < COLUMNS:
        return int(board.tops[pile])
    return waste_card(board, layout) if pile == WASTE else board.cells[pile - FIRST_CELL]


@kernel
def free_cells(board: Board) -> int:
    free = 0
    for cell in range(CELLS):
        free += board.cells[cell] == NONE
    return free


@kernel
def empty_columns(board: Board) -> int:
    empty = 0
    for column in range(COLUMNS):
        empty += board.lengths[column] == 0
    return empty


@kernel
def first_free_cell(board: Board) -> int:
    for cell in range(CELLS):
        if board.cells[cell] == NONE:
            return FIRST_CELL + cell
    return NONE


@kernel
def list_moves(board: Board, layout: Layout, moves: Array) -> int:
    """Fill `moves` and give their number. All empty piles of a kind count as one target."""
    found = 0
    if has_stock(board, layout):
        found = add_move(moves, found, STOCK, WASTE, 1)
    cell, space = first_free_cell(board), first_empty_column(board)
    longest = (free_cells(board) + 1) << empty_columns(board)
    for source in range(WASTE + 1):
        card = top_card(board, layout, source)
        if card == NONE:
            continue
        length = board.lengths[source] if source < COLUMNS else 1
        if cell != NONE and not FIRST_CELL <= source < WASTE:
            found = add_move(moves, found, source, cell, 1)
        if space != NONE:
            is_bare_run = source < COLUMNS and board.covered[source] == 0
            for count in range(1, min(length - is_bare_run, longest // 2) + 1):
                found = add_move(moves, found, source, space, count)
        for target in range(COLUMNS):
            # Suits lie far enough apart that no run reaches from one into the next.
            count = board.tops[target] - card
            if 0 < count <= min(length, longest):
                found = add_move(moves, found, source, target, count)
        if can_go_home(board, card):
            found = add_move(moves, found, source, FOUNDATION, 1)
    return found


@kernel
def safe_move(board: Board, layout: Layout) -> int:
    """A move home that cannot cost the game, or NONE: no card is left to build on this one."""
    for source in range(WASTE + 1):
        card = top_card(board, layout, source)
        if card != NONE and is_next_on_both(board, card):
            return move_of(source, FOUNDATION, 1)
    return NONE


@kernel
def play(board: Board, layout: Layout, move: int) -> None:
    if move == DRAW:
        draw(board)
        return
    source, target, count = parts_of(move)
    card = top_card(board, layout, source)
    if source < COLUMNS:
        _lift(board, layout, source, count)
    elif source == WASTE:
        take_from_waste(board)
    else:
        board.cells[source - FIRST_CELL] = NONE
    if target < COLUMNS:
        board.tops[target] = card
        board.lengths[target] += count
    elif target == FOUNDATION:
        send_home(board, card)
    else:
        board.cells[target - FIRST_CELL] = card


@kernel
def _lift(board: Board, layout: Layout, column: int, count: int) -> None:
    board.lengths[column] -= count
    board.tops[column] += count
    if board.lengths[column] == 0:
        uncover(board, layout, column)


@kernel
def uncover(board: Board, layout: Layout, column: int) -> None:
    """Make the last run among a column's covered cards its top run."""
    covered, length = board.covered[column], 0
    top = layout.dealt[column, covered - 1] if covered else NONE
    while covered and layout.dealt[column, covered - 1] == top + length:
        covered -= 1
        length += 1
    board.covered[column] = covered
    board.lengths[column] = length
    board.tops[column] = top
