"""The puzzles that are begun and those that are solved. Nothing here touches a game."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from typing import Any, NamedTuple

from twodeck.deals.puzzles import daily_puzzle
from twodeck.play.puzzles import Aids
from twodeck.rules.games import Game
from twodeck.store.database import Transaction

# What a row must hold. One that does not is passed over, here or in a backup.
_IS_SOUND = """typeof(game) = 'text' AND typeof(number) = 'integer'
    AND corrected IN (0, 1) AND hinted IN (0, 1)"""
_TRY_IS_SOUND = f"{_IS_SOUND} AND typeof(line) = 'text' AND typeof(cursor) = 'integer'"
_SOLVE_IS_SOUND = f"{_IS_SOUND} AND day = date(day, '+0 days') AND day >= '0001'"


class Try(NamedTuple):
    line: str = ""
    cursor: int = 0
    aids: Aids = Aids()


class Solve(NamedTuple):
    """`day` is by the player's own calendar. A puzzle can be solved again on another."""

    number: int
    day: date
    aids: Aids


def load_try(sql: Transaction, game: Game, number: int) -> Try:
    row = sql.execute(
        f"SELECT * FROM puzzle_tries WHERE game = ? AND number = ? AND {_TRY_IS_SOUND}",
        (game, number),
    ).fetchone()
    return Try(row["line"], row["cursor"], _aids(row)) if row else Try()


def save_try(sql: Transaction, game: Game, number: int, begun: Try) -> None:
    now = datetime.now().astimezone().isoformat(timespec="milliseconds")
    sql.execute(
        "INSERT OR REPLACE INTO puzzle_tries VALUES (?, ?, ?, ?, ?, ?, ?)",
        (game, number, begun.line, begun.cursor, *begun.aids, now),
    )


def note_aid(sql: Transaction, game: Game, number: int, **given: bool) -> None:
    before = load_try(sql, game, number)
    if (aids := before.aids._replace(**given)) != before.aids:
        save_try(sql, game, number, before._replace(aids=aids))


def begun_puzzles(sql: Transaction, game: Game) -> list[int]:
    """The one that was played last comes first."""
    rows = sql.execute(
        f"SELECT number FROM puzzle_tries WHERE game = ? AND {_TRY_IS_SOUND}"
        " ORDER BY julianday(played_at) DESC",
        (game,),
    )
    return [number for (number,) in rows]


def note_solved(sql: Transaction, game: Game, number: int, day: date) -> Aids:
    """End the try, so that the puzzle opens afresh. It gives the aids that the try had."""
    aids = load_try(sql, game, number).aids
    sql.execute("DELETE FROM puzzle_tries WHERE game = ? AND number = ?", (game, number))
    sql.execute(
        "INSERT OR IGNORE INTO puzzle_solves VALUES (?, ?, ?, ?, ?)",
        (game, number, day.isoformat(), *aids),
    )
    return aids


def solves(sql: Transaction, game: Game) -> list[Solve]:
    """The earliest comes first."""
    rows = sql.execute(
        f"SELECT * FROM puzzle_solves WHERE game = ? AND {_SOLVE_IS_SOUND} ORDER BY day", (game,)
    )
    return [Solve(row["number"], date.fromisoformat(row["day"]), _aids(row)) for row in rows]


def daily_puzzle_days(sql: Transaction, game: Game) -> list[date]:
    """The days whose own puzzle was solved on the day, in order."""
    return [each.day for each in solves(sql, game) if each.number == daily_puzzle(each.day)]


def add_solves(sql: Transaction, rows: Iterable[Sequence[Any]]) -> int:
    """Take those of a backup that are not here yet, and give their number."""
    return sql.executemany(
        "INSERT OR IGNORE INTO puzzle_solves SELECT * FROM"
        " (SELECT ? AS game, ? AS number, ? AS day, ? AS corrected, ? AS hinted)"
        f" WHERE {_SOLVE_IS_SOUND}",
        rows,
    ).rowcount


def add_tries(sql: Transaction, rows: Iterable[Sequence[Any]]) -> None:
    """Take a backup's tries at puzzles that are neither begun nor solved here."""
    sql.executemany(
        "INSERT OR IGNORE INTO puzzle_tries SELECT * FROM (SELECT ? AS game, ? AS number,"
        " ? AS line, ? AS cursor, ? AS corrected, ? AS hinted, ? AS played_at)"
        f" WHERE {_TRY_IS_SOUND}"
        " AND (game, number) NOT IN (SELECT game, number FROM puzzle_solves)",
        rows,
    )


def _aids(row: Any) -> Aids:
    return Aids(bool(row["corrected"]), bool(row["hinted"]))
