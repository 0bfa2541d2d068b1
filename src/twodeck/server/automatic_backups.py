"""Has backups made while the server runs, and as it stops."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from itertools import count

from twodeck.store.backups import keep_daily_backup, keep_latest_backup
from twodeck.store.database import Database
from twodeck.store.files import StoreError

_LOOK_EVERY_SECONDS = 2
_LOOKS_BETWEEN_LATEST = 300


@contextmanager
def backing_up(database: Database, on_failure: Callable[[StoreError], None]) -> Iterator[None]:
    """In a thread, since copying a long record would hold up play."""
    stopping = threading.Event()

    def keep(backed_up: int) -> None:
        try:
            for looks in count(1):
                keep_daily_backup(database, date.today())
                is_last = stopping.wait(_LOOK_EVERY_SECONDS)
                is_due = is_last or looks % _LOOKS_BETWEEN_LATEST == 0
                if is_due and database.rows_written > backed_up:
                    backed_up = database.rows_written
                    keep_latest_backup(database)
                if is_last:
                    return keep_daily_backup(database, date.today())
        except StoreError as error:
            on_failure(error)

    thread = threading.Thread(target=keep, args=(database.rows_written,), daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
