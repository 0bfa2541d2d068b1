"""Who plays a survey's deals, and what each writes about a deal."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from time import perf_counter
from typing import Any, ClassVar, Literal, Protocol

from twodeck import solver
from twodeck.coach import hints
from twodeck.rules.errors import InputError, quoted
from twodeck.rules.position import Position

Outcome = Literal["won", "lost", "unknown"]


class Player(Protocol):
    """A player is pickled for the workers, so it holds only its settings."""

    name: ClassVar[str]
    # What the share of won deals is called.
    measure: ClassVar[str]

    def warm_up(self, on_compile: Callable[[], None]) -> None:
        """Load what `play` needs. If it must be compiled, call `on_compile`, which may raise."""

    def play(self, start: Position, cancel: Callable[[], bool]) -> dict[str, object]:
        """The player's keys of a deal's line, `moves` and `seconds` among them.

        Once `cancel` is true it returns soon, and what it returns is dropped.
        """

    def outcome(self, line: Mapping[str, Any]) -> Outcome:
        """How the deal of a line ended. Raises KeyError if the line does not say."""


_OUTCOMES: dict[solver.Verdict, Outcome] = {
    "winnable": "won",
    "unwinnable": "lost",
    "unknown": "unknown",
}


@dataclass(frozen=True)
class Solver:
    """Sees every card, and searches each deal for at most `seconds`."""

    seconds: float
    name: ClassVar[str] = "solver"
    measure: ClassVar[str] = "winnable"

    def warm_up(self, on_compile: Callable[[], None]) -> None:
        solver.warm_up(on_compile)

    def play(self, start: Position, cancel: Callable[[], bool]) -> dict[str, object]:
        solution = solver.solve(start, seconds=self.seconds, cancel=cancel, tidy=False)
        return {
            "verdict": solution.verdict,
            "seconds": round(solution.seconds, 6),
            "budget": self.seconds,
            "positions": solution.positions,
            "reason": solution.reason,
            "moves": [str(move) for move in solution.moves],
        }

    def outcome(self, line: Mapping[str, Any]) -> Outcome:
        return _OUTCOMES[line["verdict"]]


@dataclass(frozen=True)
class HintFollower:
    """Plays each move that `twodeck hint` gives, and so sees no unseen card."""

    name: ClassVar[str] = "hint"
    measure: ClassVar[str] = "won by hints"

    def warm_up(self, on_compile: Callable[[], None]) -> None:
        hints.warm_up(on_compile)
        solver.warm_up(on_compile)

    def play(self, start: Position, cancel: Callable[[], bool]) -> dict[str, object]:
        began, moves, end = perf_counter(), [], start
        for move, after in hints.follow_hints(start):
            if cancel():
                break
            moves.append(str(move))
            end = after
        seconds = round(perf_counter() - began, 6)
        return {"won": end.foundations.full, "seconds": seconds, "moves": moves}

    def outcome(self, line: Mapping[str, Any]) -> Outcome:
        return "won" if line["won"] else "lost"


def choose_player(name: str, seconds: float) -> Player:
    players: list[Player] = [Solver(seconds), HintFollower()]
    for player in players:
        if player.name == name.lower():
            return player
    choices = " or ".join(player.name for player in players)
    raise InputError(f"{quoted(name)} is not a player: choose {choices}")
