"""Takes the detours out of a Squadron line, by changing one errand at a time."""

from typing import NamedTuple

from twodeck.engine.compiling import kernel
from twodeck.solver.kernels.board import CARDS, DRAW, Array, Board, Layout
from twodeck.solver.kernels.errands import (
    A_BUILD,
    A_CELL,
    A_SPACE,
    HOME,
    STAY,
    Table,
    lay_out,
    note_move,
    run_errand,
)

# Each round tries another place to wait in. A change that saves nothing may lead to one that does.
_ROUNDS = (A_BUILD, A_CELL, A_SPACE, A_BUILD)


class Draft(NamedTuple):
    """The errands of the best line so far and of a trial, and a table for each."""

    plan: Array
    log: Array
    tables: Array


@kernel
def shorten(draft: Draft, board: Board, layout: Layout, line: Array) -> int:
    """Rewrite a winning line from a board on which no move was made, and give its new length."""
    plan, log, now = draft.plan, draft.log, draft.tables[0]
    lay_out(now, board, layout)
    for move in line:
        note_move(now, plan, move)
    errands = now.done
    for other_place in _ROUNDS:
        lay_out(now, board, layout)
        index = 0
        while index < errands:
            for goal in (other_place, _next_goal(plan[index:errands]), STAY):
                if plan[index].goal != HOME and plan[index].goal != goal:
                    errands = _try(draft, index, errands, goal)
            _run(now, log, plan[index])
            index += 1
    lay_out(now, board, layout)
    return _write(now, plan[:errands], log, line)


@kernel
def _next_goal(plan: Array) -> int:
    """Where the first errand's card goes next. It ends up home, so it does go on."""
    for later in plan[1:]:
        if later.card == plan[0].card:
            return int(later.goal)
    return HOME


@kernel
def _try(draft: Draft, index: int, errands: int, goal: int) -> int:
    """Give one errand another goal, and keep that if it wins as soon. Gives the plan's length."""
    plan, log, tables = draft
    tables[1] = tables[0]
    trial, log = tables[1], log[:errands]
    if not run_errand(trial, log, plan[index].card, goal):
        return errands
    for later in range(index + 1, errands):
        if not _run(trial, log, plan[later]):
            return errands
    if trial.home < CARDS:
        return errands
    for later in range(index, trial.done):
        plan[later] = log[later]
    return int(trial.done)


@kernel
def _run(table: Table, log: Array, errand: Array) -> bool:
    return run_errand(table, log, errand.card, errand.goal)


@kernel
def _write(table: Table, plan: Array, log: Array, line: Array) -> int:
    """Each card is drawn only when it, or one after it, is wanted."""
    length = 0
    for errand in plan:
        drawn = table.drawn
        _run(table, log, errand)
        for _ in range(drawn, table.drawn):
            line[length] = DRAW
            length += 1
        line[length] = log[table.done - 1].move
        length += 1
    return length
