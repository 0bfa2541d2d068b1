"""Saves and loads attempts. Each function works inside the caller's transaction."""

import json
from collections.abc import Iterable
from datetime import datetime

from twodeck.play.attempt import Attempt, Line, shared_steps
from twodeck.rules.deals import deal
from twodeck.rules.errors import InputError
from twodeck.rules.game_file import write
from twodeck.store.database import Transaction
from twodeck.store.rows import IS_SOUND, Stored, StoredMove, attempt_of


class DamagedAttemptError(InputError):
    def __init__(self) -> None:
        super().__init__(
            "The moves of that game are damaged. To mend it, pick Restore from the menu, "
            "and choose a backup that has it."
        )


def add_attempt(sql: Transaction, attempt: Attempt) -> int:
    start = attempt.start
    number = sql.execute(
        "INSERT INTO attempts (game, rules, deal, level, day, start, strict, given, first)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, 0, 0)",
        (
            start.game,
            str(start.rules),
            attempt.deal and str(attempt.deal),
            attempt.level,
            attempt.day,
            write(start),
            attempt.strict,
        ),
    ).lastrowid
    assert number is not None
    update_attempt(sql, number, attempt.again(), attempt)
    return number


def update_attempt(sql: Transaction, number: int, before: Attempt, after: Attempt) -> None:
    """Write only the moves that changed, so that a long game saves as fast as a short one."""
    _update_line(sql, number, "played", before.line, after.line)
    _update_line(sql, number, "bookmark", before.bookmark or (), after.bookmark or ())
    # Local time with its offset keeps both the instant and the player's own date.
    now = datetime.now().astimezone()
    if after.begun and not before.begun:
        start = after.start
        is_first = not was_begun(sql, start.game, str(start.rules), after.deal)
        # To the microsecond, since this is how a restore knows a game that it has met.
        sql.execute(
            "UPDATE attempts SET began_at = ?, first = ? WHERE id = ?",
            (now.isoformat(timespec="microseconds"), is_first, number),
        )
    sql.execute(
        "UPDATE attempts SET cursor = ?, given = ?, handed_over = ?, bookmarked = ?, help = ?,"
        " result = ?, ended_at = coalesce(ended_at, ?) WHERE id = ?",
        (
            after.cursor,
            after.given,
            after.handed_over,
            after.bookmark is not None,
            json.dumps(after.help),
            after.result,
            now.isoformat(timespec="seconds") if after.result else None,
            number,
        ),
    )


def delete_attempt(sql: Transaction, number: int) -> None:
    sql.execute("DELETE FROM attempts WHERE id = ?", (number,))


def advance_clock(sql: Transaction, number: int, clock_ms: int) -> None:
    """A clock only goes forward, and only in a game in progress, so a late report is harmless."""
    sql.execute(
        "UPDATE attempts SET clock_ms = :clock WHERE id = :id AND clock_ms < :clock"
        " AND began_at IS NOT NULL AND result IS NULL",
        {"id": number, "clock": clock_ms},
    )


def note_help(sql: Transaction, number: int, kind: str) -> None:
    """Help with a game that is already over cannot have helped, but may help with the next."""
    sql.execute(
        "UPDATE attempts SET help = json_set(help, :at, coalesce(json_extract(help, :at), 0) + 1)"
        f" WHERE id = :id AND result IS NULL AND {IS_SOUND}",
        {"id": number, "at": f"$.{kind}"},
    )
    if kind == "solver":
        note_watched(sql, number)


def note_watched(sql: Transaction, number: int) -> None:
    sql.execute(
        "INSERT OR IGNORE INTO watched SELECT game, deal, rules FROM attempts WHERE id = ?",
        (number,),
    )


def was_watched(sql: Transaction, game: str, rules: str, number: int | None) -> bool:
    """Whether the solver has shown a win of this deal."""
    rows = sql.execute("SELECT rules FROM watched WHERE game = ? AND deal = ?", (game, str(number)))
    return _deals_the_same(game, rules, number, (other for (other,) in rows))


def was_begun(sql: Transaction, game: str, rules: str, number: int | None) -> bool:
    """Whether there has been an attempt at this deal."""
    rows = sql.execute(
        "SELECT DISTINCT rules FROM attempts WHERE game = ? AND deal = ? AND began_at IS NOT NULL",
        (game, str(number)),
    )
    return _deals_the_same(game, rules, number, (other for (other,) in rows))


def load_attempt(sql: Transaction, number: int) -> Attempt:
    stored = load_stored(sql, number)
    if attempt := attempt_of(stored) if stored.row["is_sound"] else None:
        return attempt
    raise DamagedAttemptError


def load_stored(sql: Transaction, number: int) -> Stored:
    row = sql.execute(
        f"SELECT *, {IS_SOUND} AS is_sound FROM attempts WHERE id = ?", (number,)
    ).fetchone()
    if row is None:
        raise InputError("That game is no longer in the history.")
    moves = sql.execute(
        "SELECT line, number, move, automatic FROM moves WHERE attempt = ? ORDER BY line, number",
        (number,),
    )
    return Stored(dict(row), [*map(StoredMove._make, moves)])


def _deals_the_same(game: str, rules: str, number: int | None, others: Iterable[str]) -> bool:
    """Whether a number gives the same columns under any of these other house rules."""
    for other in others:
        try:
            if other == rules or (
                deal(game, str(number), other).columns == deal(game, str(number), rules).columns
            ):
                return True
        except InputError:  # a damaged row
            continue
    return False


def _update_line(sql: Transaction, number: int, name: str, before: Line, after: Line) -> None:
    if after is before:
        return
    kept = shared_steps(before, after)
    sql.execute(
        "DELETE FROM moves WHERE attempt = ? AND line = ? AND number > ?", (number, name, kept)
    )
    sql.executemany(
        "INSERT INTO moves VALUES (?, ?, ?, ?, ?)",
        (
            (number, name, index, str(step.move), step.automatic)
            for index, step in enumerate(after[kept:], kept + 1)
        ),
    )
