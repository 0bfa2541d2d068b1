"""A try at a puzzle or a slip: an attempt that travels as text, and is no part of the history."""

from twodeck.play.attempt import Attempt, line_from
from twodeck.rules.errors import InputError
from twodeck.rules.position import Position
from twodeck.words import refusals

# Each request replays the whole try.
LONGEST_TRY = 600


def try_from(start: Position, text: str, cursor: int | None = None) -> Attempt:
    """The try that has this `line_text`, with the moves from the `cursor` on undone."""
    words = text.split()
    cursor = len(words) if cursor is None else cursor
    if not 0 <= cursor <= len(words) <= LONGEST_TRY:
        raise InputError(refusals.NOT_THIS_TRY)
    return Attempt(start=start, deal=None, line=line_from(start, text), cursor=cursor)
