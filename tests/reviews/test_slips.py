import random
from dataclasses import replace
from functools import cache

import pytest

import twodeck
from tests.coach.hinted_games import hinted_game
from tests.support import cases, lost_game
from twodeck import Move
from twodeck.reviews.assessment import about_luck, account, assess
from twodeck.reviews.retries import mark_of
from twodeck.reviews.slips import gain
from twodeck.rules.view import unseen_cards
from twodeck.solver.reserve import reserve_block
from twodeck.words import reviews as words

assessed = cache(assess)


def before_move(record, number):
    return twodeck.Record(record.start, record.moves[: number - 1]).position


def slip_of(deal, move):
    """The position before it, and the slip."""
    found = {slip.move: slip for slip in assessed(lost_game(deal)).slips}
    return before_move(lost_game(deal), move), found[move]


def marked(deal, move, line):
    before, slip = slip_of(deal, move)
    return mark_of(before, slip.plan, slip.played, tuple(map(Move.parse, map(str, line))))


@pytest.mark.slow
@pytest.mark.parametrize("case", cases("lost_games")[::3], ids=lambda case: case["record"][:30])
def test_a_lost_game_gets_slips_that_hold_or_an_account(case):
    record = twodeck.read(case["record"])
    found = assessed(record)
    assert len(found.chances) == len(record.moves) + 1
    assert found.slips or words.NO_SLIPS in account(record, found).parts
    costs = [slip.cost for slip in found.slips]
    assert costs == sorted(costs, reverse=True)
    for slip in found.slips:
        before = before_move(record, slip.move)
        assert slip.better != slip.played[0] == record.moves[slip.move - 1]
        if unseen_cards(before):
            assert gain(before, slip.plan, slip.played, range(5000, 5400))[0] > 0
        else:
            assert twodeck.Record(before, slip.plan).position.status == "won"
            assert twodeck.solve(before.play(slip.played[0]), seconds=None).verdict == "unwinnable"


def test_the_cards_that_were_never_seen_change_nothing():
    record = lost_game(1000027)
    moves, start = record.moves[:45], record.start
    seen = len(start.stock) - len(twodeck.Record(start, moves).position.stock)
    rest = random.Random(1).sample(start.stock[seen:], len(start.stock) - seen)
    other = replace(start, stock=(*start.stock[:seen], *rest))
    found = assess(twodeck.Record(start, moves))
    assert found.slips
    assert found == assess(twodeck.Record(other, moves))


def test_blocking_the_reserve_is_a_slip_that_names_its_cards():
    before, slip = slip_of(1000027, 42)
    block = reserve_block(before.play(slip.played[0])).reason
    assert slip.why.parts[1:] == (words.BLOCKED_THE_RESERVE, block)
    assert (block.upper.name, block.lower.name, slip.played_chance) == ("5♠", "3♠", 0)


@pytest.mark.slow
def test_a_play_that_is_missed_in_turn_after_turn_is_one_slip():
    missed = [slip for slip in assessed(lost_game(1000068)).slips if str(slip.better) == "t3-c2"]
    assert [(str(slip.played[0]), slip.cost > 0.5) for slip in missed] == [("draw", True)]


def test_bad_luck_is_told_and_is_no_slip():
    record = lost_game(1000068)
    found = assessed(record)
    luck = found.luck[0]
    assert luck.change < -0.15
    assert luck.move not in [slip.move for slip in found.slips]
    drawn = twodeck.Record(record.start, record.moves[: luck.move]).position.waste[-1]
    assert about_luck(record, luck) == words.BadLuck(drawn, round(-100 * luck.change))


def test_a_game_with_no_slip_says_why():
    record = lost_game(1000035)
    assert isinstance(
        account(record, assessed(record)).parts[1], words.FaintFrom | words.FaintAllAlong
    )
    hopeless = twodeck.read("game: colonel\ndeal: 1\nmoves: draw")
    assert account(hopeless, assess(hopeless)) == words.HOPELESS_DEAL


@pytest.mark.slow
def test_following_the_hints_is_no_slip():
    won = hinted_game(twodeck.deal("squadron", 100_001))
    record = twodeck.Record(won.positions[0], won.moves)
    found = assess(record)
    assert (found.slips, found.chances[-1]) == ((), 1)
    assert words.WonFrom(round(100 * found.chances[0])) in account(record, found).parts


def test_a_retry_is_marked_by_what_it_wins_back():
    _, slip = slip_of(1000068, 58)
    assert marked(1000068, 58, ["draw"]) == "worse"
    assert marked(1000068, 58, slip.plan[:1]) == "unfinished"
    assert marked(1000068, 58, slip.plan[:-1]) == marked(1000068, 58, slip.plan) == "good"


@pytest.mark.slow
def test_any_move_that_is_as_good_is_accepted():
    before, slip = slip_of(1000161, 6)
    marks = {move: marked(1000161, 6, [move]) for move in before.legal_moves()}
    good = [move for move, mark in marks.items() if mark == "good"]
    assert (slip.better in good, len(good) > 1, marks[slip.played[0]]) == (True, True, "worse")


@pytest.mark.slow
def test_with_every_card_seen_a_retry_is_marked_by_proof():
    before, slip = slip_of(1000111, 149)
    for move in before.legal_moves():
        verdict = twodeck.solve(before.play(move), seconds=None, tidy=False).verdict
        assert marked(1000111, 149, [move]) == ("good" if verdict == "winnable" else "worse")
    assert (slip.cost, marked(1000111, 149, slip.played)) == (1, "worse")
