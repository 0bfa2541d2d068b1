"""Gives jobs to the background process, one at a time, and restarts it if it dies."""

import multiprocessing
import threading
from collections import OrderedDict
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from time import monotonic

from twodeck.app.services import Job, Status
from twodeck.server.worker_process import serve

# A job that nobody has asked after for this long belongs to a page that has moved on or closed.
_PATIENCE = 1.5
_REMEMBERED = 200
_TRIES = 2
_POLL = 0.01


@dataclass(eq=False)
class _Order:
    job: Job
    urgency: int
    asked: float
    progress: float = 0
    deaths: int = 0


class Worker:
    """The app's searcher. Answers are remembered, so undo finds them ready."""

    def __init__(self) -> None:
        self.process: BaseProcess | None = None
        self._changed = threading.Condition()
        self._orders: dict[Hashable, _Order] = {}
        self._answers: OrderedDict[Job, object] = OrderedDict()
        self._compiling = False
        self._closed = False
        self._thread: threading.Thread | None = None

    def wake(self) -> None:
        """Start the process, so that it compiles before it is needed."""
        with self._changed:
            if not self._thread:
                self._thread = threading.Thread(target=self._keep_running, daemon=True)
                self._thread.start()

    def ask(self, job: Job, *, topic: Hashable, urgency: int = 0, wait: float = 0.25) -> Status:
        self.wake()
        with self._changed:
            if job not in self._answers:
                order = self._orders.get(topic)
                if not order or order.job != job:
                    order = self._orders[topic] = _Order(job, urgency, 0)
                order.asked = monotonic() + wait
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._orders.get(topic) is not order, wait)
                if order.deaths >= _TRIES:
                    self._orders.pop(topic, None)
                    return Status("failed")
                if job not in self._answers:
                    return Status("compiling" if self._compiling else "working", order.progress)
            self._answers.move_to_end(job)
            return Status("done", 1, self._answers[job])

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
            if self.process:
                self.process.kill()
        if self._thread:
            self._thread.join()

    def _keep_running(self) -> None:
        while connection := self._start():
            with connection, suppress(EOFError, OSError):
                while connection.recv()[0] != "ready":
                    self._compiling = True
                self._compiling = False
                while order := self._await_order():
                    self._carry_out(order, connection)
            self._bury()
            # Starting again only for a job keeps a process that cannot start from spinning.
            self._await_order()

    def _start(self) -> Connection | None:
        context = multiprocessing.get_context("spawn")
        with self._changed:
            if self._closed:
                return None
            ours, theirs = context.Pipe()
            self.process = context.Process(target=serve, args=(theirs,), daemon=True)
            self.process.start()
            theirs.close()
            return ours

    def _bury(self) -> None:
        with self._changed:
            if self.process:
                self.process.kill()
                self.process.join()
            if order := self._most_urgent():
                order.deaths += 1

    def _most_urgent(self) -> _Order | None:
        with self._changed:
            now = monotonic()
            self._orders = {
                topic: order
                for topic, order in self._orders.items()
                if now - order.asked < _PATIENCE and order.job not in self._answers
            }
            wanted = (order for order in self._orders.values() if order.deaths < _TRIES)
            return max(wanted, key=lambda order: order.urgency, default=None)

    def _await_order(self) -> _Order | None:
        with self._changed:
            self._changed.wait_for(lambda: self._closed or self._most_urgent())
            return None if self._closed else self._most_urgent()

    def _carry_out(self, order: _Order, connection: Connection) -> None:
        connection.send(order.job)
        cancelled = False
        while True:
            if not cancelled and self._most_urgent() is not order:
                cancelled = True
                connection.send(None)
            if connection.poll(_POLL):
                kind, value = connection.recv()
                if kind == "answer":
                    break
                if kind == "compiling":
                    self._compiling = value
                else:
                    order.progress = value
        # What a cancelled search says is only that it was stopped.
        if not cancelled:
            with self._changed:
                self._answers[order.job] = value
                if len(self._answers) > _REMEMBERED:
                    self._answers.popitem(last=False)
                self._most_urgent()
                self._changed.notify_all()
