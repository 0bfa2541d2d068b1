"""The background process in which all compiling and searching for the table happens."""

import os
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import NamedTuple

from twodeck import solver
from twodeck.coach.hints import warm_up
from twodeck.coach.orphans import end_with_parent


@dataclass
class Watch:
    """A job's line to the server."""

    connection: Connection
    _told: float = 0

    def cancelled(self) -> bool:
        # The server sends nothing during a job but the word to stop.
        return self.connection.poll()

    def progress(self, share: float) -> None:
        if share >= self._told + 0.01:
            self._told = share
            self.connection.send(("progress", share))


class Job(NamedTuple):
    """`work(watch, *arguments)`, where `work` is a module-level function."""

    work: Callable[..., object]
    arguments: tuple[Hashable, ...]


def serve(connection: Connection) -> None:
    """Do each job that comes. None is the word to stop, and may come just too late."""
    end_with_parent()
    if hasattr(os, "nice"):
        os.nice(5)
    with suppress(KeyboardInterrupt, EOFError, ConnectionError):
        warm_up(lambda: connection.send(("compiling", None)))
        solver.warm_up(lambda: connection.send(("compiling", None)))
        connection.send(("ready", None))
        while True:
            if job := connection.recv():
                connection.send(("answer", job.work(Watch(connection), *job.arguments)))
