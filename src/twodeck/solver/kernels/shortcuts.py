"""Takes the detours out of a line, by changing one subgoal at a time."""

from typing import NamedTuple

from twodeck.engine.compiling import entry_point, kernel
from twodeck.engine.kernels.board import CARDS, DRAW, Array, Layout
from twodeck.solver.kernels.subgoals import A_BUILD, A_CELL, A_SPACE, HOME, STAY, pursue, track

# Each round tries another place to wait in. A change that saves nothing may lead to one that does.
_ROUNDS = (A_BUILD, A_CELL, A_SPACE, A_BUILD)
START, NOW, TRIAL = range(3)


class Draft(NamedTuple):
    """The subgoals of the best line so far and of a trial, and the three trackers."""

    layout: Layout
    plan: Array
    log: Array
    trackers: Array


@entry_point
def shorten(draft: Draft, line: Array) -> int:
    """Rewrite a winning line from the start, and give its new length."""
    layout, plan, log, trackers = draft
    now = trackers[NOW]
    trackers[NOW] = trackers[START]
    for index in range(len(line)):
        track(now, layout, plan, line[index])
    size, length = now.done, 0
    for other_place in _ROUNDS:
        trackers[NOW] = trackers[START]
        index = length = 0
        while index < size:
            for goal in (other_place, _next_goal(plan, index, size), STAY):
                if plan[index].goal != HOME and plan[index].goal != goal:
                    size = _try(draft, index, size, goal)
            # Each card is drawn only when it, or one after it, is wanted.
            drawn = now.board.stock_top
            pursue(now, layout, log, plan[index].card, plan[index].goal, size)
            for _ in range(drawn, now.board.stock_top):
                line[length] = DRAW
                length += 1
            line[length] = plan[index].move
            index, length = index + 1, length + 1
    return length


@kernel
def _next_goal(plan: Array, index: int, size: int) -> int:
    """Where a subgoal's card goes next."""
    for later in range(index + 1, size):
        if plan[later].card == plan[index].card:
            return int(plan[later].goal)
    return HOME


@kernel
def _try(draft: Draft, index: int, size: int, goal: int) -> int:
    """Give one subgoal another goal, and keep that if it wins as soon. Gives the plan's size."""
    layout, plan, log, trackers = draft
    trackers[TRIAL] = trackers[NOW]
    trial = trackers[TRIAL]
    for later in range(index, size):
        wanted = plan[later].goal if later > index else goal
        if not pursue(trial, layout, log, plan[later].card, wanted, size):
            return size
        if later == index and trial.done == index + 1 and log[index].move == plan[index].move:
            return size  # The other goal led to the same move.
    if trial.board.home < CARDS:
        return size
    for later in range(index, trial.done):
        plan[later] = log[later]
    return int(trial.done)
