"""Lists of games. They go by when each ended, since a restore adds old games after new ones."""

from contextlib import suppress

from twodeck.record.merging import Version
from twodeck.record.statistics import Summary
from twodeck.rules.house_rules import Game
from twodeck.store.attempts import DamagedAttemptError, load_attempt
from twodeck.store.copies import IS_SOUND, help_of, load_copy
from twodeck.store.deals import AS_BEGUN
from twodeck.store.files import Transaction

_AS_ENDED = f"julianday(ended_at), {AS_BEGUN}"
_NEWEST_FIRST = f"{_AS_ENDED.replace(',', ' DESC,')} DESC"


def every_game(sql: Transaction) -> list[Summary]:
    """Of all tables, as they began."""
    return _summaries(sql, "TRUE", f"ORDER BY {AS_BEGUN}", None)


def games_begun(sql: Transaction, game: Game) -> list[Summary]:
    """Those in progress, and then the rest from the oldest on."""
    return _summaries(sql, "TRUE", f"ORDER BY {_AS_ENDED}", game)


def daily_games(sql: Transaction, game: Game) -> list[Summary]:
    return _summaries(sql, "day IS NOT NULL", "", game)


def finished_games(sql: Transaction, game: Game, count: int) -> list[Summary]:
    """The newest."""
    return _summaries(sql, "result IS NOT NULL", f"ORDER BY {_NEWEST_FIRST} LIMIT ?", game, count)


def game_on_table(sql: Transaction, game: Game) -> list[Summary]:
    """The one, if it is in progress."""
    return _summaries(sql, "result IS NULL AND id IN (SELECT attempt FROM tables)", "", game)


def waiting_games(sql: Transaction, game: Game) -> list[Summary]:
    """The games in progress that a restore brought while another had the table, newest first."""
    is_waiting = "result IS NULL AND id NOT IN (SELECT attempt FROM tables)"
    readable = []
    for summary in _summaries(sql, is_waiting, f"ORDER BY {_NEWEST_FIRST}", game):
        with suppress(DamagedAttemptError):
            load_attempt(sql, summary.id)
            readable.append(summary)
    return readable


def other_lines(sql: Transaction, attempt: int) -> list[Version]:
    has_any = "SELECT 1 FROM attempts WHERE id = ? AND other_versions != '[]'"
    copy = sql.execute(has_any, (attempt,)).fetchone() and load_copy(sql, attempt)
    return copy.other_lines if copy else []


def deals_played(sql: Transaction, game: Game) -> set[int]:
    rows = sql.execute("SELECT CAST(deal AS INTEGER) FROM attempts WHERE game = ?", (game,))
    return {deal for (deal,) in rows}


def _summaries(
    sql: Transaction, condition: str, order: str, game: Game | None, *values: object
) -> list[Summary]:
    # The check for damage is the dearest condition, so it comes last.
    rows = sql.execute(
        "SELECT id, deal, rules, level, day, strict, first, given, handed_over, result, began_at,"
        " ended_at, cursor, clock_ms, help, watched FROM attempts"
        " WHERE game = coalesce(?, game)"
        f" AND began_at IS NOT NULL AND {condition} AND {IS_SOUND} {order}",
        (game, *values),
    )
    rows.row_factory = None
    return [Summary._make((*row[:-2], tuple(help_of(*row[-2:])))) for row in rows]
