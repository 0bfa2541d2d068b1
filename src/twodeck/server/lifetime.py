"""Makes backups while the server runs, and stops it in good order."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from itertools import count

from twodeck.store.backups import keep_daily_backup, keep_latest_backup
from twodeck.store.database import Database
from twodeck.store.files import StoreError

_LOOK_EVERY_SECONDS = 2
_LOOKS_BETWEEN_LATEST = 300
# Closing the terminal, `kill`, and Ctrl-Break on Windows.
_WAYS_TO_STOP = ("SIGHUP", "SIGTERM", "SIGBREAK")


@contextmanager
def backing_up(database: Database, on_failure: Callable[[StoreError], None]) -> Iterator[None]:
    """Keep the backups up to date from a thread, since copying a long record holds up play."""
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


@contextmanager
def until_stopped() -> Iterator[None]:
    """Treat every way to stop as Ctrl-C, so that the database is closed and its file is whole."""
    for name in _WAYS_TO_STOP:
        number = getattr(signal, name, None)
        # One that is ignored, as under nohup, stays so.
        if number and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda *_: signal.raise_signal(signal.SIGINT))
    # A shell's background job ignores Ctrl-C, and would then ignore them all.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        yield
