"""Copies a database by way of a draft, and clears away the drafts of processes that were killed."""

import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from twodeck.store.files import connect, connect_to_read

_PREFIX = ".twodeck-draft-"


def copy_database(source: Path, target: Path) -> None:
    """Write one whole file, which takes the place of any other only once it is complete."""
    remove_dead_drafts(target.parent)
    with (
        TemporaryDirectory(dir=target.parent, prefix=_PREFIX) as scratch,
        closing(_lock(Path(scratch))),
    ):
        draft = Path(scratch, "draft")
        draft.touch(0o600)
        with closing(connect_to_read(source)) as ours, closing(connect(draft)) as theirs:
            ours.backup(theirs)
            theirs.execute("PRAGMA journal_mode = DELETE")
        draft.replace(target)


def remove_dead_drafts(folder: Path, prefix: str = _PREFIX) -> None:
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
