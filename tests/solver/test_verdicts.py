"""Verdicts and lines, against cases that a separate search without pruning settled."""

import random
from dataclasses import replace
from itertools import islice

import pytest

import twodeck
from tests.engine.variants import SOME_VARIANTS
from tests.support import cases, position
from twodeck.rules.moves import DRAW, Move
from twodeck.solver.lines import replayed, single_moves
from twodeck.solver.reserve import reserve_block

ENDGAMES = cases("endgames")


def settled(start):
    """The solution, with its line checked against the rules once more."""
    solution = twodeck.solve(start, seconds=None, positions=3_000_000)
    won = twodeck.Record(start, solution.moves).position.status == "won"
    assert won == (solution.verdict == "winnable")
    return solution


@pytest.mark.parametrize("case", ENDGAMES, ids=range(1, len(ENDGAMES) + 1))
def test_endgames_in_any_order_of_columns(case):
    start = twodeck.read(case["position"]).position
    shuffled = replace(start, columns=tuple(random.Random(1).sample(start.columns, 10)))
    assert settled(start).verdict == settled(shuffled).verdict == case["verdict"]
    if "losing_move" in case:
        assert settled(start.play(case["losing_move"])).verdict == "unwinnable"


@pytest.mark.parametrize(("game", "rules"), SOME_VARIANTS)
def test_deals_are_won_under_every_house_rule(game, rules):
    deals = (twodeck.deal(game, number, rules) for number in range(1, 200))
    tried = ((deal, twodeck.solve(deal, seconds=None, positions=10_000)) for deal in deals)
    wins = [*islice(((deal, found) for deal, found in tried if found.verdict == "winnable"), 2)]
    assert [twodeck.Record(deal, found.moves).position.status for deal, found in wins] == [
        "won"
    ] * 2


@pytest.mark.parametrize("game", ["squadron", "colonel"])
def test_the_first_hopeful_deals_are_won(game):
    deals = [twodeck.deal(game, number) for number in range(1, 40)]
    hopeful = [deal for deal in deals if not reserve_block(deal)][:4]
    assert [settled(deal).verdict for deal in hopeful] == ["winnable"] * 4


@pytest.mark.parametrize(
    ("game", "number"), [("squadron", 1), ("squadron", 2), ("colonel", 2), ("colonel", 6)]
)
def test_a_line_never_comes_back_to_a_position(game, number):
    met = [twodeck.deal(game, number, "base=chosen" if game == "colonel" else "")]
    for move in settled(met[0]).moves:
        met.append(met[-1].play(move))
    assert met[-1].status == "won"
    assert len(set(met)) == len(met)


def test_a_won_game_needs_no_moves():
    solution = settled(position("squadron", foundations="KC KC KS KS KH KH KD KD"))
    assert (solution.verdict, solution.moves) == ("winnable", ())


def test_a_talon_of_all_104_cards():
    assert settled(position("squadron")).verdict == "winnable"
    assert settled(position("squadron", rest="waste", waste="KS")).verdict == "winnable"


@pytest.mark.parametrize("cells", range(4))
@pytest.mark.parametrize("spaces", range(3))
def test_the_longest_supermove_becomes_single_moves(cells, spaces):
    length = min((cells + 1) * 2**spaces, 12)
    run = " ".join(f"{rank}H" for rank in "QJT98765432A"[:length])
    others = {f"t{n}": f"{n}S" for n in range(3, 10 - spaces)} | {"t10": "TS"}
    full = " ".join(["2C", "3C", "4C"][cells:])
    start = position("squadron", t1=f"KD {run}", t2="KH", cells=full, **others)
    move = Move("t1", "t2", length)
    steps = tuple(single_moves(start, move))
    assert {step.count for step in steps} == {1}
    assert twodeck.Record(start, steps).position == start.play(move)


def test_a_line_that_is_illegal_or_does_not_win_is_never_passed_on():
    start = twodeck.deal("squadron", 1)
    with pytest.raises(AssertionError, match="does not win"):
        replayed(start, [DRAW])
    with pytest.raises(twodeck.IllegalMoveError):
        replayed(start, [Move("w", "f")])
