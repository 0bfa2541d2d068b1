"""What the rules raise. Every message is fit to show to a player."""

from collections.abc import Iterator
from contextlib import contextmanager

from twodeck.words.findings import Finding, as_finding
from twodeck.words.game_files import AtLine


class InputError(ValueError):
    """A card, move, deal number, house rule or game file that cannot be accepted.

    Its message is in English, and its `finding` can be said in the player's language. A cause that
    never reaches the page may be a plain string.
    """

    def __init__(self, cause: Finding | str) -> None:
        super().__init__(str(cause))
        self.finding = as_finding(cause)


class IllegalMoveError(InputError):
    """A move that breaks a rule. The message names the rule."""


class UnknownCardError(InputError):
    """A legal move that cannot be played, since the order of the stock is not known."""


class GameFileError(InputError):
    """A fault in a game file, with its `line` (from 1) unless it is of the file as a whole."""

    def __init__(self, cause: Finding | str, line: int | None = None) -> None:
        super().__init__(cause if line is None else AtLine(line, as_finding(cause)))
        self.cause = str(cause)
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
    """`no cell`, `1 cell` or `2 cells`, for the command line. It is right only in English."""
    return f"{number or 'no'} {noun}{'s' if number > 1 else ''}"
