"""The player's record, worked out from the finished attempts."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import accumulate
from sqlite3 import Connection
from typing import NamedTuple

from twodeck.deals.catalogue import LEVELS
from twodeck.rules.house_rules import Game

_LEVEL_ORDER = ("all", *LEVELS, "daily", "any")
_CHART_POINTS = 120


@dataclass
class Tally:
    """One game at one level under one set of house rules, or at `all` levels under any."""

    game: Game
    level: str
    rules: str
    played: int = 0
    won: int = 0
    unaided: int = 0
    streak: int = 0
    best_streak: int = 0
    best_seconds: int | None = None
    best_unaided_seconds: int | None = None
    fewest_moves: int | None = None
    fewest_unaided_moves: int | None = None


class Outcome(NamedTuple):
    level: str
    rules: str
    won: bool
    unaided: bool
    first: bool
    played_alone: bool
    seconds: int
    moves: int
    ended_on: str


def outcomes(sql: Connection, game: Game) -> list[Outcome]:
    """The attempts that count, oldest first. One from a file with no deal number does not."""
    rows = sql.execute(
        "SELECT CASE WHEN day IS NULL THEN coalesce(level, 'any') ELSE 'daily' END,"
        " rules, result = 'won',"
        " help = '{}' AND given = 0, first, given = 0 AND help NOT LIKE '%solver%',"
        " clock_ms / 1000, cursor, substr(ended_at, 1, 10) FROM attempts"
        " WHERE game = ? AND result IS NOT NULL AND deal IS NOT NULL ORDER BY id",
        (game,),
    )
    rows.row_factory = None
    return list(map(Outcome._make, rows))


def tallies(game: Game, played: list[Outcome]) -> list[Tally]:
    """The game's total, and then each level and set of house rules that has been played."""
    groups: defaultdict[tuple[str, str], list[Outcome]] = defaultdict(list, {("all", ""): played})
    for outcome in played:
        groups[outcome.level, outcome.rules].append(outcome)
    found = [_tally(game, level, rules, group) for (level, rules), group in groups.items()]
    return sorted(found, key=lambda tally: (tally.rules, _LEVEL_ORDER.index(tally.level)))


def _tally(game: Game, level: str, rules: str, played: list[Outcome]) -> Tally:
    wins = [outcome for outcome in played if outcome.won]
    unaided = [win for win in wins if win.unaided]
    # Moves that came from a file or from the solver took the player no time.
    alone = [win for win in wins if win.played_alone]
    streaks = "".join(["W" if each.won else "-" for each in played if each.first]).split("-")
    return Tally(
        game,
        level,
        rules,
        played=len(played),
        won=len(wins),
        unaided=len(unaided),
        streak=len(streaks[-1]),
        best_streak=max(map(len, streaks)),
        best_seconds=min([win.seconds for win in alone], default=None),
        best_unaided_seconds=min([win.seconds for win in unaided], default=None),
        fewest_moves=min([win.moves for win in alone], default=None),
        fewest_unaided_moves=min([win.moves for win in unaided], default=None),
    )


class Trend(NamedTuple):
    """The share won of the last `window` games, as it stood after some of the games."""

    window: int
    points: list[tuple[str, float]]


def trend(played: list[Outcome]) -> Trend:
    window = max(10, len(played) // 20)
    wins = [0, *accumulate(outcome.won for outcome in played)]
    counts = range(len(played), 0, -(len(played) // _CHART_POINTS + 1))
    return Trend(
        window,
        [
            (played[n - 1].ended_on, (wins[n] - wins[max(0, n - window)]) / min(n, window))
            for n in reversed(counts)
        ],
    )


def daily_results(sql: Connection, game: Game) -> dict[str, bool]:
    """For each day whose deal has been begun, whether it has been won."""
    rows = sql.execute(
        "SELECT day, max(result IS 'won') FROM attempts"
        " WHERE game = ? AND day IS NOT NULL AND began_at IS NOT NULL GROUP BY day",
        (game,),
    )
    return {day: bool(won) for day, won in rows}
