"""Writes backups: those that the player asks for, and the few that twodeck keeps by itself."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from twodeck.store.database import BACKUPS, Database
from twodeck.store.files import StoreError, connect_to_read, copy_database, format_version

DAILY_BACKUPS = 5


def back_up(database: Database, target: Path) -> None:
    """It takes the place of an earlier backup, but of no other file."""
    with _explaining_failure(target):
        if target.exists():
            if target.samefile(database.path):
                raise StoreError(f"{target} is the saved games themselves. Name another file.")
            with closing(connect_to_read(target)) as sql:
                format_version(sql, target)
        copy_database(database.path, target)


def backup_bytes(database: Database) -> bytes:
    with TemporaryDirectory() as scratch:
        back_up(database, target := Path(scratch, "backup.sqlite3"))
        return target.read_bytes()


def keep_daily_backup(database: Database, today: date) -> None:
    """Make the day's backup, unless it is made or nothing has been played, and drop the oldest."""
    target = database.backups / f"daily-{today}.sqlite3"
    with database.transaction() as sql:
        has_played = sql.execute(
            "SELECT 1 FROM attempts WHERE began_at IS NOT NULL"
            " UNION ALL SELECT 1 FROM puzzle_solves"
        ).fetchone()
    if target.exists() or not has_played:
        return
    with _explaining_failure(target):
        database.backups.mkdir(exist_ok=True)
        copy_database(database.path, target)
        for old in sorted(database.backups.glob("daily-*.sqlite3"))[:-DAILY_BACKUPS]:
            old.unlink(missing_ok=True)


def automatic_backups(folder: Path) -> list[Path]:
    """All that twodeck made by itself. A wrong clock can make any of them look the latest."""
    return sorted((folder / BACKUPS).glob("*.sqlite3"))


def latest_backup(folder: Path) -> Path | None:
    """Of those that twodeck made by itself, of the saved games in this folder."""
    files = (folder / BACKUPS).glob("*.sqlite3")
    return max(files, key=lambda file: (file.stat().st_mtime, file.name), default=None)


@contextmanager
def _explaining_failure(target: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise StoreError(f"Cannot write a backup to {target}: {cause}.") from error
