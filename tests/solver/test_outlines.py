"""The outline search against the searches of real positions: it may never rule out a win."""

from collections import Counter

import pytest

import twodeck
from tests.solver.hard_position import LOST
from tests.solver.searches import endgames_under, searched
from tests.support import random_game
from twodeck.solver.budget import Budget
from twodeck.solver.kernels.best_first import UNPRUNED
from twodeck.solver.outlines import OutlineSearch

cells = pytest.mark.parametrize("rule", ["", "cells=2", "cells=1", "cells=0"])


def ruled_out(start, outlines=50_000):
    search = OutlineSearch(start, 2**25)
    search.run(outlines, Budget())
    return search.exhausted


@pytest.mark.slow
@cells
def test_only_endgames_that_the_unpruned_search_loses_are_ruled_out(rule):
    met = Counter()
    for start in endgames_under("squadron", rule, 4 if rule else 10, seed=2):
        plain = searched(start, 20_000, UNPRUNED)
        if plain.won:
            assert not ruled_out(start), twodeck.write(start)
        met["won"] += plain.won
        met["ruled out"] += plain.exhausted and ruled_out(start)
    assert min(met.values()) >= (20 if rule else 50)


@pytest.mark.slow
@cells
def test_no_position_on_a_winning_line_is_ruled_out(rule):
    checked = 0
    for number in range(1, 20 if rule else 30):
        *_, (_, now) = random_game(
            twodeck.deal("squadron", number, rule), number, 1 if rule else 80
        )
        for move in twodeck.solve(now, seconds=None, positions=30_000).moves[:100]:
            assert not ruled_out(now, 2000), twodeck.write(now)
            now, checked = now.play(move), checked + 1
    assert checked >= (500 if rule else 1000)


def test_a_large_loss_is_proved_soon():
    assert twodeck.solve(LOST, seconds=None, positions=100_000).verdict == "unwinnable"
