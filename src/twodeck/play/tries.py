"""A try at a puzzle or a slip: an attempt that travels as text, and is no part of the history."""

from twodeck.play.attempt import Attempt, Line, line_of
from twodeck.rules.errors import InputError
from twodeck.rules.moves import Move
from twodeck.rules.position import Position

# Each request replays the whole try.
LONGEST_TRY = 600
_AUTOMATIC = "*"


def line_text(line: Line) -> str:
    return " ".join(f"{step.move}{_AUTOMATIC * step.automatic}" for step in line)


def try_from(start: Position, text: str, cursor: int | None = None) -> Attempt:
    """The try that has this `line_text`, with the moves from the `cursor` on undone."""
    words = text.split()
    cursor = len(words) if cursor is None else cursor
    if not 0 <= cursor <= len(words) <= LONGEST_TRY:
        raise InputError("Those are not the moves of this try. Start it again.")
    # The first is the player's own, which is where undo stops.
    moves = (
        (Move.parse(word.removesuffix(_AUTOMATIC)), index > 0 and word.endswith(_AUTOMATIC))
        for index, word in enumerate(words)
    )
    return Attempt(start=start, deal=None, line=line_of(start, moves), cursor=cursor)
