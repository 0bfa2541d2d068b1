"""Proves where a game was lost, with every card known."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from time import perf_counter

from twodeck import solver
from twodeck.coach.hints import hint
from twodeck.reviews.border import Border, Solve
from twodeck.rules.moves import Move
from twodeck.rules.position import Position
from twodeck.rules.record import Record
from twodeck.rules.view import unseen_cards
from twodeck.solver import Verdict

SECONDS = 9
# Positions searched for each verdict. Cheap rounds narrow the stretch before dear ones begin.
_BUDGETS = (20_000, 150_000, 1_000_000, 8_000_000, None)
# The share of the time that is kept for judging the hint.
_HINT_SHARE = 0.15
_LONGEST_PLAN = 60


@dataclass(frozen=True)
class Verdicts:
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


def find_verdicts(
    record: Record,
    *,
    seconds: float = SECONDS,
    memory_mb: int = solver.MEMORY_MB,
    cancel: Callable[[], bool] | None = None,
    progress: Callable[[float], None] | None = None,
) -> Verdicts:
    """Where the game was lost. `progress` is told the share done, from 0 to 1."""
    if record.start.stock_order == "unknown":
        return Verdicts(None, None, solver.solve(record).reason)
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
    border = Border(positions, record.moves, solve)
    for budget in _BUDGETS:
        border.narrow(budget, stop_at(1 - _HINT_SHARE))
    won, lost = border.won, border.lost
    found = Verdicts(won if won >= 0 else None, lost if lost < len(positions) else None, "")
    if found.losing_move is None:
        return Verdicts(found.last_winnable, found.first_lost, _summary(border))
    better = border.solutions[won].moves[0]
    avoids = _hint_avoids(
        Record(record.start, record.moves[:won]), positions[lost], partial(solve, cancel=stop_at(1))
    )
    return Verdicts(
        won, lost, f"Move {lost} turned a winnable game into a lost one.", better, avoids
    )


def _summary(border: Border) -> str:
    """What can be said when no single move is to blame."""
    last = len(border.positions) - 1
    if border.positions[last].foundations.full:
        return "The game was won."
    if border.won == last:
        return "The game can still be won."
    if border.lost == 0:
        return f"The game was lost before the first move. {border.solutions[0].reason}"
    known = []
    if border.won >= 0:
        known.append(f"winnable after move {border.won}" if border.won else "winnable at the start")
    if border.lost <= last:
        known.append(f"lost after move {border.lost}")
    if not known:
        return "The solver could not settle any position of this game in the time."
    rest = "between" if len(known) == 2 else "after that" if border.won >= 0 else "before that"
    return f"The game was {' and '.join(known)}. The solver is not sure {rest}."


def _hint_avoids(before: Record, lost: Position, solve: Solve) -> bool | None:
    """Follow the hints until the next card is turned up: one may only put the same slip off."""
    record, verdicts = before, dict[Verdict, bool](winnable=True, unwinnable=False)
    for _ in range(_LONGEST_PLAN):
        move = hint(record).move
        if move is None:
            break
        record = record.play(move)
        if record.position == lost:
            return False
        if unseen_cards(record.position) != unseen_cards(before.position):
            break
    return verdicts.get(solve(record.position).verdict)
