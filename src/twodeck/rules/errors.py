"""What the rules raise. Every message is fit to show to a player."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from twodeck.words.findings import Finding


class InputError(ValueError):
    """A card, move, deal number, house rule or game file that cannot be accepted."""

    @property
    def finding(self) -> Finding | str:
        """The cause, to be said in the player's language."""
        return cast(Finding | str, self.args[0])


class IllegalMoveError(InputError):
    """A move that breaks a rule. The message names the rule."""


class UnknownCardError(InputError):
    """A legal move that cannot be played, since the order of the stock is not known."""


class GameFileError(InputError):
    """A fault in a game file, with its `line` (from 1) unless it is of the file as a whole."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")
        self.cause = cause
        self.line = line


@contextmanager
def naming(file: object) -> Iterator[None]:
    """Turn bad input or a failure of the system, met inside, into bad input in this file."""
    try:
        yield
    except OSError as error:
        raise InputError(f"{file}: {error.strerror or error}") from None
    except InputError as error:
        raise InputError(f"{file}: {error}") from None


def quoted(word: str) -> str:
    """A user's word for a message: cut short, and with control characters escaped."""
    return repr(word if len(word) <= 30 else word[:30] + "...")


def counted(number: int, noun: str) -> str:
    """`no cell`, `1 cell` or `2 cells`."""
    return f"{number or 'no'} {noun}{'s' if number > 1 else ''}"
