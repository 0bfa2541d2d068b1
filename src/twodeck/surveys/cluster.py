"""Workers on a Dask cluster. Its scheduler gives the batches of a lost worker to another."""

import logging
import pickle
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from functools import partial
from importlib import metadata
from time import monotonic

from distributed import Client, KilledWorker

from twodeck.rules.errors import InputError, quoted
from twodeck.surveys.batches import Workers, WorkersError, play_batch
from twodeck.surveys.lines import VERSION, Subject
from twodeck.surveys.players import SurveyPlayer

_RECOUNT_SECONDS = 2


@contextmanager
def cluster_workers(
    address: str,
    player: SurveyPlayer,
    jobs: int | None,
    on_compile: Callable[[], None],
    on_idle: Callable[[], None],
) -> Iterator[Workers]:
    """Use at most `jobs` threads of a cluster. `on_idle` is called when it is left with none."""
    try:
        client = Client(address, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise InputError(f"no Dask scheduler answers at {quoted(address)}: {error}") from None
    with _without_logging(), client:
        # Workers that share this installation then find the kernels cached.
        player.warm_up(on_compile)
        try:
            yield _Cluster(client, jobs, on_idle)
        except KilledWorker:
            raise WorkersError("one batch of deals has killed several workers") from None
        except ImportError as error:
            raise WorkersError(f"a Dask worker lacks this version of twodeck ({error})") from None
        except (CancelledError, OSError):
            raise WorkersError("the connection to the Dask scheduler was lost") from None


@contextmanager
def _without_logging() -> Iterator[None]:
    """Dask and Tornado log tracebacks for failures that they also raise, and that we explain."""
    logging.disable(logging.ERROR)
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)


class _Cluster:
    def __init__(self, client: Client, jobs: int | None, on_idle: Callable[[], None]) -> None:
        self._client = client
        self._executor = client.get_executor(pure=False)  # type: ignore[no-untyped-call]
        self._jobs = jobs
        self._on_idle = on_idle
        self._threads: int | None = None
        self._recount_at = monotonic()

    def capacity(self) -> int:
        if monotonic() >= self._recount_at:
            self._recount_at = monotonic() + _RECOUNT_SECONDS
            threads = sum(self._client.nthreads().values())  # type: ignore[no-untyped-call]
            if threads == 0 and self._threads != 0:
                self._on_idle()
            self._threads = threads
        # Never none: an adaptive cluster starts workers only when tasks are waiting.
        return self._jobs or 2 * (self._threads or 1)

    def submit(self, subject: Subject, deals: list[int]) -> Future[list[bytes]]:
        batch, ours = pickle.dumps(partial(play_batch, subject, deals)), VERSION

        # Unpickled inside the task, by a local function since that travels whole. So the scheduler
        # needs no twodeck, and a worker without ours gives an error instead of a wait or its lines.
        def play() -> object:
            if (theirs := metadata.version("twodeck")) != ours:
                raise ImportError(f"it has {theirs}, not {ours}")
            return pickle.loads(batch)()

        future: Future[list[bytes]] = self._executor.submit(play)
        return future
