"""Prints for people. Whatever may hold a file's name or content goes through here."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TextIO

import typer

from twodeck.rules.errors import InputError
from twodeck.store.files import StoreError

OUTPUT_FAILED = 1
BAD_INPUT = 2

_CANNOT_WRITE = (errno.EBADF, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.ENOSPC, errno.EPIPE)
_SUITS_AS_LETTERS = str.maketrans("♣♠♥♦", "CSHD")


def printable(line: str, encoding: str) -> str:
    """One line that a terminal will show and not obey, with letters for suits that it lacks."""
    line = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)
    try:
        line.encode(encoding)
    except UnicodeEncodeError:
        plain = line.translate(_SUITS_AS_LETTERS)
        return plain.encode(encoding, "backslashreplace").decode(encoding)
    return line


def say(*lines: str) -> None:
    typer.echo("\n".join(printable(line, sys.stdout.encoding) for line in lines))


def print_qr_code(link: str) -> None:
    """In half blocks, which fit a terminal of 24 rows, where the console has them."""
    import segno

    code, blocks = io.StringIO(), "▀▄█"
    compact = printable(blocks, sys.stdout.encoding) == blocks
    segno.make_qr(link).terminal(code, border=2, compact=compact)
    for row in code.getvalue().splitlines():
        # The blocks are the light squares, so a light theme would invert the code.
        typer.secho(row, fg="bright_white", bg="black", color=None if compact else True)


def complain(cause: object) -> None:
    try:
        typer.echo(printable(f"twodeck: {cause}", sys.stderr.encoding), err=True)
    except OSError:
        # There is nowhere to say so, and the answer may still get through.
        _discard(sys.stderr)


@cache
def announce_compiling() -> None:
    """Said once, though the hints and the solver compile apart."""
    complain("compiling the solver; this happens only once")


@contextmanager
def refusing_bad_input() -> Iterator[None]:
    """End the command with the cause, and no traceback, if its input is bad."""
    try:
        yield
    except (InputError, StoreError) as error:
        complain(error)
        raise typer.Exit(BAD_INPUT) from None


@contextmanager
def guarding_streams() -> Iterator[None]:
    """Treat a closed standard stream as the null device, and end with the cause on a full one."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except OSError as error:
        if error.errno not in _CANNOT_WRITE or error.filename:
            raise
        _discard(sys.stdout)
        complain(f"cannot write the output: {error.strerror}")
        sys.exit(OUTPUT_FAILED)


def _discard(stream: TextIO) -> None:
    """Python would fail again as it exits, when it flushes what the stream still holds."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
