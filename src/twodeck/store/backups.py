"""Writes backups: those that the player asks for, and the few that twodeck keeps by itself."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from twodeck.store.database import BACKUPS, Database
from twodeck.store.files import (
    StoreError,
    Transaction,
    cause_of,
    connect_to_read,
    copy_database,
    format_version,
)
from twodeck.words import record

DAILY_BACKUPS = 5


def back_up(database: Database, target: Path) -> None:
    """Write a backup. It may take the place of an earlier backup, but of no other file."""
    with _explaining_failure(target):
        if target.exists():
            if target.samefile(database.path):
                raise StoreError(f"{target} is the saved games themselves. Name another file.")
            with closing(connect_to_read(target)) as sql:
                format_version(sql, str(target))
        copy_database(database.path, target)


def backup_bytes(database: Database) -> bytes:
    with TemporaryDirectory() as scratch:
        back_up(database, target := Path(scratch, "backup.sqlite3"))
        return target.read_bytes()


def keep_daily_backup(database: Database, today: date) -> None:
    """Make the day's backup, unless it is made or nothing has been played, and drop the oldest."""
    target = database.backups / f"daily-{today}.sqlite3"
    if target.exists() or not _played_in(database):
        return
    with _explaining_failure(target):
        database.backups.mkdir(0o700, exist_ok=True)
        copy_database(database.path, target)
        # One that is dated after today was made under a wrong clock, at some time before now.
        daily = sorted(database.backups.glob("daily-*.sqlite3"), key=lambda f: (f <= target, f))
        for old in daily[:-DAILY_BACKUPS]:
            old.unlink(missing_ok=True)


def keep_latest_backup(database: Database) -> None:
    """Bring up to date the one backup that has the games since the day's."""
    target = database.backups / "latest.sqlite3"
    if not (played := _played_in(database)):
        return
    with _explaining_failure(target):
        database.backups.mkdir(0o700, exist_ok=True)
        # If the saved games were lost and begun afresh, this is the backup that is needed.
        earlier = target.with_stem("earlier")
        if _played_in_file(target) > max(played, _played_in_file(earlier)):
            target.replace(earlier)
        copy_database(database.path, target)


def automatic_backups(folder: Path) -> list[Path]:
    """All that twodeck made by itself. A wrong clock can make any of them look the latest.

    Those from before a change of format are kept for ever, and so are only a last resort: they
    would bring back every game that has been deleted since.
    """
    files = sorted((folder / BACKUPS).glob("*.sqlite3"))
    return [file for file in files if not file.name.startswith("format-")] or files


def _played_in(database: Database) -> int:
    with database.transaction() as sql:
        return _played(sql)


def _played_in_file(file: Path) -> int:
    with suppress(sqlite3.Error), closing(connect_to_read(file)) as sql:
        return _played(sql)
    return 0


def _played(sql: Transaction) -> int:
    """How many games have been begun, and puzzles solved."""
    counts = "SELECT (SELECT count(began_at) FROM attempts) + (SELECT count(*) FROM puzzle_solves)"
    return int(sql.execute(counts).fetchone()[0])


@contextmanager
def _explaining_failure(target: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StoreError(record.CannotWriteBackup(str(target), cause_of(error))) from error
