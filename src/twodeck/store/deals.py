"""What depends on all the attempts at a deal: which was first, and which followed a watched win.

Both are worked out again after each change, so they do not depend on the order in which a record
learned of its games.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime

from twodeck.rules.deals import deal
from twodeck.rules.errors import InputError
from twodeck.store.files import Transaction

# An order of attempts that is the same on every device.
AS_BEGUN = "julianday(began_at), began_at, identity"


def note_watched(sql: Transaction, attempt: int, now: datetime) -> None:
    """Note that the solver has shown a win of this attempt's deal."""
    rows = sql.execute(
        "SELECT game, deal, rules, ? FROM attempts WHERE id = ?", (now.isoformat(), attempt)
    )
    add_watched(sql, rows.fetchall())


def add_watched(sql: Transaction, rows: Sequence[Sequence[str]]) -> None:
    """Take rows of `watched`. Of two times for one deal, the earlier is kept."""
    sql.executemany(
        "INSERT OR IGNORE INTO watched VALUES (?, ?, ?, ?) ON CONFLICT (game, deal, rules)"
        " DO UPDATE SET watched_at = excluded.watched_at"
        " WHERE julianday(excluded.watched_at) < coalesce(julianday(watched_at), 1e9)",
        rows,
    )
    for game, number, *_ in rows:
        settle(sql, game, number)


def was_watched(sql: Transaction, game: str, rules: str, number: int | None) -> bool:
    rows = sql.execute("SELECT rules FROM watched WHERE game = ? AND deal = ?", (game, str(number)))
    return _deals_the_same(game, str(number), rules, [other for (other,) in rows])


def settle(sql: Transaction, game: str, number: str | None) -> None:
    """Set `first` and `watched` in each attempt at this deal."""
    where = "WHERE game = ? AND deal = ? AND typeof(rules) = 'text'"
    watches = sql.execute(
        f"SELECT rules, julianday(watched_at) AS at FROM watched {where} AND at IS NOT NULL",
        (game, number),
    ).fetchall()
    attempts = sql.execute(
        f"SELECT id, rules, julianday(ended_at), first, watched FROM attempts {where}"
        f" AND began_at IS NOT NULL ORDER BY {AS_BEGUN}",
        (game, number),
    ).fetchall()
    earlier: set[str] = set()
    for attempt, rules, ended, *before in attempts:
        in_time = [other for other, at in watches if ended is None or at < ended]
        is_first = not _deals_the_same(game, number, rules, earlier)
        is_watched = _deals_the_same(game, number, rules, in_time)
        if before != [is_first, is_watched]:
            sql.execute(
                "UPDATE attempts SET first = ?, watched = ? WHERE id = ?",
                (is_first, is_watched, attempt),
            )
        earlier.add(rules)


def _deals_the_same(game: str, number: str | None, rules: str, others: Iterable[str]) -> bool:
    """Whether a number gives the same columns under any of these other house rules."""
    for other in others:
        with suppress(InputError):  # a damaged row
            if other == rules or (
                deal(game, str(number), other).columns == deal(game, str(number), rules).columns
            ):
                return True
    return False
