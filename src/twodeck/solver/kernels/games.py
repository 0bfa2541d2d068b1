"""One face for both games, so that a search is written and compiled once."""

import numpy as np

from twodeck.engine.compiling import kernel
from twodeck.solver.kernels import colonel_cost, colonel_moves, squadron_cost, squadron_moves
from twodeck.solver.kernels.board import SQUADRON, Array, Board, Layout, Weights

WEIGHTS = np.dtype([("squadron", squadron_cost.WEIGHTS), ("colonel", colonel_cost.WEIGHTS)])


@kernel
def list_moves(board: Board, layout: Layout, moves: Array) -> int:
    if layout.game == SQUADRON:
        return squadron_moves.list_moves(board, layout, moves)
    return colonel_moves.list_moves(board, layout, moves)


@kernel
def play(board: Board, layout: Layout, move: int) -> None:
    if layout.game == SQUADRON:
        squadron_moves.play(board, layout, move)
    else:
        colonel_moves.play(board, layout, move)


@kernel
def safe_move(board: Board, layout: Layout) -> int:
    if layout.game == SQUADRON:
        return squadron_moves.safe_move(board, layout)
    return colonel_moves.safe_move(board, layout)


@kernel
def added_length(layout: Layout, moves: int, sent_home: int) -> int:
    """What a step adds to a line, leaving out moves home, which every line has to make.

    Colonel's search does better when it pays for the one that it chose.
    """
    return moves - sent_home if layout.game == SQUADRON else 1


@kernel
def waste_cost(board: Board, layout: Layout, weights: Weights) -> float:
    if layout.game == SQUADRON:
        return squadron_cost.waste_cost(board, layout, weights.squadron)
    return colonel_cost.waste_cost(board, layout, weights.colonel)


@kernel
def table_cost(board: Board, layout: Layout, weights: Weights) -> float:
    if layout.game == SQUADRON:
        return squadron_cost.table_cost(board, layout, weights.squadron)
    return colonel_cost.table_cost(board, layout, weights.colonel)
