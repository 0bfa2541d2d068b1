from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import twodeck
from tests.refusing import refused
from tests.support import EVERY_VARIANT, columns, playout, position, random_game
from twodeck.play.attempt import Attempt
from twodeck.play.standing import counts_as_won
from twodeck.rules.moves import Move
from twodeck.words import refusals

GAMES = ["squadron", "colonel"]


def attempt_at(start, strict=False):
    return Attempt(start=start, deal=None, strict=strict)


def played(attempt, moves, auto_play=False):
    for move in moves.split() if isinstance(moves, str) else moves:
        attempt = attempt.play(Move.parse(str(move)), auto_play=auto_play)
    return attempt


@pytest.mark.parametrize(("game", "rules"), EVERY_VARIANT)
@settings(max_examples=2)
@given(number=st.integers(1, 10**20 - 1))
def test_undo_and_redo_are_exact(game, rules, number):
    start = twodeck.deal(game, number, rules)
    moves, positions = zip(*random_game(start, number, 220), strict=True)
    attempt = played(attempt_at(start), moves)
    for earlier in [*positions[-2::-1], start]:
        attempt = attempt.undo()
        assert twodeck.write(attempt.position) == twodeck.write(earlier)
    for later in positions:
        attempt = attempt.redo()
        assert attempt.position == later


def test_auto_play_is_one_step_with_its_move_and_stays_undone():
    start = attempt_at(position("squadron", **columns("AS AH 9D | TD")))
    after = played(start, "t1-t2", auto_play=True)
    assert [str(step.move) for step in after.line] == ["t1-t2", "t1-f", "t1-f"]
    assert after.undo().position == start.position
    assert after.undo().redo().position == after.position


def test_a_new_move_replaces_what_was_undone():
    attempt = played(played(attempt_at(twodeck.deal("squadron", 1)), "draw draw").undo(), "t7-t8")
    assert [str(step.move) for step in attempt.line] == ["draw", "t7-t8"]
    with refused(refusals.NOTHING_TO_REDO, twodeck.InputError):
        attempt.redo()


def test_a_bookmark_outlasts_a_branch_before_it():
    marked = played(attempt_at(twodeck.deal("squadron", 1)), "draw draw").set_bookmark()
    elsewhere = played(marked.undo().undo(), "t7-t8")
    assert elsewhere.go_to_bookmark().position == marked.position


def test_going_back_to_a_bookmark_keeps_redo_and_counts_as_undo():
    marked = played(attempt_at(twodeck.deal("squadron", 1)), "draw").set_bookmark()
    onward = played(marked, "draw")
    assert (onward.help, onward.go_to_bookmark().help) == ({}, {"undo": 1})
    assert onward.go_to_bookmark().redo().position == onward.position


@pytest.mark.parametrize("way", ["undo", "redo", "set_bookmark", "go_to_bookmark"])
def test_strict_play_has_no_way_back(way):
    attempt = played(attempt_at(twodeck.deal("colonel", 1), strict=True), "draw")
    with refused(refusals.STRICT_HAS_NO_UNDO, twodeck.InputError):
        getattr(attempt, way)()


@pytest.mark.parametrize("game", GAMES)
def test_a_win_ends_the_attempt_for_good(game):
    record = playout(game, "won")
    won = played(attempt_at(record.start), record.moves)
    assert (won.result, won.ending) == ("won", "won")
    with refused(refusals.GAME_IS_OVER, twodeck.InputError):
        won.undo()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("status", "ending"), [("lost", "lost"), ("playing", "stuck")])
def test_a_dead_end_ends_only_a_strict_attempt(game, status, ending):
    record = playout(game, status, stuck=ending == "stuck")
    easy = played(attempt_at(record.start), record.moves)
    assert (easy.ending, easy.result, easy.undo().redo().ending) == (ending, None, ending)
    strict = attempt_at(record.start, strict=True)
    for move in record.moves:
        strict = strict if strict.result else played(strict, [move])
    assert strict.result == "not won"
    assert strict.ending in ("lost", "stuck")


def test_a_game_holds_no_more_moves_than_a_file():
    attempt = played(attempt_at(twodeck.deal("squadron", 1)), "draw")
    full = replace(attempt, line=attempt.line * 20_000, cursor=20_000)
    with refused(refusals.GameTooLong(20_000), twodeck.InputError):
        played(full, "draw")


def test_a_win_played_again_from_its_last_moves_is_practice():
    record = playout("squadron", "won")
    won = played(attempt_at(record.start), record.moves)
    assert (counts_as_won(won), counts_as_won(won.again(won.cursor - 1).finish())) == (True, False)
    with refused(refusals.WON_BY_THEN, twodeck.InputError):
        won.again(won.cursor)
    with refused(refusals.GAME_IS_OVER, twodeck.InputError):
        Attempt.of(record).undo()


def test_finish_on_a_won_game_says_that_it_is_over():
    with refused(refusals.GAME_IS_OVER, twodeck.InputError):
        Attempt.of(playout("colonel", "won")).finish()
