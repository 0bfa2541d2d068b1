"""What the play worker runs: the app, on a folder in memory that JavaScript stores."""

from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from twodeck.app.door import answer, failure
from twodeck.app.messages import Reply
from twodeck.app.services import Services
from twodeck.site.searcher import JsBytes, Searcher, SearchWorker
from twodeck.store.backups import keep_daily_backup, latest_backup
from twodeck.store.database import Database
from twodeck.store.files import DamagedFileError, StoreError
from twodeck.store.restoring import restore, set_aside
from twodeck.store.tables import Tables

_RESCUED = (
    "The saved games were damaged. twodeck has put back all that it could read from them and from "
    "its latest backup. If a game is missing, restore a backup file of your own from the menu."
)


class Outcome(NamedTuple):
    reply: Reply
    has_written: bool = False  # so the folder must be stored before the reply is passed on
    awaits_search: bool = False  # so asking again after the search worker's answer is worth it


class App:
    def __init__(self, folder: str, search_worker: SearchWorker) -> None:
        self.searcher = Searcher(search_worker)
        self._folder = Path(folder)
        self._services: Services | None = None
        self._why_closed = ""

    @property
    def is_open(self) -> bool:
        return self._services is not None

    def open(self) -> str:
        """Open whatever is in the folder now. It gives anything that the player must be told."""
        try:
            database, news = self._open_or_rescue()
        except StoreError as error:
            self._why_closed = str(error)
            return ""
        self._services = Services(Tables(database), self.searcher)
        return news

    def close(self) -> None:
        if self._services:
            self._services.tables.database.close()
        self._services = None

    def answer(self, method: str, target: str, body: JsBytes) -> Outcome:
        if not self._services:
            return Outcome(failure(507, self._why_closed))
        database, searcher = self._services.tables.database, self.searcher
        written, asks = database.rows_written, searcher.unfinished_asks
        reply = answer(self._services, method, target, body.to_bytes())
        return Outcome(reply, database.rows_written > written, searcher.unfinished_asks > asks)

    def back_up(self) -> None:
        if self._services:
            keep_daily_backup(self._services.tables.database, date.today())

    def _open_or_rescue(self) -> tuple[Database, str]:
        """There is no command line here, so this does what `twodeck restore` would."""
        try:
            return Database(self._folder, write_ahead_log=False), ""
        except DamagedFileError:
            damaged = set_aside(self._folder)
        database = Database(self._folder, write_ahead_log=False)
        for source in filter(None, (damaged, latest_backup(self._folder))):
            with suppress(StoreError):
                restore(database, source)
        return database, _RESCUED
