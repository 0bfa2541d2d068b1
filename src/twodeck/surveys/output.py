"""Keeps what a strategy prints out of standard output, which holds the survey's summary."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress

_STDOUT = 1


def send_output_to_errors() -> None:
    """Redirect the descriptor itself, since C code and child processes write straight to it."""
    errors = sys.__stderr__.fileno() if sys.__stderr__ else os.open(os.devnull, os.O_WRONLY)
    os.dup2(errors, _STDOUT)
    sys.stdout = sys.stderr


@contextmanager
def output_sent_to_errors() -> Iterator[None]:
    _flush()
    original = os.dup(_STDOUT)
    try:
        with redirect_stdout(sys.stderr):
            send_output_to_errors()
            yield
    finally:
        _flush()
        os.dup2(original, _STDOUT)
        os.close(original)


def _flush() -> None:
    """Empty Python's buffer and C's, so that nothing in them goes to the wrong place later."""
    with suppress(OSError, ValueError):
        if sys.__stdout__:
            sys.__stdout__.flush()
    with suppress(OSError, TypeError):  # Windows has no one C library for the process.
        ctypes.CDLL(None).fflush(None)
