import re
from itertools import pairwise

import pytest

import twodeck
from tests.coach.hinted_games import hinted_game
from tests.engine.variants import SOME_VARIANTS
from tests.support import columns, position
from twodeck import Card, Move
from twodeck.coach.reasons import reasons
from twodeck.coach.view import View
from twodeck.rules.moves import CELLS, COLUMNS, DRAW, REDEAL


def told(start, line):
    return reasons(View.of(start), [Move.parse(word) for word in line.split()])


def test_the_steps_of_a_plan_say_what_it_gains():
    start = position("squadron", foundations="2S", cells="7D - -", **columns("3S 9H KC|8D"))
    assert told(start, "t1-c2 t1-c3 t1-f c1-t2 draw") == [
        "parks the K♣ in a plan to send the 3♠ to a foundation",
        "uncovers the 3♠ that a foundation needs",
        "sends the 3♠ to a foundation and empties a column",
        "frees a cell",
        "turns up a new card",
    ]


def test_putting_a_card_back_is_not_what_a_plan_gains():
    start = position("squadron", **columns("KC 9H 8H|TH"))
    assert (
        told(start, "t1-c1 t1-t2 c1-t2")[0] == "parks the 8♥ in a plan to build the 9♥ on the 10♥"
    )


def test_a_space_that_is_filled_again_at_once_is_said_to_be_for_that_card():
    start = position("squadron", cells="KD - -", **columns("4S"))
    assert told(start, "t1-c2 c1-t1") == ["empties a column for the K♦", "frees a cell"]


def test_a_seen_stock_is_named_and_an_unseen_one_is_not():
    start = position("colonel", base="A", redeals="0", **columns("3H|5C|7C|9C|JC|5S|7S|9S|JS|5D"))
    second = start.stock[1].name
    assert told(start, "draw draw") == [
        f"digs for the {second}, 2 draws away",
        f"turns up the {second}",
    ]
    assert told(twodeck.deal("colonel", 1), "draw") == ["turns up a new card"]


@pytest.mark.parametrize(
    ("passes", "redeals", "name"), [(2, 1, "second"), (3, 2, "second"), (3, 1, "third")]
)
def test_a_redeal_names_the_pass_that_it_begins(passes, redeals, name):
    lines = {"base": "A", "rules": f"passes={passes}", "redeals": str(redeals)}
    start = position("colonel", "waste", **lines, **columns("3H|5C|7C|9C|JC|5S|7S|9S|JS|5D"))
    assert told(start, "redeal") == [f"turns the waste over for the {name} pass"]


def empties(table, piles):
    return sum(not table.pile(name) for name in piles if name in table.sources)


def claims(moves, tables):
    """What each phrase claims about the first of these moves, worked out afresh."""
    move, before, after = moves[0], tables[0], tables[1]
    redealt = after.variant.redeals - after.redeals
    steps = [
        (step, table, table.pile(step.source)[-step.count])
        for step, table in zip(moves, tables, strict=False)
        if step not in (DRAW, REDEAL)
    ]

    def lands(card):
        return card == before.pile(move.source)[-move.count]

    def shows(card):
        return before.pile(move.source)[-move.count - 1] == card

    def takes_next(card):
        taker = next(moved for step, _, moved in steps if step.target == move.source)
        return not after.pile(move.source) and taker == card

    return {
        "turns up a new card": lambda: move == DRAW and not before.stock_is_seen,
        "turns up the @": lambda card: before.stock_is_seen and after.waste[-1] == card,
        r"digs for the @, \d+ draws away": lambda card: (
            before.stock_is_seen and card in before.stock
        ),
        "turns the waste over for the second pass": lambda: move == REDEAL and redealt == 1,
        "turns the waste over for the third pass": lambda: move == REDEAL and redealt == 2,
        r"makes the \w+ the base rank": lambda: after.foundations.base != before.foundations.base,
        "sends the @ to a foundation": lambda card: move.target == "f" and lands(card),
        "sends the reserve's @ to a foundation": lambda card: move.source == "r" and lands(card),
        "takes the @ off the waste": lambda card: move.source == "w" and lands(card),
        "frees a cell": lambda: empties(after, CELLS) > empties(before, CELLS),
        "empties a column": lambda: empties(after, COLUMNS) > empties(before, COLUMNS),
        "frees a cell for the @": lambda card: move.source in CELLS and takes_next(card),
        "empties a column for the @": lambda card: move.source in COLUMNS and takes_next(card),
        "makes room for the waste's @": lambda card: after.pile(move.source) == (card,),
        "makes room for a card from the stock": lambda: len(after.stock) < len(before.stock),
        "uncovers the @": shows,
        "uncovers the @ that a foundation needs": lambda card: (
            shows(card) and after.objection(Move(move.source, "f")) is None
        ),
        "parks the @": lambda card: lands(card) and not before.pile(move.target),
        "moves the @": lands,
        "builds the @ on the @": lambda card, host: (
            lands(card) and before.pile(move.target)[-1] == host
        ),
        "send the @ to a foundation": lambda card: any(
            step.target == "f" and moved == card for step, _, moved in steps
        ),
        "take the @ off the waste": lambda card: any(
            one.waste[-1:] == (card,) and other.waste == one.waste[:-1]
            for one, other in pairwise(tables)
        ),
        "make room for a card from the stock": lambda: len(tables[-1].stock) < len(before.stock),
        "empty a column": lambda: any(
            empties(t, COLUMNS) > empties(before, COLUMNS) for t in tables
        ),
        "free a cell": lambda: any(empties(t, CELLS) > empties(before, CELLS) for t in tables),
        "build the @ on the @": lambda card, host: any(
            moved == card and step.target in COLUMNS and table.pile(step.target)[-1:] == (host,)
            for step, table, moved in steps
        ),
    }


@pytest.mark.parametrize(("game", "rules"), SOME_VARIANTS)
@pytest.mark.parametrize("number", [100_001, 100_002])
def test_every_reason_in_a_whole_game_is_true(game, rules, number):
    whole = hinted_game(twodeck.deal(game, number, rules))
    moves, tables = whole.moves, whole.positions
    assert len(moves) > 50
    for played in range(len(moves)):
        reason = whole.hints[played].reason
        plain = reason.removesuffix(", though the game cannot be won").replace(" with its run", "")
        checks = claims(moves[played : played + 60], tables[played : played + 61])
        for phrase in re.split(" and | in a plan to ", plain):
            (verdict,) = [
                check(*map(Card.parse, match.groups()))
                for pattern, check in checks.items()
                if (match := re.fullmatch(pattern.replace("@", r"(\w+[♣♠♥♦])"), phrase))
            ]
            assert verdict, (played, reason)
