"""Squadron's macro moves, and the shortening of its lines, against the rules."""

import statistics

import twodeck
from tests.solver.searches import ENDGAMES, searched
from tests.support import random_game
from twodeck.engine.encoding import decode
from twodeck.solver.kernels.steps import MACRO, UNPRUNED


def wins(start, line):
    return twodeck.Record(start, tuple(line)).position.status == "won"


def test_a_line_in_macro_moves_wins_as_found_and_when_shortened():
    saved = []
    for number in range(1, 60):
        *_, (_, start) = random_game(twodeck.deal("squadron", number), number, 3 * number)
        search = searched(start, 10_000, MACRO)
        if search.won:
            found, shortened = decode(search.line_as_found()), search.winning_line()
            assert wins(start, found), twodeck.write(start)
            assert wins(start, shortened), twodeck.write(start)
            saved.append(len(found) - len(shortened))
    assert len(saved) >= 20
    assert min(saved) >= 0
    assert statistics.median(saved) >= 15


def test_running_out_of_macro_moves_proves_nothing():
    squadron = [start for start in ENDGAMES if start.game == "squadron"]
    lost = next(start for start in squadron if searched(start, 5000, UNPRUNED).exhausted)
    search = searched(lost, 10_000, MACRO)
    assert search.stored < 10_000
    assert not search.won
    assert not search.exhausted


def test_a_win_is_kept_when_the_budget_ends_while_tidying():
    start = twodeck.deal("squadron", 1)
    first = twodeck.solve(start, seconds=None, tidy=False)
    stopped = twodeck.solve(start, seconds=None, positions=first.positions)
    tidy = twodeck.solve(start, seconds=None)
    assert stopped.moves == first.moves
    assert stopped.positions < tidy.positions
    assert len(tidy.moves) < len(first.moves)
