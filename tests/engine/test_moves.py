"""The kernels state the rules a second time. These tests run them as Python against the first."""

from copy import deepcopy

import numpy as np
import pytest

import twodeck
from tests.engine.variants import with_run_moves
from tests.support import EVERY_VARIANT, random_game
from twodeck.engine.encoding import decode, encode
from twodeck.engine.kernels.board import NONE
from twodeck.engine.kernels.moves import MOST_CHOICES, list_moves, play
from twodeck.engine.kernels.proofs import safe_move
from twodeck.rules.safe_moves import foundation_moves, is_safe


class Fields:
    """A record with its fields as attributes and its numbers in 64 bits, as Numba sees it."""

    def __init__(self, record):
        vars(self).update({name: record[name].astype(np.int64) for name in record.dtype.names})


def arrangement(position):
    """Everything but the order of columns and cells."""
    columns, cells = (sorted(map(str, piles)) for piles in (position.columns, position.cells))
    return str([columns, cells, position.waste, position.foundations])


def in_view(board):
    names = ("tops", "lengths", "covered", "taller", "shorter", "home", "reserve", "redeals")
    return {name: np.asarray(getattr(board, name)).tolist() for name in names}


@pytest.mark.parametrize(("game", "rules"), with_run_moves(EVERY_VARIANT))
def test_the_kernels_know_the_legal_moves_their_results_and_the_safe_ones(game, rules):
    listed, tried = np.zeros(MOST_CHOICES, int), 0
    for _, now in list(random_game(twodeck.deal(game, 3, rules), 3, 400))[::6]:
        if now.foundations.base is None:
            continue
        layout, board = map(Fields, encode(now))
        mine = listed[: list_moves(board, layout, listed)]
        results = [now.play(move) for move in decode(mine)]
        legal = [now.play(move) for move in now.legal_moves()]
        assert set(map(arrangement, [now, *results])) == set(map(arrangement, [now, *legal]))
        for move, result in zip(mine, results, strict=True):
            play(after := deepcopy(board), layout, move)
            assert in_view(after) == in_view(Fields(encode(result)[1]))
        safe = [move for move in foundation_moves(now) if is_safe(now, move)]
        chosen = safe_move(board, layout)
        assert not safe if chosen == NONE else decode(np.array([chosen]))[0] in safe
        tried += 1
    assert tried > 10
