"""Hints. Importing this loads neither Numba nor NumPy; asking for a hint does.

Planning afresh at every move could go in circles. So a plan is made when a card is turned up and
holds for as long as the player is on it. Nothing is remembered: the record shows which plan holds.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from twodeck.coach.reasons import reasons
from twodeck.coach.view import View, unseen_cards
from twodeck.rules.deals import deal
from twodeck.rules.moves import Move
from twodeck.rules.position import Position
from twodeck.rules.record import Record
from twodeck.rules.stuck import is_stuck

# How many times in a row the player may leave a plan before the hint stops retracing each time.
_RETRACED = 12


@dataclass(frozen=True)
class Hint:
    """A `move` and its `reason`, such as "frees a cell". With no move, the reason says why not."""

    move: Move | None
    reason: str


def hint(game: Record | Position) -> Hint:
    """The move that a strong player would make without seeing the unseen cards.

    The same record always gets the same hint. To follow hints, pass the record of the game so far:
    a bare position has no past, so it cannot show that a plan is under way.
    """
    record = game if isinstance(game, Record) else Record(game)
    return _hint_after(list(accumulate(record.moves, Position.play, initial=record.start)))


def follow_hints(start: Position) -> Iterator[tuple[Move, Position]]:
    """Each move that `hint` gives in turn, and the position after it, until it gives none."""
    history = [start]
    while move := _hint_after(history).move:
        history.append(history[-1].play(move))
        yield move, history[-1]


def warm_up(on_compile: Callable[[], None] | None = None) -> None:
    """Load what a first hint needs. If it has to be compiled, call `on_compile` beforehand.

    Once every card is seen, a hint may ask the solver, which has a `warm_up` of its own.
    """
    from twodeck.coach.plans import plan
    from twodeck.engine.compiling import announcing

    with announcing(on_compile):
        plan(View.of(deal("squadron", 1)))


def _hint_after(history: Sequence[Position]) -> Hint:
    now, last = history[-1], len(history) - 1
    if now.foundations.full:
        return Hint(None, "The game is won.")
    progress = _since(history, _progress)
    start = _since(history, unseen_cards)
    retraced = 0
    while now not in (course := _course(history[start])):
        # No position before the last progress can come again, so its plans no longer matter.
        start = max(start + 1, progress)
        while history[start] in course:
            start += 1
        retraced += 1
        if retraced > _RETRACED:
            start = _roundest(start, last)
    return course[now]


def _progress(position: Position) -> object:
    """What changes with each move that cannot be taken back."""
    return len(position.stock), len(position.waste), position.foundations


def _since(history: Sequence[Position], measure: Callable[[Position], object]) -> int:
    """Where in the history the measure took the value that it has now."""
    index, value = len(history) - 1, measure(history[-1])
    while index and measure(history[index - 1]) == value:
        index -= 1
    return index


def _roundest(first: int, last: int) -> int:
    """The number in this range that is a multiple of the highest power of two.

    Plans that start there take a logarithmic number of searches to retrace. As the game goes on,
    each such start lasts at least twice as long as the one before, so a plan gets to its end.
    """
    return max(range(first, last + 1), key=lambda number: number & -number)


@lru_cache(maxsize=64)
def _course(start: Position) -> dict[Position, Hint]:
    """The hint at each position along the plan from `start`."""
    from twodeck.coach.plans import plan

    view = View.of(start)
    moves, is_hopeless = plan(view)
    if not moves:
        return {start: Hint(None, _why_no_move(view.position))}
    warning = ", though the game cannot be won" if is_hopeless else ""
    positions = accumulate(moves, Position.play, initial=start)
    return {
        position: Hint(move, reason + warning)
        for move, reason, position in zip(moves, reasons(view, moves), positions, strict=False)
    }


def _why_no_move(position: Position) -> str:
    if position.status == "lost":
        return "No move is left."
    if is_stuck(position):
        return "Cards can still move, but no move leads anywhere."
    return "No way forward was found."
