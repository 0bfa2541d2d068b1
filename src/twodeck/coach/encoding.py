"""Turns the rules' positions into the kernels' tables, and the kernels' moves into the rules'."""

from collections import Counter
from collections.abc import Iterable

import numpy as np

from twodeck.coach.kernels import table as tables
from twodeck.coach.kernels.table import Table
from twodeck.rules.cards import KING, SUITS, Card
from twodeck.rules.moves import CELLS, COLUMNS, RESERVE, WASTE, Move
from twodeck.rules.position import Position
from twodeck.rules.position_classes import Colonel
from twodeck.solver.encoding import decode_move
from twodeck.solver.kernels.board import CARDS, SUIT_SPAN, Array

# In the order of the kernels' pile numbers.
_SOURCES = (*COLUMNS, *CELLS, WASTE, RESERVE)


def encode(position: Position) -> tuple[Array, Array]:
    """A position whose base is known, as an array of one table, and its stock, next card last."""
    foundations = position.foundations
    copies: Counter[int] = Counter()

    def code(card: Card) -> int:
        face = SUITS.index(card.suit) * SUIT_SPAN + foundations.steps_from_base(card)
        copies[face] += 1
        return 2 * face + copies[face] - 1

    holder = np.zeros(1, tables.TABLE)
    table: Table = holder[0]
    under, tops = table["under"], table["tops"]
    under[:], tops[:] = tables.AT_HOME, tables.NONE
    for name in position.sources:
        below = tables.IN_CELL if name in CELLS else tables.NONE
        for card in map(code, position.pile(name)):
            under[card], tops[_SOURCES.index(name)], below = below, card, card
    stock = np.zeros(CARDS, np.int8)
    stock[: len(position.stock)] = [*map(code, reversed(position.stock))]
    under[stock[: len(position.stock)]] = tables.IN_STOCK
    table["taller"], table["shorter"] = zip(*map(foundations.heights, SUITS), strict=True)
    table["home"] = sum(map(len, foundations.piles))
    table["waste"], table["stock"] = len(position.waste), len(position.stock)
    table["hostless"] = foundations.steps_from_base(Card(KING, SUITS[0]))
    if isinstance(position, Colonel):
        table["is_colonel"], table["redeals"] = True, position.redeals
        if position.rules["wrap"] == "on":
            table["hostless"] = tables.NONE
    return holder, stock


def decode(line: Iterable[int]) -> list[Move]:
    return [decode_move(int(move)) for move in line]
