"""Stopping a search, repeating it, and the memory that it may take."""

import gc
import tracemalloc
from dataclasses import replace

import pytest

import twodeck
from tests.solver.hard_position import HARD, LOST
from twodeck.solver import warm_up


@pytest.mark.parametrize("budget", [{"seconds": 0}, {"positions": 0}, {"cancel": lambda: True}])
def test_no_budget_gives_unknown(budget):
    solution = twodeck.solve(twodeck.deal("squadron", 1), **budget)
    assert (solution.verdict, solution.moves, solution.positions) == ("unknown", (), 0)


def test_a_cancel_is_heard_between_slices():
    answers = iter([False] * 5 + [True])
    solution = twodeck.solve(HARD, seconds=None, cancel=lambda: next(answers))
    assert solution.verdict == "unknown"
    assert 0 < solution.positions < 25_000


@pytest.mark.slow
def test_a_budget_of_positions_repeats_exactly():
    needs_probes = twodeck.deal("squadron", 114)
    untidied = twodeck.solve(needs_probes, seconds=None, positions=500_000, tidy=False)
    assert 50_000 < untidied.positions < 500_000, "the solver has changed: pick another deal"
    for start in (needs_probes, HARD):
        first, second = (twodeck.solve(start, seconds=None, positions=500_000) for _ in range(2))
        assert replace(first, seconds=0) == replace(second, seconds=0)
    assert 500_000 <= first.positions < 505_000


@pytest.mark.slow
def test_a_full_memory_proves_nothing_and_is_given_back():
    warm_up()
    gc.disable()
    tracemalloc.start()
    try:
        solution = twodeck.solve(HARD, seconds=None, positions=800_000, memory_mb=32)
        left, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
        gc.enable()
    assert solution.verdict == "unknown"
    assert 16 * 2**20 < peak < 32 * 2**20
    assert left < 2**20


def test_too_little_memory_is_refused():
    with pytest.raises(twodeck.InputError, match="at least 32 MB"):
        twodeck.solve(HARD, memory_mb=8)


@pytest.mark.parametrize(
    ("start", "verdict"), [(twodeck.deal("squadron", 1), "winnable"), (LOST, "unwinnable")]
)
def test_a_result_found_in_the_last_slice_is_kept(start, verdict):
    needed = twodeck.solve(start, seconds=None, tidy=False).positions
    assert twodeck.solve(start, seconds=None, positions=needed).verdict == verdict
