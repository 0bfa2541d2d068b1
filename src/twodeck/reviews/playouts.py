"""The casual player's games from a position, on reshuffles of the cards that are still unseen."""

from functools import cache
from random import Random

import numpy as np

from twodeck.coach.casual import casual_player
from twodeck.coach.kernels.game import LONGEST_LINE
from twodeck.coach.kernels.playouts import Playout, play_out
from twodeck.coach.players import Start
from twodeck.engine.encoding import encode_move
from twodeck.engine.kernels.board import CARD_CODES, CARDS, LAYOUT, NONE, Array
from twodeck.engine.kernels.cost import SEED_MODULUS
from twodeck.rules.moves import Move
from twodeck.rules.position import Position
from twodeck.rules.view import Masked
from twodeck.solver.reserve import hopeful_bases


def wins(position: Masked, move: Move | None, games: range) -> bytes:
    """For each of these reshuffles, 1 if the player wins. It begins with the move, if any."""
    base = position.play(move).foundations.base if move else None
    starts = [each for each in hopeful_bases(position) if base in (None, each.foundations.base)]
    player, first_move = casual_player(position.variant), encode_move(move) if move else NONE
    won = np.zeros(len(games), np.int8)
    # While the base is open, those that the reserve allows take turns.
    for turn, start in enumerate(starts):
        seeds = _seeds(games)[turn :: len(starts)].copy()
        theirs = np.zeros(len(seeds), np.int8)
        play_out(player, _playout(start), first_move, seeds, theirs)
        won[turn :: len(starts)] = theirs
    return won.tobytes()


def _playout(position: Position) -> Playout:
    layout, board, stock = Start.of(position)
    cards = stock[: len(position.stock)]
    seen, unseen = (cards, cards[:0]) if position.stock_is_seen else (cards[:0], cards)
    return Playout(
        board,
        np.array([layout, layout], LAYOUT),
        seen.copy(),
        np.bincount(unseen, minlength=CARD_CODES).astype(np.int8),
        np.zeros(CARDS, np.int8),
        np.zeros(2 * CARD_CODES, np.int16),
        np.empty(LONGEST_LINE, np.int16),
    )


@cache
def _seeds(games: range) -> Array:
    return np.array(
        [1 + int(Random(game).random() * (SEED_MODULUS - 1)) for game in games], np.int64
    )
