"""Plays a game turn by turn. No search is shown the order of a stock that is unseen.

The layout hides its stock. Its talon is written anew for each turn, with no gaps in the waste.
"""

from twodeck.coach.kernels.next_card import look_past_next_card, turn_up
from twodeck.coach.kernels.turn import Player, go_to, search
from twodeck.engine.compiling import entry_point, kernel
from twodeck.engine.kernels.board import CARDS, NONE, REDEAL, Array, Board, Layout, stock_size
from twodeck.engine.kernels.moves import can_redeal, play

LONGEST_LINE = 1 << 14


@entry_point
def play_turns(
    player: Player, scout: Player, layout: Layout, stock: Array, line: Array, turns: int
) -> int:
    """Play so many turns on board 0, or to the end, and give the number of moves put in `line`.

    `stock` has the next card last. The scout is for a player who looks past that card.
    """
    length = 0
    for _ in range(turns):
        if best_ending(player, layout, stock) != NONE and player.state.candidates:
            look_past_next_card(player, scout, layout, stock)
        longer = finish_turn(player, layout, stock, line, length)
        if longer == NONE:
            break
        length = longer
    return length


@kernel
def best_ending(player: Player, layout: Layout, stock: Array) -> int:
    """Search a turn, and give the board to end it on, or NONE if the game is over."""
    board, left = player.boards[0], stock_size(player.boards[0], layout)
    for place in range(left if player.network.judge.sees_stock else 0):
        layout.talon[board.stock_top + place] = stock[left - 1 - place]
    player.state.best = NONE
    return NONE if board.home == CARDS else search(player, layout)


@kernel
def finish_turn(player: Player, layout: Layout, stock: Array, line: Array, length: int) -> int:
    """Add the turn that was searched to a line of this length. Gives its new length, or NONE."""
    best = player.state.best
    # Besides its shifts, a turn can only take each card from the waste and send it home.
    if best == NONE or length + player.nodes[best].shifts + 2 * CARDS >= len(line):
        return NONE
    length = go_to(player, layout, best, line, length)
    line[length] = end_turn(player.boards[0], layout, stock)
    return length + int(line[length] != NONE)


@kernel
def end_turn(board: Board, layout: Layout, stock: Array) -> int:
    """Refill, draw or redeal, whichever is due. Gives the move, or NONE if that is none."""
    left = stock_size(board, layout)
    move = turn_up(board, layout, stock[left - 1] if left else NONE)
    if left or not can_redeal(board):
        return move
    for place in range(layout.talon_size):
        stock[place] = layout.talon[layout.talon_size - 1 - place]
    play(board, layout, REDEAL)
    return REDEAL
