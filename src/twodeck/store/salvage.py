"""Reads all that can be read from a backup of any format, however damaged it is."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from twodeck.store.files import StoreError, connect, format_version, log_of
from twodeck.store.rows import Stored, StoredMove

# So many unreadable rows in a row mean that the rest of the table is gone.
_LONGEST_GAP = 5000


class Backup:
    """`is_damaged` is true once anything has turned out to be unreadable."""

    def __init__(self, sql: sqlite3.Connection, version: int) -> None:
        self._sql = sql
        self._version = version
        self.is_damaged = False

    def attempts(self) -> Iterator[Stored]:
        """One at a time by id, which steps over a damaged page where a scan would end at it."""
        wanted, gap = 0, 0
        while gap < _LONGEST_GAP:
            try:
                row = self._sql.execute(
                    "SELECT * FROM attempts WHERE id >= ? ORDER BY id LIMIT 1", (wanted,)
                ).fetchone()
            except sqlite3.DatabaseError:
                self.is_damaged = True
                wanted, gap = wanted + 1, gap + 1
                continue
            if row is None or row["id"] < wanted:
                return
            wanted, gap = row["id"] + 1, 0
            moves = self._rows(
                "SELECT line, number, move, automatic FROM moves WHERE attempt = ?"
                " ORDER BY line, number",
                row["id"],
            )
            yield Stored({"handed_over": 0, **row}, [*map(StoredMove._make, moves)])

    def settings(self) -> list[Any]:
        return self._rows("SELECT name, value FROM settings")

    def watched(self) -> list[Any]:
        return self._rows("SELECT game, deal, rules FROM watched") if self._version > 1 else []

    def puzzle_solves(self) -> list[Any]:
        return self._rows("SELECT * FROM puzzle_solves") if self._version > 1 else []

    def puzzle_tries(self) -> list[Any]:
        return self._rows("SELECT * FROM puzzle_tries") if self._version > 1 else []

    def _rows(self, query: str, *values: object) -> list[Any]:
        """Those that come before any damage."""
        rows: list[Any] = []
        try:
            rows.extend(self._sql.execute(query, values))
        except sqlite3.DatabaseError:
            self.is_damaged = True
        return rows


@contextmanager
def opened(file: Path | bytes) -> Iterator[Backup]:
    """It is a copy that is opened, so the file itself stays as it is."""
    name = file if isinstance(file, Path) else "That file"
    with TemporaryDirectory() as scratch:
        copy = Path(scratch, "backup.sqlite3")
        try:
            _copy(file, copy)
        except OSError as error:
            raise StoreError(f"Cannot read {name}: {error.strerror or error}.") from error
        with closing(connect(copy)) as sql:
            version = 0
            with suppress(sqlite3.DatabaseError):
                # This lets SQLite read a file that is shorter than its header says.
                sql.execute("PRAGMA writable_schema = ON")
                version = format_version(sql, name)
            if not version:
                raise UnreadableBackupError(
                    f"{name} is not a twodeck backup, or is damaged beyond reading. "
                    "Try another, or the latest that twodeck made by itself."
                )
            yield Backup(sql, version)


class UnreadableBackupError(StoreError):
    pass


def _copy(file: Path | bytes, copy: Path) -> None:
    if isinstance(file, bytes):
        copy.write_bytes(file)
        return
    shutil.copyfile(file, copy)
    with suppress(FileNotFoundError):
        shutil.copyfile(log_of(file), log_of(copy))
