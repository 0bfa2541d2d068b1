"""Macro moves: one move with a purpose, then the tidying up that a player would do.

Far fewer positions lie between a deal and its win this way. Some wins need an untidy table, so
running out of macro moves proves nothing.
"""

from twodeck.engine.compiling import kernel
from twodeck.engine.features import one_pass_from_the_aces
from twodeck.engine.kernels.board import (
    COLUMNS,
    FIRST_CELL,
    FOUNDATION,
    NONE,
    STOCK,
    WASTE,
    Array,
    Board,
    Layout,
    column_tops,
    empty_piles,
    move_of,
    parts_of,
    run_length,
    steps_ahead,
)
from twodeck.engine.kernels.moves import add_move, vacancies

MACRO_MOVES = one_pass_from_the_aces("the search in macro moves")

# The target of a macro move that takes a run apart, to uncover the card beneath.
ANYWHERE = STOCK + 1


@kernel
def choose_macro_moves(board: Board, layout: Layout, moves: Array, listed: int) -> int:
    """Turn the listed moves into the first moves of macro moves, and give their number.

    A card takes up room only to uncover another.
    """
    found = 0
    for index in range(listed):
        source, target, count = parts_of(moves[index])
        takes_room = target < WASTE and board.tops[target] == NONE
        uncovers = source < COLUMNS and board.covered[source] > 0 and count == board.lengths[source]
        if uncovers or source == WASTE or not takes_room:
            found = add_move(moves, found, source, target, count)
    _, space, longest = vacancies(board, layout)
    for column in range(COLUMNS):
        length = board.lengths[column]
        if board.covered[column] and length > 1 and (space == NONE or length > longest >> 1):
            found = add_move(moves, found, column, ANYWHERE, length)
    moves[found] = NONE  # tidying alone
    return found + 1


@kernel
def digging_move(board: Board, layout: Layout, column: int) -> int:
    """The best way to take cards off a column's run, or NONE."""
    card, length = board.tops[column], board.lengths[column]
    cell, space, longest = vacancies(board, layout)
    for count in range(min(length, longest), 0, -1):
        target = _column_topped_by(board, card + count)
        if target != NONE:
            return move_of(column, target, count)
    if steps_ahead(board, card) == 0:
        return move_of(column, FOUNDATION, 1)
    if space != NONE:
        return move_of(column, space, min(length, longest >> 1))
    return NONE if cell == NONE else move_of(column, cell, 1)


@kernel
def tidying_move(board: Board, layout: Layout) -> int:
    """A move that makes room, or NONE. Played again and again, these come to an end."""
    cell, space, longest = vacancies(board, layout)
    spaces, tops = empty_piles(board, 0, COLUMNS)[0], column_tops(board)
    wanted_in_a_space, lone_card = 0, NONE
    for source in range(WASTE):
        if board.tops[source] == NONE or (source < COLUMNS and board.covered[source]):
            continue
        length = run_length(board, source)
        host = board.tops[source] + length
        if tops >> host & 1 and length <= longest:
            return move_of(source, _column_topped_by(board, host), length)
        # Its host would leave a cell for a space: one more of the first, one fewer of the second.
        if spaces and length <= (longest + (1 << spaces)) >> 1:
            wanted_in_a_space |= 1 << host
        if source < COLUMNS and length == 1:
            lone_card = source
    for source in range(FIRST_CELL, WASTE):
        if board.tops[source] != NONE and wanted_in_a_space >> board.tops[source] & 1:
            return move_of(source, space, 1)
    return NONE if cell == NONE or lone_card == NONE else move_of(lone_card, cell, 1)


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
