"""Has a backup made on each day that the server runs."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date

from twodeck.store.backups import keep_daily_backup
from twodeck.store.database import Database
from twodeck.store.files import StoreError

_LOOK_EVERY_SECONDS = 600


@contextmanager
def backing_up_daily(
    database: Database, on_failure: Callable[[StoreError], None]
) -> Iterator[None]:
    """In a thread, since copying a long record would hold up the first deal."""
    stopping = threading.Event()

    def keep() -> None:
        try:
            keep_daily_backup(database, date.today())
            while not stopping.wait(_LOOK_EVERY_SECONDS):
                keep_daily_backup(database, date.today())
        except StoreError as error:
            on_failure(error)

    thread = threading.Thread(target=keep, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
