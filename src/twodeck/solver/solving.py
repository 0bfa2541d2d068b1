"""Settles a position within a budget."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain
from time import perf_counter
from typing import Literal

from twodeck.rules.errors import InputError
from twodeck.rules.moves import Move
from twodeck.rules.position import Position
from twodeck.rules.record import Record, position_of
from twodeck.solver.lines import replayed
from twodeck.solver.reserve import reserve_block

Verdict = Literal["winnable", "unwinnable", "unknown"]

LEAST_MEMORY_MB = 32


@dataclass(frozen=True)
class Solution:
    """A `verdict` and its `reason`, the `moves` that win, and what the search took.

    `seconds` leaves out loading and compiling. `positions` is the number that were searched.
    """

    verdict: Verdict
    moves: tuple[Move, ...]
    reason: str
    seconds: float
    positions: int


def warm_up(on_compile: Callable[[], None] | None = None) -> None:
    """Load the kernels. If they are not in the cache, call `on_compile` and compile them."""
    from twodeck.engine.compiling import announcing
    from twodeck.solver.search import load_kernels

    with announcing(on_compile):
        load_kernels()


def solve(
    position: Position | Record,
    *,
    seconds: float | None = 10,
    positions: int | None = None,
    memory_mb: int = 512,
    cancel: Callable[[], bool] | None = None,
    tidy: bool = True,
) -> Solution:
    """Whether the position can be won with every card known.

    The verdict is `unknown` once `seconds` have passed, `positions` have been searched, or
    `cancel()` is true. With `seconds=None`, the same arguments always give the same answer.
    With `tidy=False`, no further searches look for a shorter win than the first.
    """
    if memory_mb < LEAST_MEMORY_MB:
        raise InputError(f"the solver needs at least {LEAST_MEMORY_MB} MB, not {memory_mb}")
    if seconds is not None and math.isnan(seconds):
        raise InputError("seconds must be a number or None, not nan")
    position = position_of(position)
    if position.foundations.full:
        return Solution("winnable", (), "The game is already won.", 0.0, 0)
    if block := reserve_block(position):
        return Solution("unwinnable", (), block.reason, 0.0, 0)
    from twodeck.solver.search import load_kernels
    from twodeck.solver.strategy import Findings, settle

    load_kernels()
    began, searched = perf_counter(), 0
    deadline = began + (math.inf if seconds is None else seconds)
    most = math.inf if positions is None else positions
    found = Findings()
    for slice_size in chain([0], settle(position, found, memory_mb * 2**20, tidy)):
        searched += slice_size
        if searched >= most or perf_counter() >= deadline or (cancel and cancel()):
            break
    verdict: Verdict = "unknown"
    moves: tuple[Move, ...] = ()
    reason = "The search was stopped before it found a win or ruled one out."
    if found.win:
        verdict, moves = "winnable", replayed(position, found.win)
        reason = f"It can be won in {len(moves)} move{'s' * (len(moves) > 1)}."
    elif found.lost:
        verdict, reason = "unwinnable", _why_lost(position)
    return Solution(verdict, moves, reason, perf_counter() - began, searched)


def _why_lost(position: Position) -> str:
    if position.status == "lost":
        return "No move is left."
    return "Every way of playing on comes to a dead end."
