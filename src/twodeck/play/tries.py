"""A try at a puzzle or a slip: an attempt that travels as text, and is no part of the history."""

from twodeck.play.attempt import Attempt, line_from
from twodeck.rules.errors import InputError
from twodeck.rules.position import Position

# Each request replays the whole try.
LONGEST_TRY = 600


def try_from(start: Position, text: str, cursor: int | None = None) -> Attempt:
    """The try that has this `line_text`, with the moves from the `cursor` on undone."""
    words = text.split()
    cursor = len(words) if cursor is None else cursor
    if not 0 <= cursor <= len(words) <= LONGEST_TRY:
        raise InputError("Those are not the moves of this try. Start it again.")
    return Attempt(start=start, deal=None, line=line_from(start, text), cursor=cursor)
