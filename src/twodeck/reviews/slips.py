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
from twodeck.reviews.chances import share, wins
from twodeck.reviews.slip_reasons import what_it_cost, why_better
from twodeck.rules.cards import Card
from twodeck.rules.moves import FOUNDATION, Move
from twodeck.rules.position import Position
from twodeck.rules.record import Record
from twodeck.rules.safe_moves import is_safe
from twodeck.rules.steps import Step, steps_of
from twodeck.rules.view import unseen_cards
from twodeck.solver.losing_move import LosingMoveFinder
from twodeck.solver.reserve import reserve_block
from twodeck.words.findings import Finding, sentences
from twodeck.words.moves import move_name
from twodeck.words.reviews import WasSlip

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
    what: Finding  # the move and its cost, which does not give the plan away
    why: Finding  # the better move, and why it is better

    @property
    def cost(self) -> float:
        return self.plan_chance - self.played_chance

    @property
    def better(self) -> Move:
        return self.plan[0]

    @property
    def reason(self) -> str:
        """The better move and why it is better, in English."""
        return str(self.why)


class _Turn(NamedTuple):
    """The steps from one new card to the next, after so many `earlier` moves."""

    earlier: int
    steps: Sequence[Step]


def find_slips(
    steps: Sequence[Step], progress: Callable[[float], None] = lambda _: None
) -> list[Slip]:
    """A game's slips, the costliest first. `progress` is told the share done, and may raise."""

    def tracked(turns: Sequence[_Turn], low: float, high: float) -> Iterator[_Turn]:
        for number, turn in enumerate(turns):
            progress(low + (high - low) * number / len(turns))
            yield turn

    def costliest(costs: list[tuple[float, _Turn]], most: int) -> list[_Turn]:
        costs = sorted(costs, key=lambda each: -each[0])
        return _distinct(turn for cost, turn in costs if cost >= LEAST_COST / 2)[:most]

    unblocked = next((n for n, step in enumerate(steps) if reserve_block(step.after)), len(steps))
    turns = list(_turns(steps[:unblocked]))
    first = [(_turn_cost(turn, _FIRST_ROUND), turn) for turn in tracked(turns, 0, 0.45)]
    turns = costliest(first, _SECOND_ROUND_TURNS)
    second = [(_turn_cost(turn, _SECOND_ROUND), turn) for turn in tracked(turns, 0.45, 0.6)]
    slips = [*map(_slip_in, tracked(costliest(second, _FINALISTS), 0.6, 0.95))]
    slips.append(
        _blocking_slip(steps, unblocked) or _slip_with_all_seen(steps, lambda: progress(0.95))
    )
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
    best, left = (share(wins(before, line, FINAL_GAMES)) for line in (plan, played))
    return _explained(move, before, plan, played, (best, left))


def _explained(
    move: int, before: Position, plan: Moves, played: Moves, chances: tuple[float, float]
) -> Slip:
    best, left = chances
    what = sentences(WasSlip(move, move_name(before, played[0])), what_it_cost(before, left, best))
    return Slip(move, plan, played, best, left, what, why_better(before, plan, played))


def _blocking_slip(steps: Sequence[Step], unblocked: int) -> Slip | None:
    """The move that blocked the reserve, which anyone could have seen."""
    if unblocked == len(steps):
        return None
    before, move, *_ = steps[unblocked]
    if reserve_block(before) or not unseen_cards(before):
        return None
    plan = hint(before).plan
    if not plan or plan[0] == move:
        return None
    return _measured(unblocked + 1, before, plan, (move,))


def _slip_with_all_seen(steps: Sequence[Step], check: Callable[[], object]) -> Slip | None:
    """The move that lost with every card seen, if a short search can prove that one did."""
    first = next((n for n, step in enumerate(steps) if not unseen_cards(step.before)), None)
    if first is None:
        return None
    solve = partial(solver.solve, seconds=None, positions=SOLVER_POSITIONS)

    def stop() -> bool:
        return bool(check())

    finder = LosingMoveFinder(steps[first].before, [step.move for step in steps[first:]])
    finder.narrow(lambda position: solve(position, cancel=stop, tidy=False).verdict, stop)
    if not finder.losing_move:
        return None
    number = first + finder.losing_move
    before, move, *_ = steps[number - 1]
    # The hints' line is the plainer one, if it wins.
    plan = hint(before).plan
    if not Record(before, plan).position.foundations.full:
        plan = solve(before, positions=2 * SOLVER_POSITIONS).moves
    return _explained(number, before, plan, (move,), (1.0, 0.0))
