"""Judges what a player tries in place of a slip, on the reshuffles that the slip was judged on."""

from typing import Literal

from twodeck import solver
from twodeck.reviews.chances import share, wins
from twodeck.reviews.slips import FINAL_GAMES, SOLVER_POSITIONS, Moves, carried_on
from twodeck.rules.moves import DRAW
from twodeck.rules.position import Position
from twodeck.rules.steps import steps_of
from twodeck.rules.view import unseen_cards
from twodeck.solver.reserve import reserve_block

# An `unfinished` line is as good as the plan, as long as the player does not draw yet.
Mark = Literal["good", "unfinished", "worse", "unknown"]

_WON_BACK = 2 / 3  # of the slip's cost, at least


def mark_of(before: Position, plan: Moves, played: Moves, line: Moves) -> Mark:
    """Mark a `line`, up to the next unseen card, beside a slip's `plan` and what was `played`."""
    steps = steps_of(before, line)
    unseen = unseen_cards(before)
    shown = next((n for n, step in enumerate(steps, 1) if unseen_cards(step.after) < unseen), None)
    line, end = line[:shown], steps[:shown][-1].after
    if reserve_block(end):
        return "worse"
    is_on_plan = end in (step.after for step in steps_of(before, plan))
    if not unseen:
        return "good" if is_on_plan else _proved_mark(end)

    def chance(moves: Moves) -> float:
        return share(wins(before, moves, FINAL_GAMES))

    def is_enough(moves: Moves) -> bool:
        return chance(moves) >= chance(played) + _WON_BACK * (chance(plan) - chance(played))

    if not is_on_plan and not is_enough(carried_on(before, line)):
        return "worse"
    may_stop = shown or played[0] != DRAW or is_enough((*line, DRAW))
    return "good" if may_stop else "unfinished"


def _proved_mark(position: Position) -> Mark:
    found = solver.solve(position, seconds=None, positions=5 * SOLVER_POSITIONS, tidy=False)
    marks: dict[solver.Verdict, Mark] = {"winnable": "good", "unwinnable": "worse"}
    return marks.get(found.verdict, "unknown")
