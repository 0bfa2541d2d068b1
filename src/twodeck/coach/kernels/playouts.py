"""Plays one position to the end many times, with its unseen cards in a new order each time.

A seed gives the same luck in every position, as far as it can: the order of any two cards, and the
player's misjudgements in each turn. So two positions differ by less than separate samples would.
"""

from typing import NamedTuple

from twodeck.coach.kernels.game import best_ending, end_turn, finish_turn
from twodeck.coach.kernels.turn import Player
from twodeck.engine.compiling import entry_point, kernel
from twodeck.engine.kernels.board import (
    CARD_CODES,
    CARDS,
    DRAW,
    NONE,
    REDEAL,
    Array,
    Board,
    stock_size,
)
from twodeck.engine.kernels.cost import SEED_FACTOR, SEED_MODULUS
from twodeck.engine.kernels.moves import play
from twodeck.solver.kernels.steps import awaited_refill


class Playout(NamedTuple):
    """Where each playout starts, and the memory that it is played in."""

    board: Board
    layouts: Array  # the start's, and one to play on
    seen_stock: Array  # next card last, or empty if the stock is unseen
    unseen: Array  # how many copies of each card are
    stock: Array
    deck: Array  # room for two of each code
    line: Array


@entry_point
def play_out(player: Player, playout: Playout, first_move: int, seeds: Array, won: Array) -> None:
    """Play a game for each seed, beginning with this move unless it is NONE, and mark the wins."""
    board, layout, stock = player.boards[0], playout.layouts[1], playout.stock
    for game in range(len(seeds)):
        player.boards[0], playout.layouts[1] = playout.board, playout.layouts[0]
        _deal_stock(playout, seeds[game])
        turns_stock = first_move in (DRAW, REDEAL)
        if first_move != NONE and not turns_stock:
            play(board, layout, first_move)
        if turns_stock or awaited_refill(board, layout) != NONE:
            end_turn(board, layout, stock)
        length = 0
        while length != NONE:
            turn = 1 + stock_size(board, layout) + CARDS * board.redeals
            player.state.cost.seed = seeds[game] * turn % SEED_MODULUS
            best_ending(player, layout, stock)
            length = finish_turn(player, layout, stock, playout.line, length)
        won[game] = board.home == CARDS


@kernel
def _deal_stock(playout: Playout, seed: int) -> None:
    """Shuffle both decks whole, and keep the unseen cards in that order."""
    deck, size = playout.deck, len(playout.seen_stock)
    for place in range(size):
        playout.stock[place] = playout.seen_stock[place]
    for place in range(len(deck)):
        seed = seed * SEED_FACTOR % SEED_MODULUS
        other = seed % (place + 1)
        deck[place] = deck[other]
        deck[other] = place
    for place in range(len(deck)):
        copy, card = deck[place] // CARD_CODES, deck[place] % CARD_CODES
        if copy < playout.unseen[card]:
            playout.stock[size] = card
            size += 1
