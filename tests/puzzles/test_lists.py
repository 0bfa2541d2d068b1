import csv
import datetime
from collections import Counter
from hashlib import sha256

import pytest
from typer.testing import CliRunner

import twodeck
from twodeck.cli.app import app
from twodeck.deals.catalogue import LEVELS
from twodeck.puzzles import lists as puzzles
from twodeck.puzzles.lists import DAILY_PUZZLES, daily_puzzle, levels, list_name, puzzle
from twodeck.puzzles.natural_moves import natural_moves
from twodeck.rules.finish import finishing_moves
from twodeck.rules.safe_moves import after_safe_moves

games = pytest.mark.parametrize("game", ["squadron", "colonel"])


def every_puzzle(game):
    return [puzzle(game, number) for number in levels(game)]


@games
def test_each_level_has_its_puzzles_and_none_comes_twice(game):
    assert Counter(levels(game).values()) == dict.fromkeys(LEVELS, 120)
    assert len({each.deal for each in every_puzzle(game)}) == DAILY_PUZZLES


def assert_solution_wins(each):
    position = each.start
    assert not position.stock
    assert not finishing_moves(position)
    for move in each.solution:
        position = after_safe_moves(position.play(move))
    assert twodeck.Record(position, tuple(finishing_moves(position))).position.status == "won"


def assert_natural_moves_lose(each):
    ends = [each.start.play(move) for move in natural_moves(each.start)]
    assert {twodeck.solve(end, seconds=None).verdict for end in ends} == {"unwinnable"}


@games
@pytest.mark.slow
def test_every_solution_wins_with_every_card_seen(game):
    for each in every_puzzle(game):
        assert_solution_wins(each)


@games
def test_every_natural_move_is_proved_to_lose(game):
    for each in every_puzzle(game):
        assert_natural_moves_lose(each)


@games
def test_harder_puzzles_are_longer(game):
    easy, medium, hard = (
        sum(len(each.solution) for each in every_puzzle(game) if each.level == level)
        for level in LEVELS
    )
    assert easy < medium < hard


@pytest.mark.parametrize(
    ("game", "digest"), [("squadron", "d67db9891873a0de"), ("colonel", "2db6ad32c0f38b9a")]
)
def test_a_puzzles_number_never_changes(game, digest):
    starts = "".join(twodeck.write(each.start) for each in every_puzzle(game)[:DAILY_PUZZLES])
    assert sha256(starts.encode()).hexdigest()[:16] == digest
    assert daily_puzzle(datetime.date(2027, 1, 1)) == 183


@pytest.mark.slow
@games
def test_the_command_makes_graded_puzzles(game, tmp_path, monkeypatch):
    result = CliRunner().invoke(app, ["puzzles", game, "--out", str(tmp_path), "--size", "1"])
    assert result.exit_code == 0
    with (tmp_path / list_name(game)).open() as file:
        rows = [*csv.DictReader(file)]
    monkeypatch.setattr(puzzles, "_rows", lambda _: rows)
    made = [puzzle.__wrapped__(game, number) for number in levels(game)]
    assert [each.level for each in made] == [*LEVELS]
    assert len(made[0].solution) < len(made[-1].solution)
    for each in made:
        assert_solution_wins(each)
        assert_natural_moves_lose(each)
