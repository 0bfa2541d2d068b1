"""Copies of one game are one game, however they went on."""

import random
import shutil
import sqlite3
from contextlib import ExitStack, closing, suppress
from datetime import date
from itertools import count, permutations
from pathlib import Path

import pytest

from tests.store.devices import GAME, Device, winning
from twodeck.play.attempt import Attempt, line_of
from twodeck.puzzles.progress import Aids
from twodeck.rules.errors import InputError
from twodeck.store import puzzles
from twodeck.store.database import FILE_NAME
from twodeck.store.tables import Fork, Tables

FORMATS = Path(__file__).parent / "formats"


@pytest.fixture
def device(tmp_path):
    names = map(str, count())

    def new(file=None, **clock):
        (folder := tmp_path / next(names)).mkdir()
        if file:
            shutil.copy(FORMATS / file, folder / FILE_NAME)
        return opened.enter_context(closing(Device(folder, **clock)))

    with ExitStack() as opened:
        yield new


@pytest.fixture
def pair(device):
    """A game five moves in on one device, and carried to a second."""
    here, there = device(hours=-8).deal().play_well(5), device(hours=9)
    assert there.restore(here) == "Added 1 game."
    return here, there


def exchange(one, other):
    for _ in range(3):
        backups = other.backup(), one.backup()
        for each, backup in zip((one, other), backups, strict=True):
            each.restore(backup)
        assert one.record() == other.record()
    return one


def moves_on(device):
    return device.table.attempt.record.moves


def test_a_game_with_an_undo_that_is_won_elsewhere_is_one_win(device):
    here, there = device().deal().play_well(9).play("draw").undo(), device()
    there.restore(here)
    total = exchange(here, there.play_well()).total()
    assert (total.played, total.won, total.unaided, here.other_lines()) == (1, 1, 0, [])


def test_a_page_that_was_left_open_changes_nothing(pair):
    here, there = pair
    assert there.restore(here.leave_open(30)) == "Added 0 games. 1 was here already."
    revision = here.leave_open(600).table.revision
    assert here.restore(there.play_well(7)) == "Added 0 games. Brought 1 game up to date."
    here.tables.advance_clock(GAME, revision, 999_000)
    assert (moves_on(here), here.table.clock_ms) == (winning().moves[:12], there.table.clock_ms)


def test_a_copy_that_went_back_and_on_replaces_the_one_that_it_came_from(pair):
    here, there = pair
    old = here.backup()
    theirs = moves_on(there.undo().undo().play("draw", "draw", "draw"))
    exchange(here, there).restore(old)
    assert (moves_on(here), here.other_lines()) == (theirs, [])


@pytest.mark.parametrize("wins", [False, True])
def test_a_stale_copy_that_is_abandoned_is_no_loss(pair, wins):
    here, there = pair
    there.play_well(None if wins else 3)
    exchange(here.deal(7), there)
    assert [game.result for game in here.games()] == ["won" if wins else None]


def test_an_old_backup_never_reopens_a_game(pair):
    here, there = pair
    assert here.deal(7).restore(there.leave_open(60)) == "Added 0 games. 1 was here already."
    assert [game.result for game in exchange(there, here).games()] == ["not won"]


def test_if_both_went_on_the_later_stands_and_the_other_can_be_taken_up(pair):
    here, there = pair
    earlier, later = here.play_well(30).table.attempt, moves_on(there.play(*["draw"] * 25))
    assert (moves_on(exchange(here, there)), len(here.other_lines())) == (later, 1)
    here.act(lambda game: Fork(game.take_up(earlier.line, earlier.cursor)))
    assert moves_on(exchange(there, here)) == earlier.record.moves
    assert there.other_lines() == [" ".join(map(str, later))]


def test_a_slow_clock_does_not_lose_the_moves_made_by_it(pair, device):
    here, behind = pair[0], device(slow=10**6)
    behind.restore(here)
    assert len(moves_on(exchange(here, behind.play_well(2)))) == 7


@pytest.mark.parametrize(("when", "unaided"), [("before", 0), ("in another try", 0), ("after", 1)])
def test_a_win_watched_anywhere_before_the_game_ended_is_help(pair, when, unaided):
    here, there = pair
    if when != "before":
        here.deal()
    if when != "after":
        here.watch()
    there.play_well()
    if when == "after":
        here.watch()
    total = exchange(here, there).total()
    assert (total.won, total.unaided, total.best_seconds is not None) == (1, unaided, unaided)


def test_a_later_watch_does_not_reach_a_win_through_a_stale_copy(pair, device):
    here, there = pair
    there.play_well()
    here.restore(device().deal().watch())
    assert exchange(here.deal(7), there).total().unaided == 1


def test_the_first_attempt_is_the_one_that_began_first_on_any_device(device):
    lost, won = device(hours=9).deal().play("draw").deal(7), device(hours=-8).deal().play_well()
    assert won.total().streak == 1
    total = exchange(won, lost).total()
    assert (total.played, total.won, total.streak, total.best_streak) == (2, 1, 0, 0)


def test_a_record_that_format_2_doubled_is_mended_when_it_is_opened(device):
    """The file has one win several times over, and the stale copy of another as a loss."""
    one, other = device("2-doubled.sqlite3"), device()
    other.restore(FORMATS / "2-doubled.sqlite3")
    assert [game.result for game in one.games()] == ["won", "not won", "won"]
    assert (one.total().played, one.total().won, one.table.attempt.result) == (3, 2, "won")
    assert one.record() == other.record()


def in_format_2(device, statement):
    """A device that has opened the released sample, after the statement has changed that."""
    (folder := device().database.path.parent / "old").mkdir()
    with closing(sqlite3.connect(shutil.copy(FORMATS / "2.sqlite3", folder / FILE_NAME))) as sql:
        sql.executescript(statement)
    return closing(Device(folder))


def test_mending_a_double_does_not_end_the_longer_game_on_the_table(device):
    double = """
        INSERT INTO attempts (game, rules, deal, first, strict, given, help, began_at, ended_at,
            result, start)
        SELECT game, rules, deal, 0, strict, 0, '{"undo": 1}', began_at, '2027-01-01T00:00:00Z',
            'not won', start FROM attempts WHERE game = 'colonel'"""
    with in_format_2(device, double) as upgraded:
        assert (upgraded.table.attempt.result, len(moves_on(upgraded))) == (None, 3)
        assert upgraded.total().played == 0


def test_a_win_watched_under_format_2_counts_for_a_game_that_goes_on_elsewhere(device):
    playing = device().deal().play_well(5)
    with in_format_2(device, "INSERT INTO watched VALUES ('colonel', '680', '')") as upgraded:
        playing.restore(upgraded)
    assert [game.help for game in playing.games() if game.deal == "680"] == [("solver",)]


def test_the_solvers_moves_on_one_device_are_no_win_on_another(pair):
    here, there = pair
    solvers = here.act(lambda game: game.take_over(winning().moves[5:-3])).table.attempt
    here.restore(there.play("draw"))
    here.act(lambda game: Fork(game.take_up(solvers.line, solvers.cursor))).play_well()
    assert (here.table.attempt.result, here.total().won) == ("won", 0)


def test_a_game_that_is_deleted_and_restored_does_not_hide_its_later_moves(pair):
    here, there = pair
    old, number = here.backup(), here.table.attempt_id
    there.restore(here.play_well(40).deal(7))
    here.tables.forget(number)
    here.restore(old)
    there.restore(here.undo().play("draw", "draw"))
    assert [len(line.split()) for line in there.other_lines()] == [45]


def act_at_random(device, chance):
    def keep_to_the_win(game):
        rest = winning().moves[: chance.choice([-1, -1, 20])]
        line = line_of(game.start, ((move, False) for move in rest))
        game = game.take_up(line, len(line)) if game.begun else game.take_over(rest)
        return game.finish() if game.can_finish else game

    def try_a_puzzle():
        number, day = chance.randint(1, 2), date(2026, 3, chance.randint(1, 2))
        with device.database.transaction() as sql:
            aids = Aids(chance.random() < 0.5, chance.random() < 0.5)
            puzzles.save_try(sql, GAME, number, puzzles.Try("draw", 1, aids, day))
            if chance.random() < 0.5:
                puzzles.note_solved(sql, GAME, number, day)

    def start_again():
        device.tables = Tables(device.database)

    game = device.table.attempt
    is_winnable = game.deal == winning().deal
    ways = {
        lambda: device.play(chance.choice(game.position.legal_moves() or ["draw"])): 10,
        device.undo: 3,
        device.watch: 1,
        lambda: device.deal(chance.choice([None, None, 7])): 4 if game.result else 1,
        lambda: device.leave_open(30): 1,
        lambda: device.act(Attempt.set_bookmark): 1,
        lambda: device.act(lambda game: Fork(game.go_back_to(game.cursor // 2))): 1,
        lambda: device.act(lambda game: game.take_over(game.position.legal_moves()[:1])): 0.3,
        lambda: device.act(keep_to_the_win): is_winnable,
        lambda: device.tables.note_help(device.table.attempt_id, "hint"): 1,
        try_a_puzzle: 1,
        start_again: 1,
    }
    with suppress(InputError):
        chance.choices(list(ways), list(ways.values()))[0]()


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 8))]
)
def test_any_order_and_any_repetition_give_the_same_record(device, seed):
    chance = random.Random(seed)
    devices = [device().deal().play("draw"), device(hours=-8, slow=3), device(hours=13, slow=-40)]
    old = [devices[0].backup()]
    for each in devices[1:]:
        each.restore(old[0])
    for _ in range(150):
        one = chance.choice(devices)
        if chance.random() < 0.15:
            old.append(chance.choice(devices).backup())
            one.restore(chance.choice(old[-3:]))
        else:
            act_at_random(one, chance)

    before = [copy for each in devices for _, copy in each.record()[0]]
    last = [each.backup() for each in devices]
    records = []
    for each, order in zip(
        [*devices, *(device() for _ in range(3))], permutations(last), strict=True
    ):
        for backup in (*chance.sample(old, 2), *order, *chance.sample(old + last, 2)):
            each.restore(backup)
        records.append(each.record())
    assert all(record == records[0] for record in records)

    after = {copy.beginning.identity: copy for _, copy in records[0][0]}
    assert len(after) == len(records[0][0])
    for copy in before:
        merged = after[copy.beginning.identity]
        version = copy.progress.version
        assert merged.help.keys() >= copy.help.keys()
        assert merged.progress.result == "won" or copy.progress.result != "won"
        went_on = merged.superseded.get(version.branch, -1) >= version.played_at
        assert went_on or version in {merged.progress.version, *merged.other_versions}
