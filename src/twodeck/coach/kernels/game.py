"""Plays a game turn by turn. Only this file knows the stock's order; no search is shown it."""

from twodeck.coach.kernels.table import IN_STOCK, NONE, Table, awaited_refill, can_turn
from twodeck.coach.kernels.turn import Player, go_to, search
from twodeck.engine.compiling import kernel
from twodeck.solver.kernels.board import CARDS, DRAW, REDEAL, WASTE, Array

LONGEST_LINE = 1 << 14


@kernel
def play_turns(player: Player, table: Table, stock: Array, line: Array, turns: int) -> int:
    """Play so many turns, or to the end, and give the number of moves written in `line`.

    The next card of the stock is `stock[table.stock - 1]`. With no `stock`, none is turned up.
    """
    length = 0
    for _ in range(turns):
        player.tables[0] = table
        best = search(player)
        # A move of the search brings at most all the cards home with it.
        if best == NONE or length + player.nodes[best].depth + CARDS >= len(line):
            break
        length = go_to(player, best, table, line, length)
        length = _end_turn(table, stock, line, length)
        if table.home == CARDS:
            break
    return length


@kernel
def _end_turn(table: Table, stock: Array, line: Array, length: int) -> int:
    """Refill, draw or redeal, whichever is due. Gives the line's new length."""
    column = awaited_refill(table)
    if column == NONE and can_turn(table):
        line[length] = DRAW if table.stock else REDEAL
        length += 1
    if len(stock) == 0:
        return length
    if table.stock:
        pile = WASTE if column == NONE else column
        table.stock -= 1
        table.waste += pile == WASTE
        table.under[stock[table.stock]] = table.tops[pile]
        table.tops[pile] = stock[table.stock]
    elif can_turn(table):
        _redeal(table, stock)
    return length


@kernel
def _redeal(table: Table, stock: Array) -> None:
    for place in range(table.waste):
        card = stock[place] = table.tops[WASTE]
        table.tops[WASTE], table.under[card] = table.under[card], IN_STOCK
    table.stock, table.waste = table.waste, 0
    table.redeals -= 1
