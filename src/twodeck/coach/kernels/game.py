"""Plays a game turn by turn. No search is shown the stock's order.

The layout hides its stock. Its talon is written anew for each turn, with no gaps in the waste.
"""

from twodeck.coach.kernels.turn import Player, awaited_refill, go_to, search
from twodeck.engine.compiling import entry_point, kernel
from twodeck.engine.kernels.board import (
    CARD_CODES,
    CARDS,
    DRAW,
    NONE,
    REDEAL,
    Array,
    Board,
    Layout,
    stock_size,
)
from twodeck.engine.kernels.moves import can_redeal, draw, play, refill

LONGEST_LINE = 1 << 14


@entry_point
def play_turns(player: Player, layout: Layout, stock: Array, line: Array, turns: int) -> int:
    """Play so many turns on board 0, or to the end, and give the number of moves put in `line`.

    `stock` has the next card last.
    """
    length = 0
    for _ in range(turns):
        longer = play_turn(player, layout, stock, line, length)
        if longer == NONE:
            break
        length = longer
    return length


@kernel
def play_turn(player: Player, layout: Layout, stock: Array, line: Array, length: int) -> int:
    """Add a turn to a line of this length, and give its new length, or NONE if the game is over."""
    board, in_stock = player.boards[0], player.state.in_stock
    if board.home == CARDS:
        return NONE
    for card in range(CARD_CODES):
        in_stock[card] = 0
    for place in range(stock_size(board, layout)):
        in_stock[stock[place]] += 1
    best = search(player, layout)
    # A move of the search brings at most all the cards home with it.
    if best == NONE or length + player.nodes[best].depth + CARDS >= len(line):
        return NONE
    length = go_to(player, layout, best, line, length)
    line[length] = end_turn(board, layout, stock)
    return length + int(line[length] != NONE)


@kernel
def end_turn(board: Board, layout: Layout, stock: Array) -> int:
    """Refill, draw or redeal, whichever is due. Gives the move, or NONE if that is none."""
    waste, left = board.waste_top + 1, stock_size(board, layout)
    column = awaited_refill(board, layout)
    board.played[0] = board.played[1] = 0
    board.stock_top, layout.talon_size = waste, waste + left
    if left:
        layout.talon[waste] = stock[left - 1]
        draw(board, layout)
        if column == NONE:
            return DRAW
        refill(board, layout, column)
    elif can_redeal(board):
        for place in range(waste):
            stock[place] = layout.talon[waste - 1 - place]
        play(board, layout, REDEAL)
        return REDEAL
    return NONE
