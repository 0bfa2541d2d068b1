"""Finds where a game was lost.

A position that follows a lost one is lost too. So a game is a winnable stretch and then a lost
one, and halving finds the border, as far as the solver can settle the positions around it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from time import perf_counter

from twodeck import solver
from twodeck.coach.hints import hint
from twodeck.coach.view import unseen_cards
from twodeck.rules.moves import Move
from twodeck.rules.position import Position
from twodeck.rules.record import Record
from twodeck.solver import Solution, Verdict

Solve = Callable[..., Solution]

SECONDS = 9
# Positions searched for each verdict. Cheap rounds narrow the stretch before dear ones begin.
_BUDGETS = (20_000, 150_000, 1_000_000, 8_000_000, None)
# The share of the time that is kept for judging the hint.
_HINT_SHARE = 0.15
_LONGEST_PLAN = 60


@dataclass(frozen=True)
class Review:
    """What is proved of a game. A position goes by the number of moves that led to it.

    Nothing is claimed of the positions between `last_winnable` and `first_lost`.
    """

    last_winnable: int | None
    first_lost: int | None
    reason: str
    better: Move | None = None  # a move that keeps the win, in place of the losing one
    hint_avoids: bool | None = None  # whether following the hint there keeps it too

    @property
    def losing_move(self) -> int | None:
        """The number, from 1, of the move that is proved to have lost the game."""
        if self.last_winnable is not None and self.first_lost == self.last_winnable + 1:
            return self.first_lost
        return None


def review(
    record: Record,
    *,
    seconds: float = SECONDS,
    memory_mb: int = solver.MEMORY_MB,
    cancel: Callable[[], bool] | None = None,
    progress: Callable[[float], None] | None = None,
) -> Review:
    """Where the game was lost. `progress` is told the share done, from 0 to 1."""
    solver.warm_up()
    positions = list(accumulate(record.moves, Position.play, initial=record.start))
    began = perf_counter()

    def share_used() -> float:
        return 1 if cancel and cancel() else (perf_counter() - began) / max(seconds, 1e-9)

    def stop_at(share: float) -> Callable[[], bool]:
        def stop() -> bool:
            if progress:
                progress(min(1, max(share_used(), border.narrowed)))
            return share_used() >= share

        return stop

    solve = partial(solver.solve, seconds=None, memory_mb=memory_mb, tidy=False)
    border = _Border(positions, solve)
    for budget in _BUDGETS:
        border.narrow(budget, stop_at(1 - _HINT_SHARE))
    won, lost = border.won, border.lost
    found = Review(won if won >= 0 else None, lost if lost < len(positions) else None, "")
    if found.losing_move is None:
        return Review(found.last_winnable, found.first_lost, border.summary())
    better = border.solutions[won].moves[0]
    avoids = _hint_avoids(
        Record(record.start, record.moves[:won]), positions[lost], partial(solve, cancel=stop_at(1))
    )
    return Review(won, lost, f"Move {lost} turned a winnable game into a lost one.", better, avoids)


class _Border:
    """Every position up to `won` is proved winnable, and every one from `lost` on is lost."""

    def __init__(self, positions: Sequence[Position], solve: Solve) -> None:
        self._solve = solve
        self.positions = positions
        self.solutions: dict[int, Solution] = {}
        self.won = -1
        self.lost = len(positions)

    @property
    def narrowed(self) -> float:
        return 1 - (self.lost - self.won).bit_length() / (len(self.positions) + 1).bit_length()

    def narrow(self, budget: int | None, stop: Callable[[], bool]) -> None:
        """Halve towards each side of the border, stepping round what this budget cannot settle."""
        unsure: set[int] = set()

        def settle(index: int) -> None:
            found = self._solve(self.positions[index], positions=budget, cancel=stop)
            self.solutions[index] = found
            if found.verdict == "winnable":
                self.won = index
            elif found.verdict == "unwinnable":
                self.lost = index
            else:
                unsure.add(index)

        if self.lost == len(self.positions) > self.won + 1:
            settle(self.lost - 1)
        while not stop():
            inside = sorted(index for index in unsure if self.won < index < self.lost)
            edges = [self.won, *inside, self.lost]
            low, high = max(edges[:2], edges[-2:], key=lambda gap: gap[1] - gap[0])
            if high - low < 2:
                return
            settle((low + high) // 2)

    def summary(self) -> str:
        """What can be said when no single move is to blame."""
        last = len(self.positions) - 1
        if self.positions[last].foundations.full:
            return "The game was won."
        if self.won == last:
            return "The game can still be won."
        if self.lost == 0:
            return f"The game was lost before the first move. {self.solutions[0].reason}"
        known = []
        if self.won >= 0:
            known.append(f"winnable after move {self.won}" if self.won else "winnable at the start")
        if self.lost <= last:
            known.append(f"lost after move {self.lost}")
        if not known:
            return "The solver could not settle any position of this game in the time."
        rest = "between" if len(known) == 2 else "after that" if self.won >= 0 else "before that"
        return f"The game was {' and '.join(known)}. The solver is not sure {rest}."


def _hint_avoids(before: Record, lost: Position, solve: Solve) -> bool | None:
    """Follow the hints until the next card is turned up: one may only put the same slip off."""
    record, verdicts = before, dict[Verdict, bool](winnable=True, unwinnable=False)
    for _ in range(_LONGEST_PLAN):
        move = hint(record).move
        if move is None:
            break
        record = Record(record.start, (*record.moves, move))
        if record.position == lost:
            return False
        if unseen_cards(record.position) != unseen_cards(before.position):
            break
    return verdicts.get(solve(record.position).verdict)
