"""The outline search against the searches of real positions: it may never rule out a win."""

import random
from collections import Counter

import pytest

import twodeck
from tests.solver.test_kernels import ENDGAMES, reshuffled, searched
from tests.support import random_game
from twodeck.solver.encoding import encode
from twodeck.solver.kernels.best_first import UNPRUNED
from twodeck.solver.outlines import OutlineSearch

# A search of real positions takes some two million to show it.
LOST = twodeck.read("""
game: squadron
foundations: 3D 3S 6H 8C 9H AC
cells: JH 3S KC
t1: QH 7S 8D 7D 6D
t2: 3D QD
t3: KH
t4: KD
t5: 2C JS KS JC TC
t6: TD 5S 7S 6S
t7: 4C
t8: 9D
t9: 9D 8D 7D 6D
t10: JC TC
waste: 8S 2D KD 4D QD TS QH 7H 6C 4S JD QS 7C 4S KH JH JS 9S TS QC TD 8C JD 9C 5D 6S TH 9C 5D 2S
  5C 9S 9H
stock: QS AD 5S 8H KC TH 3C KS 4D 8S QC AS
""").position


def ruled_out(start, outlines=50_000):
    search = OutlineSearch(encode(start), 2**25)
    list(search.run(outlines))
    return search.exhausted


@pytest.mark.slow
def test_only_endgames_that_the_unpruned_search_loses_are_ruled_out():
    chance, met = random.Random(2), Counter()
    for endgame in [endgame for endgame in ENDGAMES if endgame.game == "squadron"] * 10:
        start = reshuffled(endgame, chance)
        plain = searched(start, 20_000, UNPRUNED)
        if plain.won:
            assert not ruled_out(start), twodeck.write(start)
        met["won"] += plain.won
        met["ruled out"] += plain.exhausted and ruled_out(start)
    assert min(met.values()) >= 50


@pytest.mark.slow
def test_no_position_on_a_winning_line_is_ruled_out():
    checked = 0
    for number in range(1, 30):
        *_, (_, now) = random_game(twodeck.deal("squadron", number), number, 80)
        for move in twodeck.solve(now, seconds=None, positions=30_000).moves[:100]:
            assert not ruled_out(now, 2000), twodeck.write(now)
            now, checked = now.play(move), checked + 1
    assert checked >= 1000


def test_a_large_loss_is_proved_soon():
    assert twodeck.solve(LOST, seconds=None, positions=100_000).verdict == "unwinnable"
