"""How a game stands against the player's bests at its kind of game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from twodeck.record.statistics import Summary, counted, kind_of, tallies
from twodeck.rules.games import Game

Best = Literal["time", "moves", "streak"]


@dataclass(frozen=True)
class Bests:
    """The bests with this game counted, and those that it has `beaten`."""

    seconds: int | None
    moves: int | None
    streak: int
    is_first_win: bool
    beaten: list[Best]


def bests(game: Game, begun: Sequence[Summary], attempt: int) -> Bests | None:
    """`begun` is oldest first. There are none for an attempt that the player has not moved in."""
    this = next((each for each in begun if each.id == attempt), None)
    if this is None:
        return None
    alike = [each for each in counted(begun) if kind_of(each) == kind_of(this)]
    now = tallies(game, alike)[0]
    before = tallies(game, [each for each in alike if each is not this])[0]
    changes: dict[Best, bool] = {
        "time": before.best_seconds not in (None, now.best_seconds),
        "moves": before.fewest_moves not in (None, now.fewest_moves),
        "streak": now.best_streak > before.best_streak > 0,
    }
    beaten = [best for best, is_beaten in changes.items() if is_beaten]
    is_first_win = now.won > before.won == 0
    return Bests(now.best_seconds, now.fewest_moves, now.best_streak, is_first_win, beaten)
