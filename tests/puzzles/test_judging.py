import random

import pytest

import twodeck
from twodeck.puzzles.judging import Judgement, judge
from twodeck.puzzles.lists import puzzle


def verdict_of(position):
    return twodeck.solve(position, seconds=None, tidy=False).verdict


@pytest.mark.parametrize("game", ["squadron", "colonel"])
def test_a_try_that_was_played_on_after_it_was_lost_is_sent_back_to_the_losing_move(game):
    luck, played_on = random.Random(1), 0
    for chosen in (puzzle(game, number) for number in range(1, 31)):
        record = twodeck.Record(chosen.start, chosen.solution[:1])
        verdicts = ["winnable", "winnable"]
        while len(record.moves) < 6 and (moves := record.position.legal_moves()):
            record = record.play(luck.choice(moves))
            verdicts.append(verdict_of(record.position))
        found = judge(chosen, record.moves, verdict_of)
        if verdicts[-1] == "winnable":
            assert found == Judgement("winnable")
        else:
            lost_by = verdicts.index("unwinnable")
            assert found[:3] == ("unwinnable", lost_by - 1, lost_by)
            played_on += lost_by < len(record.moves)
    assert played_on >= 5
