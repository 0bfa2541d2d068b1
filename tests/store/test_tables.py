"""Saving: what is acknowledged is there, once."""

import sqlite3
from contextlib import closing

import pytest

import twodeck
from tests.support import change, draw, now, playout
from twodeck.play.attempt import Attempt
from twodeck.store.attempts import load_attempt
from twodeck.store.database import Database
from twodeck.store.files import StoreError
from twodeck.store.tables import Replacement, Request, StaleError, Tables


def restart(attempt):
    return Replacement(attempt.again())


def kept(database, columns="result"):
    with database.transaction() as sql:
        return [tuple(row) for row in sql.execute(f"SELECT {columns} FROM attempts ORDER BY id")]


@pytest.fixture
def second_server(database):
    with closing(Database(database.path.parent)) as other:
        yield Tables(other)


def test_each_game_resumes_with_its_history_bookmark_and_clock(tables, second_server):
    saved = {}
    for game, clock in (("squadron", 5000), ("colonel", 7000)):
        for how in (draw, draw, Attempt.set_bookmark, draw, Attempt.undo, Attempt.undo):
            saved[game] = change(tables, game, how, clock)
    for game, clock in (("squadron", 5000), ("colonel", 7000)):
        resumed = second_server.table(game)
        assert resumed == saved[game]
        assert (resumed.attempt.cursor, len(resumed.attempt.line), resumed.clock_ms) == (
            1,
            3,
            clock,
        )


def test_a_request_sent_twice_is_applied_once(tables, second_server):
    request = Request("once", tables.table("squadron").revision, 0, now())
    for server in (tables, tables, second_server):
        assert server.change("squadron", request, draw)[1].attempt.cursor == 1
    change(tables, "squadron", draw)
    with pytest.raises(StaleError):
        tables.change("squadron", request, draw)
    assert tables.table("squadron").attempt.cursor == 2


def test_two_servers_see_each_others_moves(tables, second_server):
    for number, server in enumerate([tables, second_server] * 3, 1):
        assert change(server, "colonel", draw).attempt.cursor == number


def test_a_refused_move_changes_nothing(tables, second_server):
    before = change(tables, "squadron", draw)
    with pytest.raises(twodeck.IllegalMoveError):
        change(tables, "squadron", lambda game: game.play(twodeck.Move("f", "t1"), auto_play=True))
    assert tables.table("squadron") == second_server.table("squadron") == before


def test_a_move_that_cannot_be_saved_is_not_made(tables, database):
    before = change(tables, "squadron", draw)
    with database.transaction() as sql:
        sql.execute("CREATE TRIGGER t AFTER UPDATE ON tables BEGIN SELECT raise(FAIL, 'full'); END")
    with pytest.raises(StoreError, match="full"):
        change(tables, "squadron", draw)
    assert tables.table("squadron") == Tables(database).table("squadron") == before


def test_restart_gives_the_same_cards_every_time(tables, second_server):
    first = change(tables, "colonel", draw).attempt
    for server in (second_server, second_server, tables):
        again = change(server, "colonel", restart).attempt
        assert (again.position, again.deal, again.line) == (first.start, first.deal, ())


def test_first_deals_differ_from_launch_to_launch(tmp_path):
    deals = set()
    for launch in "abcd":
        with closing(Database(tmp_path / launch / "not yet made")) as database:
            deals.add(Tables(database).table("squadron").attempt.deal)
    assert len(deals) > 1


def test_an_untouched_deal_is_no_game(tables, database):
    change(tables, "squadron", restart, clock=9000)
    assert kept(database, "result, began_at, clock_ms") == [(None, None, 0)]


def test_an_abandoned_game_is_kept_whole_with_its_help(tables, database):
    for how in (draw, draw, draw, Attempt.undo):
        last = change(tables, "squadron", how)
    change(tables, "squadron", restart, clock=4000)
    assert kept(database, "result, clock_ms") == [("not won", 4000), (None, 0)]
    with database.transaction() as sql:
        abandoned = load_attempt(sql, last.attempt_id)
    assert (abandoned.line, abandoned.cursor, abandoned.help) == (last.attempt.line, 2, {"undo": 1})


def test_a_win_is_one_result_and_stops_the_clock(tables, database):
    record = playout("colonel", "won")
    nearly = Attempt.of(twodeck.Record(record.start, record.moves[:-2]))
    change(tables, "colonel", lambda _: Replacement(nearly))
    change(tables, "colonel", lambda game: game.play(record.moves[-2], auto_play=False))
    won = change(tables, "colonel", Attempt.finish, clock=1500)
    tables.advance_clock("colonel", won.revision, 99_000)
    change(tables, "colonel", restart, clock=99_000)
    assert kept(database, "result, clock_ms") == [("won", 1500), (None, 0)]


def test_the_longest_deal_number_is_kept_exactly(tables, second_server):
    record = twodeck.read(f"game: squadron\ndeal: {10**20 - 1}")
    change(tables, "squadron", lambda _: Replacement(Attempt.of(record)))
    assert second_server.table("squadron").attempt.deal == 10**20 - 1


def test_help_is_noted_without_a_new_revision_and_outlasts_a_move(tables, second_server):
    before = change(tables, "squadron", draw)
    second_server.note_help(before.attempt_id, "hint")
    assert tables.table("squadron").revision == before.revision
    assert change(tables, "squadron", Attempt.undo).attempt.help == {"hint": 1, "undo": 1}


def test_restarting_an_untouched_deal_does_not_wipe_its_help(tables):
    tables.note_help(tables.table("squadron").attempt_id, "solver")
    assert change(tables, "squadron", restart).attempt.help == {"solver": 1}
    by_number = change(
        tables, "squadron", lambda game: Replacement(Attempt(start=game.start, deal=game.deal))
    )
    assert by_number.attempt.help == {"solver": 1}


def from_the_future(path):
    Database(path.parent).close()
    with closing(sqlite3.connect(path)) as sql:
        sql.execute("PRAGMA user_version = 999")


def of_another_program(path):
    with closing(sqlite3.connect(path)) as sql:
        sql.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (from_the_future, "newer twodeck"),
        (of_another_program, "not a twodeck database"),
        (lambda path: path.write_bytes(b"dear diary" * 500), "damaged.*run: twodeck restore"),
    ],
)
def test_a_file_that_cannot_be_used_is_left_alone(tmp_path, make, message):
    path = tmp_path / "twodeck.sqlite3"
    make(path)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=message):
        Database(tmp_path)
    assert path.read_bytes() == before
