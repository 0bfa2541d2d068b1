"""Hands deals to workers in batches, since many deals take less time than a message does."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import islice
from time import perf_counter
from typing import Protocol

from twodeck.surveys.lines import Subject
from twodeck.surveys.own_player import PlayerError

# A worker reports after this long and hands back the rest of its batch, so that results are
# written soon and a run of hard deals is shared out.
_BATCH_SECONDS = 0.1
_LARGEST_BATCH = 500


class WorkersError(Exception):
    """The workers cannot go on. The message is for the user."""


class Workers(Protocol):
    def capacity(self) -> int:
        """How many batches to keep submitted."""

    def submit(self, subject: Subject, deals: list[int]) -> Future[list[bytes]]:
        """Have a worker run `play_batch`."""


def play_batch(
    subject: Subject, deals: list[int], cancel: Callable[[], bool] = lambda: False
) -> list[bytes]:
    """The lines of as many of the first deals as there was time for."""
    lines: list[bytes] = []
    began = perf_counter()
    for deal in deals:
        try:
            line = subject.play(deal, cancel)
        except PlayerError as error:
            # On the error, since only that is sent back.
            vars(error)["lines"] = lines
            raise
        if cancel():
            break
        lines.append(line)
        if perf_counter() - began >= _BATCH_SECONDS:
            break
    return lines


def play_all(
    workers: Workers, subject: Subject, deals: Iterator[int], count: int
) -> Iterator[bytes]:
    """Yields one line for each of the `count` deals, as they are finished."""
    running: dict[Future[list[bytes]], list[int]] = {}
    handed_back: deque[int] = deque()
    unassigned, size = count, 1
    while unassigned or running:
        capacity = workers.capacity()
        while unassigned and len(running) < capacity:
            # Batches shrink towards the end, so that the workers finish together.
            share = max(1, min(size, unassigned // capacity))
            batch = [handed_back.popleft() for _ in range(min(share, len(handed_back)))]
            batch += islice(deals, share - len(batch))
            running[workers.submit(subject, batch)] = batch
            unassigned -= len(batch)
        # The timeout lets a cluster's new workers be noticed, and Ctrl-C on Windows.
        done = wait(running, timeout=0.5, return_when=FIRST_COMPLETED).done
        for future in [future for future in running if future in done]:
            if isinstance(error := future.exception(), PlayerError):
                yield from vars(error).pop("lines")
            lines = future.result()
            rest = running.pop(future)[len(lines) :]
            handed_back += rest
            unassigned += len(rest)
            size = min(2 * len(lines), _LARGEST_BATCH)
            yield from lines
