"""Finds the moves that cost a player most, judged by what could be seen when they were made.

While some cards are unseen, each turn is played again as the hints would play it, and both are
played out on the same reshuffles. Once every card is seen, the solver takes over.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean, pstdev
from typing import NamedTuple

from twodeck import solver
from twodeck.coach.hints import hint
from twodeck.coach.steps import Step, steps_of
from twodeck.reviews.border import Border
from twodeck.reviews.chances import share, wins
from twodeck.rules.cards import Card
from twodeck.rules.moves import FOUNDATION, Move
from twodeck.rules.position import Position
from twodeck.rules.record import Record
from twodeck.rules.safe_moves import is_safe
from twodeck.rules.view import unseen_cards
from twodeck.solver.reserve import reserve_block

Moves = tuple[Move, ...]
_Idea = tuple[Card, str]  # a card that is moved, and the pile that it leaves

LEAST_COST = 0.05
_LEAST_STANDARD_ERRORS = 2.5
# Each round has reshuffles of its own, or the turns that chance had favoured would win again.
_FIRST_ROUND, _SECOND_ROUND, _LOCATING = range(100, 148), range(200, 344), range(400, 528)
FINAL_GAMES = range(600, 984)
_SECOND_ROUND_TURNS, _FINALISTS = 14, 8
_NEARBY = 20  # moves
_LONGEST_TURN = 60  # moves: of a longer one, only the end is judged
SOLVER_POSITIONS = 100_000


@dataclass(frozen=True)
class Slip:
    """A `move`, by its number from 1, and a `plan` to play in its place.

    The plan goes up to the next unseen card. If there is none, it is a whole win, and the move is
    proved to lose.
    """

    move: int
    plan: Moves
    played: Moves  # the move, and the best way found to go on from it to the next unseen card
    plan_chance: float
    played_chance: float

    @property
    def cost(self) -> float:
        return self.plan_chance - self.played_chance

    @property
    def better(self) -> Move:
        return self.plan[0]


class _Turn(NamedTuple):
    """The steps from one new card to the next, after so many `earlier` moves."""

    earlier: int
    steps: Sequence[Step]


def find_slips(
    steps: Sequence[Step], progress: Callable[[float], None] = lambda _: None
) -> list[Slip]:
    """The costliest first. `progress` is told the share done, and may raise to stop the search."""

    def tracked(turns: Sequence[_Turn], low: float, high: float) -> Iterator[_Turn]:
        for number, turn in enumerate(turns):
            progress(low + (high - low) * number / len(turns))
            yield turn

    def costliest(costs: list[tuple[float, _Turn]], most: int) -> list[_Turn]:
        costs = sorted(costs, key=lambda each: -each[0])
        return _distinct(turn for cost, turn in costs if cost >= LEAST_COST / 2)[:most]

    hopeful = next((n for n, step in enumerate(steps) if reserve_block(step.after)), len(steps))
    turns = list(_turns(steps[:hopeful]))
    first = [(_turn_cost(turn, _FIRST_ROUND), turn) for turn in tracked(turns, 0, 0.45)]
    turns = costliest(first, _SECOND_ROUND_TURNS)
    second = [(_turn_cost(turn, _SECOND_ROUND), turn) for turn in tracked(turns, 0.45, 0.6)]
    slips = [*map(_slip_in, tracked(costliest(second, _FINALISTS), 0.6, 0.95))]
    slips.append(_blocking_slip(steps, hopeful) or _proved_slip(steps, lambda: progress(0.95)))
    return sorted(filter(None, slips), key=lambda slip: -slip.cost)


def gain(position: Position, line: Moves, other: Moves, games: range) -> tuple[float, float]:
    """How much more often one line wins than another, and the standard error of that."""
    pairs = zip(wins(position, line, games), wins(position, other, games), strict=True)
    gains = [one - two for one, two in pairs]
    return fmean(gains), pstdev(gains) / math.sqrt(len(games))


def carried_on(position: Position, line: Moves) -> Moves:
    """The line, and then the hints' moves up to the next unseen card, unless it shows one."""
    end = Record(position, line).position
    return line if unseen_cards(end) < unseen_cards(position) else line + hint(end).plan


def _turns(steps: Sequence[Step]) -> Iterator[_Turn]:
    first = 0
    for number, step in enumerate(steps, 1):
        unseen = unseen_cards(step.before)
        if unseen_cards(step.after) < unseen or (unseen and number == len(steps)):
            first = max(first, number - _LONGEST_TURN)
            yield _Turn(first, steps[first:number])
            first = number


def _distinct(turns: Iterable[_Turn]) -> list[_Turn]:
    """A play that is missed in turn after turn is one slip. Only the first of those is kept."""
    kept: list[tuple[_Turn, list[_Idea]]] = []
    for turn in turns:
        start = turn.steps[0].before
        planned, played = _ideas(steps_of(start, hint(start).plan)), _ideas(turn.steps)
        ideas = [idea for idea in planned + played if (idea in planned) != (idea in played)]
        if not any(
            _are_alike(ideas, others, turn.earlier - other.earlier) for other, others in kept
        ):
            kept.append((turn, ideas))
    return [turn for turn, _ in kept]


def _ideas(steps: Iterable[Step]) -> list[_Idea]:
    return [(step.card, step.move.source) for step in steps if not step.turns_stock]


def _are_alike(ideas: list[_Idea], others: list[_Idea], moves_apart: int) -> bool:
    shares_most = 2 * len(set(ideas) & set(others)) > min(len(ideas), len(others))
    return shares_most and (abs(moves_apart) <= _NEARBY or ideas[0] == others[0])


def _rest_of(steps: Sequence[Step]) -> Moves:
    return carried_on(steps[0].before, tuple(step.move for step in steps))


def _turn_cost(turn: _Turn, games: range) -> float:
    start = turn.steps[0].before
    plan, played = hint(start).plan, _rest_of(turn.steps)
    return 0 if plan == played else gain(start, plan, played, games)[0]


def _slip_in(turn: _Turn) -> Slip | None:
    """The turn's costliest move, if it is clearly worse than the hint's."""
    suspects: list[tuple[int, Position, Moves, Moves]] = []
    for number, (before, move, *_) in enumerate(turn.steps):
        if move.target == FOUNDATION and is_safe(before, move):
            continue
        if (plan := hint(before).plan) and plan[0] != move:
            suspects.append((number, before, plan, carried_on(before, (move,))))
    if not suspects:
        return None
    if suspects[1:]:
        suspects.sort(key=lambda each: -gain(each[1], each[2], each[3], _LOCATING)[0])
    number, before, plan, onward = suspects[0]
    # The player may have gone on from the move better than the hints would.
    ways_on = dict.fromkeys([onward, _rest_of(turn.steps[number:])])
    played = max(ways_on, key=lambda way: sum(wins(before, way, FINAL_GAMES)))
    cost, error = gain(before, plan, played, FINAL_GAMES)
    if cost < max(LEAST_COST, _LEAST_STANDARD_ERRORS * error):
        return None
    return _measured(turn.earlier + number + 1, before, plan, played)


def _measured(move: int, before: Position, plan: Moves, played: Moves) -> Slip:
    chances = (share(wins(before, line, FINAL_GAMES)) for line in (plan, played))
    return Slip(move, plan, played, *chances)


def _blocking_slip(steps: Sequence[Step], hopeful: int) -> Slip | None:
    """The move that blocked the reserve, which anyone could have seen."""
    if hopeful == len(steps):
        return None
    before, move, *_ = steps[hopeful]
    if reserve_block(before) or not unseen_cards(before):
        return None
    plan = hint(before).plan
    if not plan or plan[0] == move:
        return None
    return _measured(hopeful + 1, before, plan, (move,))


def _proved_slip(steps: Sequence[Step], check: Callable[[], object]) -> Slip | None:
    """The move that lost with every card seen, if a short search can prove that one did."""
    first = next((n for n, step in enumerate(steps) if not unseen_cards(step.before)), None)
    if first is None:
        return None
    positions = [steps[first].before, *(step.after for step in steps[first:])]
    solve = partial(solver.solve, seconds=None)
    border = Border(positions, [step.move for step in steps[first:]], partial(solve, tidy=False))
    border.narrow(SOLVER_POSITIONS, lambda: bool(check()))
    if not 0 <= border.won == border.lost - 1 < len(positions) - 1:
        return None
    before, move, *_ = steps[first + border.won]
    # The hints' line is the plainer one, if it wins.
    plan = hint(before).plan
    if not Record(before, plan).position.foundations.full:
        plan = solve(before, positions=2 * SOLVER_POSITIONS).moves
    return Slip(first + border.lost, plan, (move,), 1.0, 0.0)
