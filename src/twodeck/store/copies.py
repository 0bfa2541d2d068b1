"""An attempt's rows as one value, a `Copy`, and whether they can still be read."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar
from zlib import crc32

import msgspec

from twodeck.deals.catalogue import LEVELS
from twodeck.play.attempt import AUTOMATIC, Attempt, line_from
from twodeck.record.merging import Beginning, Bookmark, Copy, Progress, Version
from twodeck.rules.game_file import playable, read
from twodeck.rules.games import GAMES
from twodeck.store.files import Transaction

T = TypeVar("T")

# The condition that a row of `attempts` holds what it should. One that does not is left out of
# every list, so that it costs no other game. The cards and moves are checked by playing them.
IS_SOUND = f"""(
    attempts.game IN {tuple(GAMES)} AND typeof(rules) = 'text' AND typeof(start) = 'text'
    AND typeof(given) = 'integer' AND typeof(cursor) = 'integer' AND typeof(clock_ms) = 'integer'
    AND typeof(played_at) = 'integer' AND typeof(bookmarked_at) = 'integer'
    AND strict IN (0, 1) AND first IN (0, 1) AND handed_over IN (0, 1)
    AND (deal IS NULL OR typeof(deal) = 'text' AND deal GLOB '[1-9]*' AND deal NOT GLOB '*[^0-9]*')
    AND (level IS NULL OR level IN {LEVELS})
    AND (day IS NULL OR day IS date(day, '+0 days') AND day >= '0001')
    AND (began_at IS NULL OR typeof(identity) = 'text' AND began_at GLOB '????-??-??T*')
    AND (result IS NULL OR typeof(ended_at) = 'text' AND julianday(ended_at) IS NOT NULL)
    AND typeof(help) = 'text' AND help GLOB '{{*' AND json_valid(help)
)"""


def load_copy(sql: Transaction, number: int) -> Copy | None:
    """None if the row is missing or is not sound."""
    row = sql.execute(
        "SELECT *, coalesce(julianday(ended_at), 0) AS ended_instant FROM attempts"
        f" WHERE id = ? AND {IS_SOUND}",
        (number,),
    ).fetchone()
    if row is None:
        return None
    version = version_of(row, _load_moves(sql, number, "played"))
    bookmark = row["bookmarked"] and (row["bookmarked_at"], _load_moves(sql, number, "bookmark"))
    return Copy(
        Beginning._make(row[name] for name in Beginning._fields),
        Progress._make((version, *(row[name] for name in Progress._fields[1:]))),
        Bookmark._make(bookmark) if bookmark else None,
        help_of(row["help"]),
        other_versions_of(row),
        superseded_of(row),
    )


def save_copy(sql: Transaction, copy: Copy, number: int | None = None) -> int:
    """Write it over the attempt of this number, or as a new one. It gives the number."""
    if number is None:
        number = sql.execute(
            "INSERT INTO attempts (game, rules, start, strict, given, first)"
            " VALUES ('', '', '', 0, 0, 0)"
        ).lastrowid
        assert number is not None
    version, bookmark = copy.progress.version, copy.bookmark or Bookmark(0, "")
    columns = copy.beginning._asdict() | copy.progress._asdict()
    del columns["version"], columns["ended_instant"]
    columns |= {
        "played_at": version.played_at,
        "branch": version.branch,
        "bookmarked": copy.bookmark is not None,
        "bookmarked_at": bookmark.set_at,
        "help": json.dumps(copy.help),
        "other_versions": json.dumps(sorted(copy.other_versions)),
        "superseded": json.dumps(copy.superseded),
        "first": 0,  # until its deal is settled
    }
    values = ", ".join(f"{name} = :{name}" for name in columns)
    sql.execute(f"UPDATE attempts SET {values} WHERE id = :id", {**columns, "id": number})
    save_moves(sql, number, "played", version.moves.split())
    save_moves(sql, number, "bookmark", bookmark.moves.split())
    return number


def save_moves(
    sql: Transaction, number: int, line: str, words: Iterable[str], kept: int = 0
) -> None:
    """Write the words of a `line_text` in place of all but the first `kept` moves of a line."""
    sql.execute(
        "DELETE FROM moves WHERE attempt = ? AND line = ? AND number > ?", (number, line, kept)
    )
    sql.executemany(
        "INSERT INTO moves VALUES (?, ?, ?, ?, ?)",
        (
            (number, line, index, word.removesuffix(AUTOMATIC), word.endswith(AUTOMATIC))
            for index, word in enumerate(words, kept + 1)
        ),
    )


def attempt_of(copy: Copy) -> Attempt | None:
    """None if its cards or moves are damaged."""
    beginning: Any = copy.beginning
    progress = copy.progress
    try:
        start = playable(read(beginning.start)).start
        attempt = Attempt(
            start=start,
            deal=beginning.deal and int(beginning.deal),
            level=beginning.level,
            day=beginning.day,
            strict=bool(beginning.strict),
            line=line_from(start, progress.version.moves),
            cursor=progress.cursor,
            given=beginning.given,
            handed_over=bool(progress.handed_over),
            bookmark=line_from(start, copy.bookmark.moves) if copy.bookmark else None,
            help=dict(copy.help),
            begun=beginning.began_at is not None,
            result=progress.result,
        )
    except ValueError:
        return None
    is_whole = start.game == beginning.game and 0 <= attempt.cursor <= len(attempt.line)
    return attempt if is_whole else None


def version_of(row: Any, moves: str) -> Version:
    """A game from before format 3 has no branch, so its moves name one, alike on every device."""
    return Version(row["played_at"], str(row["branch"] or crc32(moves.encode())), moves)


def other_versions_of(row: Any) -> frozenset[Version]:
    return _decoded(row["other_versions"], frozenset[Version], frozenset())


def superseded_of(row: Any) -> dict[str, int]:
    return _decoded(row["superseded"], dict[str, int], {})


@lru_cache(maxsize=1024)
def help_of(text: str, watched: object = False) -> Mapping[str, int]:
    """With `watched`, the solver's win counts as help even if another attempt was shown it."""
    uses = {kind: n if isinstance(n, int) else 1 for kind, n in json.loads(text).items()}
    return dict(sorted((({"solver": 1} if watched else {}) | uses).items()))


def _decoded(text: str, kind: type[T], if_damaged: T) -> T:
    with suppress(msgspec.DecodeError, TypeError):
        return msgspec.json.decode(text, type=kind)
    return if_damaged


def _load_moves(sql: Transaction, number: int, line: str) -> str:
    """As a `line_text`, which ends before any move that is missing."""
    rows = sql.execute(
        "SELECT number, move, automatic FROM moves WHERE attempt = ? AND line = ? ORDER BY number",
        (number, line),
    )
    rows.row_factory = None
    return " ".join(
        [
            f"{move}{AUTOMATIC}" if automatic else str(move)
            for place, (index, move, automatic) in enumerate(rows, 1)
            if index == place
        ]
    )
