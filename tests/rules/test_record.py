import copy
import pickle
from dataclasses import replace
from functools import reduce
from itertools import cycle, islice

import pytest

import twodeck
from tests.support import playout
from twodeck import Position, Record

START = twodeck.deal("squadron", 1)


def test_playing_gives_the_record_that_the_constructor_does():
    whole = playout("colonel", "won")
    half = replace(whole, moves=whole.moves[:100])
    played = reduce(Record.play, map(str, whole.moves[100:]), half)
    assert (played, hash(played), played.position) == (whole, hash(whole), whole.position)
    assert twodeck.write(played) == twodeck.write(whole)
    assert type(played.moves) is tuple


def test_a_record_can_be_played_on_in_two_ways():
    drawn = Record(START, deal=1).play("draw")
    one, other = drawn.play("t7-t8"), drawn.play("draw")
    assert [len(each.position.stock) for each in (drawn, one, other)] == [60, 60, 59]
    assert [str(each.moves[-1]) for each in (drawn, one, other)] == ["draw", "t7-t8", "draw"]
    with pytest.raises(twodeck.IllegalMoveError):
        drawn.play("t1-t2")


def test_the_longest_game_can_be_copied_and_pickled():
    moves = islice(cycle(["t2-c1", "c1-t2"]), 19_999)
    record = reduce(Record.play, moves, Record(START).play("c1-t2"))
    assert pickle.loads(pickle.dumps(record)) == copy.deepcopy(record) == record


def test_neither_playing_nor_a_hint_replays_the_game(monkeypatch):
    record = Record(START, (twodeck.Move.parse("draw"),) * 50).play("draw")
    twodeck.hint(record)
    played, play = [], Position.play
    monkeypatch.setattr(Position, "play", lambda *both: played.append(both) or play(*both))
    longer = record.play("draw")
    assert len(played) == 1
    twodeck.hint(longer)
    assert "moves" not in vars(longer)
    assert min(-len(position.stock) for position, _ in played) > -15
