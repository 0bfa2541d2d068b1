"""Gives jobs to the search worker, one at a time. It never waits, since Pyodide has no threads."""

import pickle
from collections.abc import Hashable
from typing import Protocol

from twodeck.app.orders import Order, Orders
from twodeck.app.services import Job, Status


class JsBytes(Protocol):
    """A Uint8Array."""

    def to_bytes(self) -> bytes: ...


class SearchWorker(Protocol):
    """As JavaScript provides it. After `begin`, it reports an answer or its own death."""

    def wake(self) -> None: ...
    def begin(self, job: bytes) -> None: ...
    def cancel(self) -> None: ...


class Searcher:
    def __init__(self, worker: SearchWorker) -> None:
        self._worker = worker
        self._orders = Orders()
        self._under_way: Order | None = None
        self._cancelled = False
        self.unfinished_asks = 0

    def wake(self) -> None:
        self._worker.wake()

    def ask(self, job: Job, *, topic: Hashable, urgency: int) -> Status:
        order = self._orders.place(job, topic, urgency)
        self.dispatch()
        status = self._orders.status(order)
        self.unfinished_asks += status.state == "working"
        return status

    def dispatch(self) -> None:
        """Set the worker to the most urgent job. Call it now and then, to end abandoned ones."""
        order = self._orders.most_urgent()
        if order and not self._under_way:
            self._under_way, self._cancelled = order, False
            self._worker.begin(pickle.dumps(order.job))
        elif order is not self._under_way and not self._cancelled:
            self._cancelled = True
            self._worker.cancel()

    def on_progress(self, share: float) -> None:
        if self._under_way:
            self._under_way.progress = share

    def on_answer(self, answer: JsBytes) -> None:
        # What a cancelled search says is only that it was stopped.
        if self._under_way and not self._cancelled:
            self._orders.fulfil(self._under_way, pickle.loads(answer.to_bytes()))
        self._under_way = None
        self.dispatch()

    def on_death(self) -> None:
        self._orders.note_death()
        self._under_way = None
        self.dispatch()
