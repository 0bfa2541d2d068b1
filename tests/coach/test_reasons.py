from itertools import count, filterfalse, islice

import pytest

import twodeck
from tests.coach.claims import misplaced, untrue
from tests.coach.hinted_games import hinted_game
from tests.engine.variants import SOME_VARIANTS
from tests.support import columns, lost_game, position
from twodeck import Card, Move
from twodeck.coach.outlook import located
from twodeck.coach.reasons import first_reason
from twodeck.coach.steps import waste_card_at_start
from twodeck.rules.moves import DRAW, REDEAL, STOCK, WASTE
from twodeck.rules.steps import steps_of
from twodeck.rules.view import masked, unseen_cards
from twodeck.solver.reserve import reserve_block
from twodeck.words import hints as words

APART = columns("3H|5C|7C|9C|JC|5S|7S|9S|JS|5D")
card = Card.parse


def told(start, line):
    steps = steps_of(masked(start), [Move.parse(word) for word in line.split()])
    return [first_reason(steps[number:]) for number in range(len(steps))]


def uncovers(name):
    return words.Uncovers(words.TheCard(card(name)))


def test_the_steps_of_a_plan_say_what_it_gains():
    start = position("squadron", foundations="2S", cells="7D - -", **columns("3S 9H KC|8D"))
    assert told(start, "t1-c2 t1-c3 t1-f")[:2] == [
        (uncovers("9H"), words.AimsToSendHome(card("3S"))),
        (uncovers("3S"), words.ThenGoesHome(card("3S"))),
    ]


def test_putting_a_card_back_is_not_what_a_plan_gains():
    start = position("squadron", **columns("KC 9H 8H|TH"))
    assert told(start, "t1-c1 t1-t2 c1-t2")[0] == (
        uncovers("9H"),
        words.ThenGoesOn(words.TheCard(card("9H")), card("TH")),
    )


def test_a_card_that_makes_way_for_its_twin_is_not_said_to_fill_a_column():
    start = position("squadron", waste="8H", **columns("KC 9H 8H"))
    plan = steps_of(masked(start), [Move.parse("t1-c1"), Move.parse("w-t1")])
    tables = [start, *(step.after for step in plan)]
    assert not untrue(first_reason(plan), [step.move for step in plan], tables)


def test_a_space_that_is_filled_again_at_once_is_said_to_be_for_that_card():
    start = position("squadron", cells="KD - -", **columns("4S"))
    assert told(start, "t1-c2 c1-t1")[0][0] == words.EmptiesColumnFor(words.TheCard(card("KD")))


def test_a_seen_stock_is_named_and_an_unseen_one_is_not():
    start = position("colonel", base="A", redeals="0", **APART)
    assert start.stock[0].name == "A♣"
    assert told(start, "draw w-f")[0] == (words.TurnsUp(card("AC")), words.ThenGoesHome(card("AC")))
    unseen = position("colonel", base="A", redeals="1", **APART)
    assert told(unseen, "draw") == [(words.ONLY_MOVE,)]


@pytest.mark.parametrize(("passes", "redeals", "number"), [(2, 1, 2), (3, 2, 2), (3, 1, 3)])
def test_a_redeal_names_the_pass_that_it_begins(passes, redeals, number):
    lines = {"base": "A", "rules": f"passes={passes}", "redeals": str(redeals)}
    start = position("colonel", "waste", **lines, **APART)
    assert told(start, "redeal")[0][0] == words.BeginsPass(number)


def test_a_draw_says_why_a_card_is_held_back():
    record = lost_game(1000027)
    found = twodeck.hint(twodeck.Record(record.start, record.moves[:41]))
    assert found.move == DRAW
    assert found.finding.parts == (
        words.HoldsBack(located(card("5S"), "t5")),
        words.ReserveNeedsPlace(card("5S"), card("3S")),
    )


def test_a_draw_says_why_other_moves_are_left():
    start = position("squadron", cells="KD KD -", waste="QH", **APART)
    assert told(start, "draw") == [
        (words.SAVES_THE_LAST_CELL, words.NotWorthParking(card("QH"), 11))
    ]


def test_a_card_that_the_plan_has_yet_to_draw_is_not_said_to_be_in_the_waste():
    start = position("colonel", base="A", redeals="0", waste="2C", **APART | {"t1": "3C"})
    assert told(start, "w-t1 draw w-t1")[0] == (words.MakesPlaceFor(located(card("AC"), STOCK)),)


@pytest.mark.parametrize(("draws", "pile"), [(1, WASTE), (2, WASTE), (3, STOCK)])
def test_a_card_is_followed_back_through_a_redeal(draws, pile):
    start = twodeck.deal("colonel", 7).play("draw").play("draw")
    plan = steps_of(start, [*[DRAW] * len(start.stock), REDEAL, *[DRAW] * (draws + 1)])
    drawn = (*start.waste, *start.stock)[draws - 1]
    assert waste_card_at_start(plan[-1], plan) == (drawn, pile)


@pytest.mark.parametrize(
    ("game", "rules"), [("colonel", ""), ("colonel", "passes=3"), ("squadron", "")]
)
@pytest.mark.slow
def test_reasons_place_each_card_where_it_is_now(game, rules):
    starts = (twodeck.deal(game, number, rules) for number in count(1_011_325))
    for start in islice(filterfalse(reserve_block, starts), 6):
        positions, hints = hinted_game(start)
        for now, hint in zip(positions[:-1], hints[:-1], strict=True):
            assert not misplaced(hint.finding.parts, now), hint.reason


@pytest.mark.parametrize(("game", "rules"), SOME_VARIANTS)
@pytest.mark.parametrize("number", [100_001, 100_002])
@pytest.mark.slow
def test_every_reason_in_a_whole_game_is_true(game, rules, number):
    whole = hinted_game(twodeck.deal(game, number, rules))
    assert len(whole.moves) > 50
    for played, hint in enumerate(whole.hints[:-1]):
        moves = hint.plan
        assert moves == whole.moves[played : played + len(moves)]
        tables = whole.positions[played : played + len(moves) + 1]
        assert unseen_cards(tables[-2]) == unseen_cards(tables[0])
        reason = [each for each in hint.finding.parts if each != words.CANNOT_BE_WON]
        assert not misplaced(reason, tables[0]), played
        assert not untrue(reason, moves, tables), played
        assert str(hint.finding) == f"This {hint.reason}."


def test_the_checks_catch_a_wrong_card_and_a_wrong_pile():
    start = position("squadron", **columns("KC 9H 8H|TH"))
    moves, tables = [Move("t1", "c1")], [start, start.play("t1-c1")]
    assert untrue([uncovers("9H"), uncovers("KC")], moves, tables) == [uncovers("KC")]
    right, wrong = (located(card("TH"), pile) for pile in ("t2", "t1"))
    assert misplaced([words.MakesPlaceFor(right), words.MakesPlaceFor(wrong)], start) == [wrong]
