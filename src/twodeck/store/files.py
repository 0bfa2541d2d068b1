"""What holds for any of twodeck's SQLite files: the saved games, or a backup of them."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from twodeck.store.schema import APPLICATION_ID, MIGRATIONS
from twodeck.words import record
from twodeck.words.findings import Finding, as_finding

Transaction = sqlite3.Connection

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class StoreError(Exception):
    """The saved games cannot be read or written. As in InputError, `finding` says why."""

    def __init__(self, cause: Finding | str) -> None:
        super().__init__(str(cause))
        self.finding = as_finding(cause)


class DamagedFileError(StoreError):
    def __init__(self, path: Path) -> None:
        super().__init__(record.SavedGamesDamaged(str(path), str(path.parent)))


@contextmanager
def explaining_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        # The higher bits only say more of the same.
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
            raise DamagedFileError(path) from error
        raise StoreError(record.CannotUseSavedGames(str(path), str(error))) from error


def cause_of(error: Exception) -> str:
    """The system's own words for a failure, without the file's name."""
    return str(getattr(error, "strerror", None) or error)


def connect(path: Path, mode: str = "rwc") -> sqlite3.Connection:
    # Not `as_uri`, which imports an HTTP client, and so would slow the site's start.
    address = f"file:{quote(bytes(path.absolute()), safe='')}?mode={mode}"
    sql = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
    sql.row_factory = sqlite3.Row
    # One damaged text must not fail a query over all the games.
    sql.text_factory = lambda text: text.decode(errors="replace")
    return sql


def connect_to_read(path: Path) -> sqlite3.Connection:
    """A connection that changes nothing, even as it closes.

    One that may write would fold a write-ahead log into the file. One that may not would leave an
    empty log behind where there was none.
    """
    return connect(path, "ro" if log_of(path).exists() else "rw")


def log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def format_version(sql: sqlite3.Connection, name: Finding | str) -> int:
    """0 for an empty file. Raises StoreError for one that this twodeck must not touch."""
    version, owner, tables = sql.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if tables and owner != APPLICATION_ID:
        raise StoreError(record.NotOurDatabase(name))
    if version > len(MIGRATIONS):
        raise StoreError(record.SavedByNewerVersion(name))
    return int(version)


def is_whole(sql: sqlite3.Connection) -> bool:
    return bool(sql.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")
