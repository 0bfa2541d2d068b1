"""Ends the server in good order, however it is told to stop."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress

# Closing the terminal, `kill`, and Ctrl-Break on Windows.
_WAYS_TO_STOP = ("SIGHUP", "SIGTERM", "SIGBREAK")


@contextmanager
def until_stopped() -> Iterator[None]:
    """Treat each as Ctrl-C, so that the database is closed, which makes its one file whole."""
    for name in _WAYS_TO_STOP:
        number = getattr(signal, name, None)
        # One that is ignored, as under nohup, stays so.
        if number and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda *_: signal.raise_signal(signal.SIGINT))
    # A shell's background job ignores Ctrl-C, and would then ignore them all.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        yield
