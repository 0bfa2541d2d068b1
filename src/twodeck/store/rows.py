"""An attempt as the database holds it, and whether that can still be read."""

import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from twodeck.deals.catalogue import LEVELS
from twodeck.play.attempt import Attempt, Line, line_of
from twodeck.rules.game_file import playable, read
from twodeck.rules.moves import Move
from twodeck.rules.position import Position

# The condition that a row of `attempts` holds what it should. One that does not is left out of
# every list, so that it costs no other game. The cards and moves are checked by playing them.
IS_SOUND = f"""(
    typeof(rules) = 'text' AND typeof(start) = 'text'
    AND typeof(given) = 'integer' AND typeof(cursor) = 'integer' AND typeof(clock_ms) = 'integer'
    AND strict IN (0, 1) AND first IN (0, 1) AND handed_over IN (0, 1)
    AND (deal IS NULL OR typeof(deal) = 'text' AND deal GLOB '[1-9]*' AND deal NOT GLOB '*[^0-9]*')
    AND (level IS NULL OR level IN {LEVELS})
    AND (day IS NULL OR day IS date(day))
    AND (result IS NULL OR typeof(ended_at) = 'text' AND julianday(ended_at) IS NOT NULL)
    AND typeof(help) = 'text' AND help GLOB '{{*' AND json_valid(help)
)"""


class StoredMove(NamedTuple):
    line: str
    number: int
    move: str
    automatic: int


class Stored(NamedTuple):
    """A row of `attempts`, and its rows of `moves` in order."""

    row: Mapping[str, Any]
    moves: list[StoredMove]


def attempt_of(stored: Stored) -> Attempt | None:
    """The attempt in a sound row, or None if its cards or moves are damaged."""
    row, moves = stored
    try:
        start = playable(read(row["start"])).start
        attempt = Attempt(
            start=start,
            deal=row["deal"] and int(row["deal"]),
            level=row["level"],
            day=row["day"],
            strict=bool(row["strict"]),
            line=_line(start, moves, "played"),
            cursor=row["cursor"],
            given=row["given"],
            handed_over=bool(row["handed_over"]),
            bookmark=_line(start, moves, "bookmark") if row["bookmarked"] else None,
            help=dict(help_of(row["help"])),
            begun=row["began_at"] is not None,
            result=row["result"],
        )
    except ValueError:
        return None
    is_whole = start.game == row["game"] and 0 <= attempt.cursor <= len(attempt.line)
    return attempt if is_whole else None


@lru_cache(maxsize=1024)
def help_of(text: str) -> Mapping[str, int]:
    return {kind: uses if isinstance(uses, int) else 1 for kind, uses in json.loads(text).items()}


def _line(start: Position, moves: Iterable[StoredMove], name: str) -> Line:
    ours = [move for move in moves if move.line == name]
    if [move.number for move in ours] != list(range(1, len(ours) + 1)):
        raise ValueError("a move is missing")
    # The first is the player's own, which is where undo stops.
    steps = (
        (Move.parse(str(each.move)), each.number > 1 and bool(each.automatic)) for each in ours
    )
    return line_of(start, steps)
