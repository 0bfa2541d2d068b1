"""Lists of games. They go by when each ended, since a restore adds old games after new ones."""

from contextlib import suppress

from twodeck.record.statistics import Summary
from twodeck.rules.house_rules import Game
from twodeck.store.attempts import DamagedAttemptError, load_attempt
from twodeck.store.database import Transaction
from twodeck.store.rows import IS_SOUND, help_of


def games_begun(sql: Transaction, game: Game) -> list[Summary]:
    """Oldest first."""
    return _summaries(sql, "TRUE", "ORDER BY julianday(ended_at), id", game)


def daily_games(sql: Transaction, game: Game) -> list[Summary]:
    return _summaries(sql, "day IS NOT NULL", "", game)


def finished_games(sql: Transaction, game: Game, count: int, before: int = 0) -> list[Summary]:
    """The newest games, from those with an id below `before` if that is given."""
    order = "ORDER BY julianday(ended_at) DESC, id DESC LIMIT ?"
    return _summaries(sql, "result IS NOT NULL AND id < ?", order, game, before or 2**62, count)


def waiting_games(sql: Transaction, game: Game) -> list[Summary]:
    """The games in progress that a restore brought while another had the table, newest first."""
    is_waiting = "result IS NULL AND id NOT IN (SELECT attempt FROM tables)"
    readable = []
    for summary in _summaries(sql, is_waiting, "ORDER BY began_at DESC", game):
        with suppress(DamagedAttemptError):
            load_attempt(sql, summary.id)
            readable.append(summary)
    return readable


def deals_played(sql: Transaction, game: Game) -> set[int]:
    rows = sql.execute("SELECT CAST(deal AS INTEGER) FROM attempts WHERE game = ?", (game,))
    return {deal for (deal,) in rows}


def _summaries(sql: Transaction, condition: str, order: str, *values: object) -> list[Summary]:
    # The check for damage is the dearest condition, so it comes last.
    rows = sql.execute(
        "SELECT id, deal, rules, level, day, strict, first, given, handed_over, result, ended_at,"
        " cursor, clock_ms, help FROM attempts"
        f" WHERE +game = ? AND began_at IS NOT NULL AND {condition} AND {IS_SOUND} {order}",
        values,
    )
    rows.row_factory = None
    return [Summary._make((*row[:-1], tuple(help_of(row[-1])))) for row in rows]
