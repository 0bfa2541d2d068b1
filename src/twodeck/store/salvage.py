"""Reads all that can be read from a backup of any format, however damaged it is."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any, NamedTuple

from twodeck.store.database import upgrade
from twodeck.store.files import StoreError, cause_of, connect, format_version, is_whole, log_of
from twodeck.store.schema import MIGRATIONS
from twodeck.words import record
from twodeck.words.findings import Finding

# So many unreadable rows in a row mean that the rest of the table is gone.
_LONGEST_GAP = 5000


class Backup(NamedTuple):
    """A sound database in today's format, and whether the file that it came from was not sound."""

    sql: sqlite3.Connection
    is_damaged: bool


class UnreadableBackupError(StoreError):
    pass


@contextmanager
def opened(file: Path | bytes) -> Iterator[Backup]:
    """Open a copy of a backup, so that the file itself stays as it is."""
    name = str(file) if isinstance(file, Path) else record.THAT_FILE
    with ExitStack() as stack:
        try:
            source = BytesIO(file) if isinstance(file, bytes) else file.open("rb")
        except OSError as error:
            raise StoreError(record.CannotReadBackup(str(name), cause_of(error))) from error
        try:
            with source:
                copy = Path(stack.enter_context(TemporaryDirectory()), "backup.sqlite3")
                _copy(source, copy)
            if isinstance(file, Path) and log_of(file).exists():
                shutil.copyfile(log_of(file), log_of(copy))
            backup = _upgraded(copy, name, stack)
        except (OSError, sqlite3.Error) as error:
            raise StoreError(record.CannotCopyBackup(cause_of(error))) from error
        yield backup


def _copy(source: IO[bytes], target: Path) -> None:
    with target.open("wb") as stream:
        shutil.copyfileobj(source, stream)


def _upgraded(copy: Path, name: Finding | str, stack: ExitStack) -> Backup:
    sql, version, is_sound = stack.enter_context(closing(connect(copy))), 0, False
    with suppress(sqlite3.DatabaseError):
        # This lets SQLite read a file that is shorter than its header says.
        sql.execute("PRAGMA writable_schema = ON")
        version = format_version(sql, name)
        is_sound = is_whole(sql)
    if version < 1:
        raise UnreadableBackupError(record.NotABackup(name))
    readable = sql
    if not is_sound:
        readable = stack.enter_context(closing(connect(copy.with_name("readable.sqlite3"))))
    with readable:
        readable.execute("BEGIN")
        if not is_sound:
            _copy_readable(sql, readable, version)
        upgrade(readable, version)
    return Backup(readable, not is_sound)


def _copy_readable(source: sqlite3.Connection, target: sqlite3.Connection, version: int) -> None:
    """Copy the rows that can still be read into new tables of the same format."""

    def copy(table: str, condition: str = "", *values: object) -> None:
        """The rows that come before any damage."""
        rows: list[Any] = []
        columns = [row["name"] for row in target.execute(f"PRAGMA table_info({table})")]
        with suppress(sqlite3.DatabaseError):
            query = f"SELECT {', '.join(columns)} FROM {table} {condition}"
            rows.extend(source.execute(query, values))
        gaps = ", ".join("?" * len(columns))
        target.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({gaps})", rows)

    for statements in MIGRATIONS[:version]:
        for statement in statements:
            target.execute(statement)
    for number in _attempt_numbers(source):
        copy("attempts", "WHERE id = ?", number)
        copy("moves", "WHERE attempt = ? ORDER BY line, number", number)
    others = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT IN (?, ?, ?)"
    for (table,) in target.execute(others, ("attempts", "moves", "sqlite_sequence")).fetchall():
        copy(table)


def _attempt_numbers(sql: sqlite3.Connection) -> Iterator[int]:
    """One at a time, which steps over a damaged page where a scan would end at it."""
    wanted, gap = 0, 0
    while gap < _LONGEST_GAP:
        try:
            row = sql.execute(
                "SELECT id FROM attempts WHERE id >= ? ORDER BY id LIMIT 1", (wanted,)
            ).fetchone()
        except sqlite3.DatabaseError:
            wanted, gap = wanted + 1, gap + 1
            continue
        if row is None or row["id"] < wanted:
            return
        wanted, gap = row["id"] + 1, 0
        yield row["id"]
