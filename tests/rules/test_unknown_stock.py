"""`stock: ?`, as at a table of real cards."""

import re
from dataclasses import replace

import pytest

import twodeck
from tests.support import columns, game_file, playout
from twodeck import Record


def hidden(text):
    return re.sub(r"(?m)^stock:.*", "stock: ?", text)


def real_table(position):
    return twodeck.read(hidden(twodeck.write(position)))


START = twodeck.deal("squadron", 1)
TEXT = hidden(twodeck.write(START))


def test_it_stands_for_the_cards_not_listed_and_is_written_back():
    record = twodeck.read(f"{TEXT}moves: t7-t8\n")
    assert record.position.stock == tuple(sorted(START.stock, key=str))
    assert record.position.legal_moves() == START.play("t7-t8").legal_moves()
    assert twodeck.write(record) == f"{TEXT}moves: t7-t8\n"


def test_no_card_is_turned_up():
    with pytest.raises(twodeck.InputError, match="does not say which"):
        twodeck.read(TEXT).play("draw")
    with pytest.raises(twodeck.GameFileError, match="move 2, draw, cannot be played"):
        twodeck.read(f"{TEXT}moves: t7-t8 draw")
    tops = columns("2H|5C|7C|9C|JC|5S|7S|9S|JS|5D")
    colonel = twodeck.read(hidden(game_file("colonel", base="A", foundations="AH", **tops)))
    # Both of its moves turn up a card, so either ends the plan.
    assert [*map(str, twodeck.hint(colonel).plan)] in (["t1-f"], ["draw"])
    with pytest.raises(twodeck.InputError, match="does not say which"):
        colonel.play("t1-f")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("stock: ?", "stock: AH ?", "line 15: . stands for the whole stock"),
        ("waste:", "waste: 3D 3D", r"two of each card\. Surplus: 3D \(see lines 3 and 14\)"),
        ("waste:", "waste: ?", r"line 14: '\?' is not a card"),
        ("waste:", "deal: 1", "stock differs from deal 1"),
    ],
)
def test_a_mistake_is_named(old, new, cause):
    with pytest.raises(twodeck.GameFileError, match=cause):
        twodeck.read(TEXT.replace(old, new))


@pytest.mark.parametrize("game", ["squadron", "colonel"])
def test_the_hint_and_the_chance_are_those_of_the_true_stock(game):
    won = playout(game, "won")
    for length in (0, 20, 60):
        position = replace(won, moves=won.moves[:length]).position
        table = real_table(position)
        assert twodeck.hint(table) == twodeck.hint(position)
        assert twodeck.chance(table) == twodeck.chance(position)


def test_after_a_redeal_the_order_is_still_not_assumed():
    second_pass = replace(playout("colonel", "won").start, redeals=0)
    table = real_table(second_pass)
    *before, last = twodeck.hint(table).plan
    with pytest.raises(twodeck.InputError, match="does not say which"):
        Record(table.start, tuple(before)).play(last)
    assert len(twodeck.View.of(table).unseen) == len(second_pass.stock)
    assert 0 <= twodeck.chance(table) <= 1


def test_there_is_no_verdict():
    table = twodeck.read(f"{TEXT}moves: t7-t8")
    solution, review = twodeck.solve(table), twodeck.review(table)
    assert (solution.verdict, solution.moves, solution.positions) == ("unknown", (), 0)
    assert "needs the order of the stock" in solution.reason
    assert (review.reason, review.last_winnable) == (solution.reason, None)
    assert review.chances[0] == twodeck.chance(START)


def test_an_empty_stock_has_only_one_order():
    won = playout("squadron", "won")
    ending = replace(won, moves=won.moves[:-5]).position
    assert real_table(ending).position == ending
