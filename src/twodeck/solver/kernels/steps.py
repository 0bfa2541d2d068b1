"""The steps of a search, each of which is one or more moves."""

from twodeck.engine.compiling import kernel
from twodeck.engine.kernels.board import (
    COLUMNS,
    NONE,
    Array,
    Board,
    Layout,
    empty_piles,
    parts_of,
    stock_size,
)
from twodeck.engine.kernels.moves import list_moves, play
from twodeck.engine.kernels.proofs import safe_move
from twodeck.solver.kernels.macro_moves import (
    ANYWHERE,
    choose_macro_moves,
    digging_move,
    tidying_move,
)

# A step is a move, a move and the safe ones after it, or a macro move.
UNPRUNED, PRUNED, MACRO = range(3)


@kernel
def list_steps(board: Board, layout: Layout, mode: int, steps: Array) -> int:
    """Fill `steps` with the first move of each, and give their number."""
    listed = list_moves(board, layout, steps)
    return choose_macro_moves(board, layout, steps, listed) if mode == MACRO else listed


@kernel
def play_step(board: Board, layout: Layout, mode: int, move: int, line: Array, length: int) -> int:
    """Play a move, unless it is NONE, and those that follow it.

    They are added to a line of this length. Gives its new length, or NONE if digging fails.
    """
    source, target, _ = parts_of(move)
    covered = board.covered[source] if target == ANYWHERE else NONE
    while True:
        if covered != NONE:
            move = digging_move(board, layout, source)
        elif move == NONE and mode != UNPRUNED and awaited_refill(board, layout) == NONE:
            move = safe_move(board, layout)
            if move == NONE and mode == MACRO:
                move = tidying_move(board, layout)
        if move == NONE:
            return length if covered == NONE else NONE
        play(board, layout, move)
        line[length], move = move, NONE
        length += 1
        if covered != NONE and board.covered[source] != covered:
            covered = NONE


@kernel
def awaited_refill(board: Board, layout: Layout) -> int:
    """The column that a hidden stock is about to refill, or NONE."""
    is_due = layout.refills and board.waste_top == NONE and stock_size(board, layout) > 0
    return empty_piles(board, 0, COLUMNS)[1] if is_due and layout.hides_stock else NONE
