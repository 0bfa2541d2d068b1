"""Opens, checks, copies and protects twodeck's SQLite files: the saved games and their backups."""

import shutil
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from twodeck.store.schema import APPLICATION_ID, MIGRATIONS
from twodeck.words import record
from twodeck.words.findings import Finding, as_finding

Transaction = sqlite3.Connection

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_DRAFT_PREFIX = ".twodeck-draft-"
_OUR_FILES = ("twodeck.sqlite3*", "damaged-*.sqlite3*", "backups", "twodeck-secret", "lan-secret")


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
    """The file's format, or 0 if it is empty. Raises StoreError if twodeck must not touch it."""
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


def copy_database(source: Path, target: Path) -> None:
    """Write one whole file, which takes the place of any other only once it is complete."""
    remove_dead_drafts(target.parent)
    with (
        TemporaryDirectory(dir=target.parent, prefix=_DRAFT_PREFIX) as scratch,
        closing(_lock(Path(scratch))),
    ):
        draft = Path(scratch, "draft")
        draft.touch(0o600)
        with closing(connect_to_read(source)) as ours, closing(connect(draft)) as theirs:
            ours.backup(theirs)
            theirs.execute("PRAGMA journal_mode = DELETE")
        draft.replace(target)


def remove_dead_drafts(folder: Path, prefix: str = _DRAFT_PREFIX) -> None:
    """Clear away the unfinished copies of processes that were killed."""
    for scratch in folder.glob(f"{prefix}*"):
        with suppress(sqlite3.Error, OSError):
            _lock(scratch).close()
            shutil.rmtree(scratch)


def _lock(scratch: Path) -> sqlite3.Connection:
    """Raises if another has the lock. The system takes it back from a process that dies."""
    sql = connect(scratch / "lock")
    try:
        sql.execute("PRAGMA busy_timeout = 0")
        sql.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error:
        sql.close()
        raise
    return sql


def make_private(folder: Path) -> None:
    """Close the data folder to the computer's other accounts.

    If it holds other things as well, only our own files in it are closed.
    """
    folder.mkdir(0o700, parents=True, exist_ok=True)
    ours = {path for pattern in _OUR_FILES for path in folder.glob(pattern)}
    is_all_ours = ours.issuperset(folder.iterdir())
    for path in [*ours, folder] if is_all_ours else ours:
        # Some disks have no permissions, and a log comes and goes with other processes.
        with suppress(OSError):
            path.chmod(stat.S_IMODE(path.stat().st_mode) & stat.S_IRWXU)
