"""Turns the rules' positions into the kernels', and the kernels' moves into the rules'."""

from functools import cache

import numpy as np

from twodeck.rules import moves
from twodeck.rules.cards import DECK, KING, SUITS, Card, rank_above
from twodeck.rules.moves import Move
from twodeck.rules.position import Position
from twodeck.rules.position_classes import Colonel, Squadron
from twodeck.solver.kernels.board import (
    BOARD,
    COLONEL,
    LAYOUT,
    NONE,
    SQUADRON,
    SUIT_SPAN,
    Board,
    Layout,
    parts_of,
)

# In the order of the kernels' pile numbers.
_PILES = (*moves.COLUMNS, *moves.CELLS, moves.WASTE, moves.RESERVE, moves.FOUNDATION, moves.STOCK)


def encode(position: Position) -> tuple[Layout, Board]:
    """The two records of a position whose base is known."""
    base = position.foundations.base
    assert base is not None

    def code(card: Card) -> int:
        return SUITS.index(card.suit) * SUIT_SPAN + (card.rank - base) % KING

    layout, board = np.zeros(1, LAYOUT)[0], np.zeros(1, BOARD)[0]
    talon = position.waste + position.stock
    layout["talon_size"] = len(talon)
    layout["talon"][: len(talon)] = [*map(code, talon)]
    board["waste_top"], board["stock_top"] = len(position.waste) - 1, len(position.waste)
    board["taller"], board["shorter"] = zip(*map(position.foundations.heights, SUITS), strict=True)
    board["home"] = sum(map(len, position.foundations.piles))
    for index, column in enumerate(position.columns):
        covered = next(n for n in range(len(column) + 1) if position.is_run(column[n:]))
        layout["dealt"][index, :covered] = [*map(code, column[:covered])]
        board["covered"][index], board["lengths"][index] = covered, len(column) - covered
        board["tops"][index] = code(column[-1]) if column else NONE
    if isinstance(position, Squadron):
        layout["game"] = SQUADRON
        board["cells"] = [code(cell[0]) if cell else NONE for cell in position.cells]
    if isinstance(position, Colonel):
        layout["game"] = COLONEL
        layout["reserve"][: len(position.reserve)] = [*map(code, position.reserve)]
        for card in DECK:
            under = Card(rank_above(card.rank), card.suit)
            layout["builds_on"][code(card)] = (
                code(under) if position.builds_on(card, under) else NONE
            )
        board["cells"] = NONE
        board["reserve"], board["redeals"] = len(position.reserve), position.redeals
    return layout, board


@cache
def decode_move(move: int) -> Move:
    source, target, count = parts_of(move)
    return Move(_PILES[source], _PILES[target], count)
