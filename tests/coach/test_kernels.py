"""The kernels state the rules a second time. These tests run them as Python against the first."""

import numpy as np
import pytest

import twodeck
from tests.support import EVERY_VARIANT, random_game
from twodeck.coach.encoding import decode, encode
from twodeck.coach.kernels import moves as kernel
from twodeck.coach.kernels.judgement import TERMS
from twodeck.coach.kernels.table import NONE
from twodeck.coach.weights import SQUADRON
from twodeck.rules.moves import CELLS, COLUMNS, DRAW, REDEAL
from twodeck.rules.safe_moves import foundation_moves, is_safe


class Fields:
    """A record with its fields as attributes and its numbers as Python's, as Numba sees it."""

    def __init__(self, record):
        vars(self).update({name: record[name].tolist() for name in record.dtype.names})


def arrangement(position):
    def sorted_piles(names):
        return sorted(str(position.pile(name)) for name in names if name in position.sources)

    return str([sorted_piles(COLUMNS), sorted_piles(CELLS), position.waste, position.foundations])


@pytest.mark.parametrize(("game", "rules"), [v for v in EVERY_VARIANT if "moves=off" not in v[1]])
def test_the_kernels_know_the_legal_moves_and_the_safe_ones(game, rules):
    listed, tried = np.zeros(kernel.MOST_MOVES, int), 0
    for _, now in random_game(twodeck.deal(game, 3, rules), 3, 250):
        if now.foundations.base is None:
            continue
        table = Fields(encode(now)[0][0])
        mine = decode(listed[: kernel.list_moves(table, listed)])
        legal = [move for move in now.legal_moves() if move not in (DRAW, REDEAL)]
        outcomes = {arrangement(now.play(move)) for move in legal} | {arrangement(now)}
        assert {arrangement(now.play(move)) for move in mine} | {arrangement(now)} == outcomes
        safe = [move for move in foundation_moves(now) if is_safe(now, move)]
        chosen = kernel.safe_move(table)
        assert not safe if chosen == NONE else decode([chosen])[0] in safe
        tried += 1
    assert tried > 50


def test_each_term_has_a_weight():
    assert tuple(SQUADRON) == TERMS
