"""What a user of the library would type."""

from dataclasses import replace

import pytest

import twodeck
from tests.support import playout

START = twodeck.deal("squadron", 1)


def test_whatever_takes_a_position_takes_a_record():
    stuck, won = playout("squadron", "playing", stuck=True), playout("colonel", "won")
    assert (twodeck.is_stuck(stuck), twodeck.is_stuck(twodeck.Record(stuck.start))) == (True, False)
    assert twodeck.solve(won).reason == "The game is already won."


def test_objection_takes_a_move_as_text():
    assert START.objection("T7-T8") is None
    assert "build down in suit" in START.objection("t1-t2")
    with pytest.raises(twodeck.InputError, match="is not a move"):
        START.objection("t1")


def test_read_takes_a_path(tmp_path):
    path = tmp_path / "game.txt"
    with pytest.raises(twodeck.InputError, match=r"game\.txt: No such file"):
        twodeck.read(path)
    path.write_text("game: squadron\ndeal: 1", "utf-16")
    assert twodeck.read(path) == twodeck.Record(START, deal=1)
    with pytest.raises(twodeck.InputError, match="pass it as a Path"):
        twodeck.read(str(path))
    path.write_text("game: squadron\ndeal: one")
    with pytest.raises(twodeck.GameFileError, match=r"^line 2"):
        twodeck.read(path)


def test_seconds_must_be_a_number():
    with pytest.raises(twodeck.InputError, match="not nan"):
        twodeck.solve(START, seconds=float("nan"))


@pytest.mark.parametrize("card", [(0, "S"), (14, "S"), ("A", "S"), (1, "s"), (1, ""), (1, "SH")])
def test_there_are_only_52_cards(card):
    with pytest.raises(twodeck.InputError, match="is not a card"):
        twodeck.Card(*card)


@pytest.mark.parametrize(("start", "deal"), [(START, 2), (START.play("draw"), 1), (START, 0)])
def test_a_records_deal_is_its_start(start, deal):
    with pytest.raises(twodeck.InputError, match=r"not the opening of deal|not a deal number"):
        twodeck.Record(start, deal=deal)


def test_a_start_that_equals_the_opening_will_do():
    assert "deal: 1\n" in twodeck.write(twodeck.Record(replace(START), deal=1))
