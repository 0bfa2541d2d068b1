"""Workers on this machine, which never outlive the survey."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from ctypes import c_bool
from dataclasses import dataclass
from types import ModuleType

from twodeck.child_processes import end_with_parent
from twodeck.surveys.batches import Workers, WorkersError, play_batch
from twodeck.surveys.lines import Subject
from twodeck.surveys.output import send_output_to_errors
from twodeck.surveys.players import SurveyPlayer

# ProcessPoolExecutor refuses more.
_MOST_ON_WINDOWS = 61
_SECONDS_TO_STOP = 3

# In a worker, the flag that it shares with the survey's process.
_stopping: c_bool


@contextmanager
def local_workers(
    player: SurveyPlayer, jobs: int, on_compile: Callable[[], None]
) -> Iterator[Workers]:
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_ON_WINDOWS)
    context = multiprocessing.get_context("spawn")
    stopping = context.RawValue(c_bool, False)
    with ProcessPoolExecutor(jobs, context, _start_worker, (stopping,)) as pool:
        try:
            # Each task starts a worker, which would print a traceback at Ctrl-C while it imports.
            with _ignoring_ctrl_c(), _hiding_main():
                loads = [pool.submit(_load_without_compiling, player) for _ in range(jobs)]
            if False in [load.result() for load in loads]:
                # Once and here, instead of in every worker. They then find it in the cache.
                player.warm_up(on_compile)
            yield _Pool(pool, jobs)
        except BrokenExecutor:
            raise WorkersError(
                "a worker process died; if memory ran out, use fewer --jobs"
            ) from None
        finally:
            stopping.value = True


@dataclass
class _Pool:
    pool: ProcessPoolExecutor
    jobs: int

    def capacity(self) -> int:
        # A second batch each, so that no worker waits for its next.
        return 2 * self.jobs

    def submit(self, subject: Subject, deals: list[int]) -> Future[list[bytes]]:
        return self.pool.submit(_play, subject, deals)


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
            stack.callback(signal.signal, signal.SIGINT, handler)
        yield


@contextmanager
def _hiding_main() -> Iterator[None]:
    """Or each new worker would run the user's script again, and its survey with it."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


def _start_worker(stopping: c_bool) -> None:
    global _stopping
    _stopping = stopping
    # Windows does not pass an ignored signal on to a new process.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    send_output_to_errors()
    end_with_parent()
    threading.Thread(target=_end_if_late, daemon=True).start()


def _end_if_late() -> None:
    """A strategy in an endless loop never looks at the flag."""
    while not _stopping.value:
        time.sleep(0.2)
    time.sleep(_SECONDS_TO_STOP)
    os._exit(1)


class _NotCompiledError(Exception):
    pass


def _load_without_compiling(player: SurveyPlayer) -> bool:
    """Asking the workers spares the survey's own process the second that Numba takes to load."""

    def refuse() -> None:
        raise _NotCompiledError

    try:
        player.warm_up(refuse)
    except _NotCompiledError:
        return False
    return True


def _play(subject: Subject, deals: list[int]) -> list[bytes]:
    return play_batch(subject, deals, lambda: _stopping.value)
