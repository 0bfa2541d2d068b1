"""Backups, and the way back from damage."""

import errno
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tests.support import change, draw, keep_game
from twodeck.cli.app import app
from twodeck.play.attempt import Attempt
from twodeck.play.dealing import numbered_deal
from twodeck.record import statistics
from twodeck.rules.house_rules import HouseRules
from twodeck.store.backups import DAILY_BACKUPS, back_up, keep_daily_backup, keep_latest_backup
from twodeck.store.database import FILE_NAME, Database
from twodeck.store.files import StoreError
from twodeck.store.history import finished_games, games_begun, waiting_games
from twodeck.store.restoring import restore
from twodeck.store.tables import Replacement, Tables

FORMAT_1 = Path(__file__).parent / "formats" / "1.sqlite3"


def deal(number):
    return numbered_deal(HouseRules("squadron"), number)


def run(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False)


def execute(database, statement):
    with database.transaction() as sql:
        sql.execute(statement)


def fates(database, file):
    return list(restore(database, file).fates.values())


def dump(database):
    with database.transaction() as sql:
        return list(sql.iterdump())


def history(database):
    """Each finished game whole, newest first."""
    with database.transaction() as sql:
        games = finished_games(sql, "squadron", 1000)
    return [(game._replace(id=0), Tables(database).attempt(game.id)) for game in games]


@pytest.fixture
def other(tmp_path):
    with closing(Database(tmp_path / "other")) as database:
        yield database


@pytest.fixture
def backup(database, tmp_path):
    def written():
        back_up(database, tmp_path / "backup.sqlite3")
        return tmp_path / "backup.sqlite3"

    return written


def test_a_backup_carries_the_whole_record_and_a_second_restore_changes_nothing(
    database, tables, other, backup
):
    for number in (1, 1, 2):
        keep_game(database, replace(deal(number), help={"undo": 1}), won=number == 2, moves=4)
    for how in (draw, Attempt.set_bookmark, draw, Attempt.undo):
        playing = change(tables, "squadron", how, clock=5000)
    tables.settings({"felt": "wine", "back": "forest"})
    Tables(other).settings({"felt": "blue"})

    assert str(restore(other, backup())) == "Added 4 games."
    assert history(other) == history(database)
    resumed, settings = Tables(other).table("squadron"), Tables(other).settings()
    assert (resumed.attempt, resumed.clock_ms) == (playing.attempt, 5000)
    assert (settings.felt, settings.back) == ("blue", "forest")
    before = dump(other)
    assert str(restore(other, backup())) == "Added 0 games. 4 were here already."
    assert dump(other) == before


def test_restored_games_take_their_place_in_time_and_remove_none(database, other, backup):
    keep_game(database, deal(1), won=False)
    execute(database, "UPDATE attempts SET ended_at = '2020-01-01T12:00:00+13:00'")
    keep_game(other, deal(2), won=True)
    restore(other, backup())
    assert [game.deal for game, _ in history(other)] == ["2", "1"]
    with other.transaction() as sql:
        assert statistics.tallies("squadron", games_begun(sql, "squadron"))[0].streak == 1


def test_a_game_in_progress_waits_while_another_has_the_table(tables, other, backup):
    theirs = change(tables, "squadron", draw).attempt
    ours = change(Tables(other), "squadron", draw)
    restore(other, backup())
    assert Tables(other).table("squadron") == ours
    with other.transaction() as sql:
        (waiting,) = waiting_games(sql, "squadron")
    assert Tables(other).attempt(waiting.id) == theirs


def test_a_game_that_went_on_elsewhere_is_brought_up_to_date_but_never_set_back(
    database, tables, other, backup, tmp_path
):
    change(tables, "squadron", draw)
    old = shutil.copy(backup(), tmp_path / "old.sqlite3")
    restore(other, old)
    theirs = Tables(other)
    theirs.table("squadron")
    further = change(tables, "squadron", draw).attempt
    assert (fates(other, backup()), fates(other, old)) == (["updated"], ["here already"])
    assert theirs.table("squadron").attempt == further
    change(tables, "squadron", lambda now: Replacement(now.again()))
    restore(other, backup())
    assert history(other) == history(database)


def test_the_first_format_restores_and_is_known_after_its_own_migration(other, tmp_path):
    assert fates(other, FORMAT_1.read_bytes()) == ["added"] * 4
    (tmp_path / "old").mkdir()
    shutil.copy(FORMAT_1, tmp_path / "old" / FILE_NAME)
    with closing(Database(tmp_path / "old")) as migrated:
        assert history(other) == history(migrated)
        assert fates(migrated, FORMAT_1) == ["here already"] * 4
        with closing(sqlite3.connect(migrated.backups / "format-1.sqlite3")) as kept:
            with closing(sqlite3.connect(f"{FORMAT_1.as_uri()}?immutable=1", uri=True)) as first:
                assert list(kept.iterdump()) == list(first.iterdump())
            assert kept.execute("PRAGMA user_version").fetchone() == (1,)


@pytest.mark.parametrize(
    "spoil",
    [
        "UPDATE moves SET move = 'w-t11' WHERE number = 2",
        "UPDATE moves SET move = 't1-f' WHERE number = 2",
        "DELETE FROM moves WHERE number = 1",
        "UPDATE attempts SET help = '{' WHERE result IS NULL",
        "UPDATE attempts SET cursor = 99 WHERE result IS NULL",
        "UPDATE attempts SET clock_ms = x'00' WHERE result IS NULL",
    ],
)
def test_a_damaged_game_is_set_aside_and_a_backup_mends_it(database, tables, backup, spoil):
    for _ in range(3):
        whole = change(tables, "squadron", draw).attempt
    file = backup()
    execute(database, spoil)
    tables = Tables(database)
    assert tables.table("squadron").replaces_damaged
    assert (fates(database, file), tables.table("squadron").attempt) == (["updated"], whole)
    execute(database, spoil)
    playing_on = change(Tables(database), "squadron", draw)
    assert (playing_on.attempt.cursor, playing_on.replaces_damaged) == (1, False)


def cut_short(content):
    return content[:-4096]


def overwritten_in_the_middle(content):
    middle = len(content) // 8192 * 4096
    return content[:middle] + b"\xff" * 4096 + content[middle + 4096 :]


@pytest.mark.parametrize("spoil", [cut_short, overwritten_in_the_middle])
def test_the_command_in_the_message_rescues_a_damaged_file(tmp_path, spoil):
    with closing(Database(tmp_path)) as database:
        for number in range(1, 55):
            keep_game(database, deal(number), won=False, moves=20)
    damaged = spoil(database.path.read_bytes())
    database.path.write_bytes(damaged)
    refusal = run("stats", "--data-dir", tmp_path)
    assert refusal.exit_code == 2
    assert f'twodeck restore --data-dir "{tmp_path}"' in refusal.stderr
    assert run("restore", "mistyped", "--data-dir", tmp_path).exit_code == 2
    assert database.path.read_bytes() == damaged

    assert "Some of the file is damaged" in run("restore", "--data-dir", tmp_path).stdout
    assert [file.read_bytes() for file in tmp_path.glob("damaged-*")] == [damaged]
    with closing(Database(tmp_path)) as rescued, rescued.transaction() as sql:
        assert len(games_begun(sql, "squadron")) >= 45


def test_a_file_that_is_gone_altogether_comes_back_from_the_daily_backup(tmp_path):
    with closing(Database(tmp_path)) as database:
        keep_game(database, deal(1), won=True)
        keep_daily_backup(database, date.today())
        before = history(database)
    database.path.write_bytes(bytes(9000))
    assert run("restore", "--data-dir", tmp_path).exit_code == 0
    with closing(Database(tmp_path)) as database:
        assert history(database) == before


def test_a_few_daily_backups_are_kept_and_none_of_an_empty_record(database):
    days = [date(2026, 1, 25) + timedelta(days) for days in range(DAILY_BACKUPS + 3)]
    keep_daily_backup(database, days[0])
    assert not database.backups.exists()
    keep_game(database, deal(1), won=True)
    for day in days:
        keep_daily_backup(database, day)
    kept = sorted(file.name for file in database.backups.iterdir())
    assert kept == [f"daily-{day}.sqlite3" for day in days[3:]]


def test_backups_made_under_a_clock_that_ran_ahead_cost_no_later_ones(tmp_path):
    today = date(2026, 6, 1)
    with closing(Database(tmp_path)) as database:
        keep_game(database, deal(1), won=True)
        for day in range(1, DAILY_BACKUPS + 1):
            keep_daily_backup(database, date(2027, 6, day))
        for number in range(2, 32):
            keep_game(database, deal(number), won=False)
        keep_daily_backup(database, today)
    database.path.unlink()
    assert "Added 31 games." in run("restore", "--data-dir", tmp_path).stdout


def test_playing_on_after_the_file_is_lost_does_not_cost_its_latest_backup(tmp_path):
    for numbers in ((1, 2, 3), (5, 6), (4,)):
        with closing(Database(tmp_path)) as database:
            for number in numbers:
                keep_game(database, deal(number), won=True)
            keep_latest_backup(database)
        database.path.unlink()
    assert "Added 4 games." in run("restore", "--data-dir", tmp_path).stdout


def test_the_drafts_of_a_killed_backup_are_cleared_but_not_one_under_way(database, tmp_path):
    dead, live = (tmp_path / f".twodeck-draft-{name}" for name in ("dead", "live"))
    kept = [live, tmp_path / ".twodeck-personal"]
    for folder in (dead, *kept, old := database.backups / ".twodeck-4fz0k2p1"):
        folder.mkdir(parents=True)
    with closing(sqlite3.connect(live / "lock")) as writer:
        writer.execute("BEGIN EXCLUSIVE")
        assert run("backup", tmp_path / "file", "--data-dir", database.path.parent).exit_code == 0
    assert (sorted(tmp_path.glob(".twodeck-*")), old.exists()) == (kept, False)


def test_a_restore_with_no_room_says_so(database, backup, monkeypatch):
    def fill_up(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    file = backup().read_bytes()
    monkeypatch.setattr(shutil, "copyfileobj", fill_up)
    with pytest.raises(StoreError, match=r"No space left.*Nothing is lost.*has room"):
        restore(database, file)


def test_the_commands_write_over_no_other_file_and_make_no_folder(database, tmp_path):
    keep_game(database, deal(1), won=True)
    folder, notes, typo = database.path.parent, tmp_path / "notes.txt", tmp_path / "dta"
    notes.write_text("dear diary")
    for arguments in (
        ("backup", notes, "--data-dir", folder),
        ("backup", database.path, "--data-dir", folder),
        ("backup", typo / "file", "--data-dir", folder),
        ("backup", tmp_path / "file", "--data-dir", typo),
        ("restore", notes, "--data-dir", folder),
        ("restore", "--data-dir", typo),
        ("stats", "--data-dir", typo),
    ):
        refusal = run(*arguments)
        assert (refusal.exit_code, refusal.stdout) == (2, ""), arguments
    assert (notes.read_text(), typo.exists()) == ("dear diary", False)
    for _ in range(2):
        assert run("backup", tmp_path / "file", "--data-dir", folder).exit_code == 0
    assert "Added 1 game." in run("restore", tmp_path / "file", "--data-dir", typo).stdout


def test_a_refused_file_keeps_its_log_as_it_is(database, tmp_path):
    execute(database, "PRAGMA user_version = 999")
    (copy := tmp_path / "copy").mkdir()
    files = [copy / FILE_NAME, copy / f"{FILE_NAME}-wal"]
    before = [Path(shutil.copy(database.path.with_name(f.name), f)).read_bytes() for f in files]
    assert "newer twodeck" in run("stats", "--data-dir", copy).stderr
    assert [file.read_bytes() for file in files] == before
