"""The app with no server round it."""

import pytest

import twodeck
from tests.support import EVERY_VARIANT
from tools import contract
from twodeck.app.setups import setup
from twodeck.app.view import scene


@pytest.mark.parametrize(("game", "rules"), EVERY_VARIANT)
def test_the_page_is_told_each_pile_and_a_rule_for_it(game, rules):
    start = twodeck.deal(game, 1, rules)
    told = setup(start)
    assert {pile.name for pile in told.piles} == {*scene(start).piles, "s"}
    assert {pile.kind for pile in told.piles} == set(told.pile_rules)
    text = " ".join(str(text) for _, text in told.sections)
    assert ("a King goes on an Ace" in text) == (start.rules.get("wrap") == "on")
    assert ("no redeal" in text) == (start.redeals == 0)
    assert ("one at a time, even" in text) == (start.rules.get("supermoves") == "off")


def test_the_pages_types_are_those_of_the_routes():
    assert contract.FILE.read_text("utf-8") == contract.contract(), "run python -m tools.contract"
