"""The kernels against the rules, and the search with pruning against the search without."""

import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

import twodeck
from tests.solver.hard_position import HARD
from tests.support import EVERY_VARIANT, cases, random_game
from twodeck.rules.cards import SUITS
from twodeck.solver.encoding import decode_move, encode
from twodeck.solver.kernels import entry_points
from twodeck.solver.kernels.best_first import UNPRUNED
from twodeck.solver.reserve import with_each_base
from twodeck.solver.search import _FIRST_SLOTS, Search
from twodeck.solver.weights import STUBBORN

ENDGAMES = [twodeck.read(case["position"]).position for case in cases("endgames")]


def searched(start, boards, gait):
    search = Search(encode(start), STUBBORN[start.game], boards, gait)
    list(search.run(boards))
    return search


def look(position):
    """All that matters of a position: everything but the order of columns and cells."""
    return (
        frozenset(Counter(position.columns).items()),
        frozenset(Counter(getattr(position, "cells", ())).items()),
        tuple(map(position.foundations.heights, SUITS)),
        position.waste,
        position.stock,
        getattr(position, "reserve", ()),
        getattr(position, "redeals", 0),
    )


def assert_follows_the_rules(start):
    """Each move in an unpruned tree is legal, and each legal move leads to a position in it."""
    search = searched(start, 150, UNPRUNED)
    links, positions = search.tree.links[1 : search.stored], [start]
    for number, link in enumerate(links, 1):
        after = positions[link["parent"]].play(decode_move(int(link["move"])))
        board, (_, expected) = search.tree.boards[number], encode(after)
        for field in ("tops", "lengths", "covered", "cells", "taller", "shorter", "reserve"):
            assert board[field].tolist() == expected[field].tolist()
        positions.append(after)
    reached = set(map(look, positions))
    expanded = set(range(search.stored)) if search.exhausted else set(links["parent"].tolist())
    if search.won:
        expanded.remove(links["parent"][-1])
    for parent in (positions[number] for number in expanded):
        for move in parent.legal_moves():
            assert look(parent.play(move)) in reached, f"{move} in\n{twodeck.write(parent)}"


@pytest.mark.slow
@pytest.mark.parametrize(("game", "rules"), [v for v in EVERY_VARIANT if "moves=off" not in v[1]])
def test_moves_from_the_deal_to_the_win(game, rules):
    for number in range(1, 20):
        start = random.Random(number).choice(with_each_base(twodeck.deal(game, number, rules)))
        line = twodeck.solve(start, seconds=None, positions=100_000).moves
        if line:
            break
    assert line
    for length in range(0, len(line), 30):
        assert_follows_the_rules(twodeck.Record(start, line[:length]).position)
    for seed in range(4):
        *_, (_, careless) = random_game(start, seed, 60 * (seed + 1))
        assert_follows_the_rules(careless)


def test_moves_in_endgames():
    for start in ENDGAMES[::3]:
        if start.game == "colonel" or start.rules["supermoves"] == "on":
            assert_follows_the_rules(start)


def reshuffled(start, chance):
    """A new position of the same size: a few cards of the talon change places."""
    talon = list(start.waste + start.stock)
    for _ in range(3 if talon else 0):
        one, other = chance.randrange(len(talon)), chance.randrange(len(talon))
        talon[one], talon[other] = talon[other], talon[one]
    drawn = max(0, len(start.waste) - chance.randrange(4))
    return replace(start, waste=tuple(talon[:drawn]), stock=tuple(talon[drawn:]))


@pytest.mark.slow
@pytest.mark.parametrize("game", ["squadron", "colonel"])
def test_pruning_changes_no_verdict(game):
    chance, verdicts = random.Random(1), Counter()
    for endgame in [endgame for endgame in ENDGAMES if endgame.game == game] * 6:
        start = reshuffled(endgame, chance)
        plain = searched(start, 20_000, UNPRUNED)
        if plain.won or plain.exhausted:
            expected = "winnable" if plain.won else "unwinnable"
            verdict = twodeck.solve(start, seconds=None).verdict
            assert verdict == expected, twodeck.write(start)
            verdicts[verdict] += 1
    assert min(verdicts["winnable"], verdicts["unwinnable"]) >= 50


def test_the_table_of_keys_forgets_nothing_as_it_doubles():
    search = searched(HARD, 100_000, UNPRUNED)
    boards, seen = search.tree.boards[1 : search.stored], search.tree.seen
    assert len(seen) > 2 * _FIRST_SLOTS
    assert np.count_nonzero(seen) == len(boards)
    entry_points.add_boards(seen, boards)
    assert np.count_nonzero(seen) == len(boards)
