"""Gives jobs to the background process, one at a time, and restarts it if it dies."""

import multiprocessing
import threading
from collections.abc import Hashable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from twodeck.app.orders import Order, Orders
from twodeck.app.services import Job, Status
from twodeck.server.worker_process import serve

_POLL = 0.01


class Worker:
    """The app's searcher."""

    def __init__(self) -> None:
        self.process: BaseProcess | None = None
        self._changed = threading.Condition()
        self._orders = Orders()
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
            order = self._orders.place(job, topic, urgency, wait)
            self._changed.notify_all()
            self._changed.wait_for(lambda: not self._orders.is_open(order), wait)
            status = self._orders.status(order)
        is_held_up = status.state == "working" and self._compiling
        return status._replace(state="compiling") if is_held_up else status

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
            self._orders.note_death()

    def _most_urgent(self) -> Order | None:
        with self._changed:
            return self._orders.most_urgent()

    def _await_order(self) -> Order | None:
        with self._changed:
            self._changed.wait_for(lambda: self._closed or self._most_urgent())
            return None if self._closed else self._most_urgent()

    def _carry_out(self, order: Order, connection: Connection) -> None:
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
                self._orders.fulfil(order, value)
                self._changed.notify_all()
