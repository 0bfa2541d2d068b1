"""The outline search against the searches of real positions: it may never rule out a win."""

from collections import Counter

import pytest

import twodeck
from tests.solver.hard_position import LOST
from tests.solver.searches import endgames_under, searched, tight_wins
from twodeck.solver.budget import Budget
from twodeck.solver.kernels.steps import PRUNED, UNPRUNED
from twodeck.solver.outlines import OutlineSearch

cells = pytest.mark.parametrize("rule", ["", "cells=2", "cells=1", "cells=0"])


def ruled_out(start, outlines=50_000):
    search = OutlineSearch(start, 2**25)
    search.run(outlines, Budget())
    return search.lost


@pytest.mark.slow
@cells
def test_outlines_change_no_verdict_of_the_unpruned_search(rule):
    met = Counter()
    for start in endgames_under("squadron", rule, 4 if rule else 10, seed=2):
        plain = searched(start, 20_000, UNPRUNED)
        pruned = searched(start, 200_000, PRUNED, OutlineSearch(start, 2**25))
        if plain.won or plain.exhausted:
            assert (pruned.won, pruned.exhausted) == (plain.won, plain.exhausted)
        if plain.won:
            assert not ruled_out(start), twodeck.write(start)
        met["won"] += plain.won
        met["ruled out"] += plain.exhausted and ruled_out(start)
    assert min(met.values()) >= (20 if rule else 50)


@pytest.mark.slow
@cells
def test_no_position_on_a_winning_line_is_ruled_out(rule):
    positions = [position for line in tight_wins(rule) for position in line[:150:3]]
    assert len(positions) >= 500
    for position in positions:
        assert not ruled_out(position, 2000), twodeck.write(position)


def test_a_large_loss_is_proved_soon():
    assert twodeck.solve(LOST, seconds=None, positions=100_000).verdict == "unwinnable"
