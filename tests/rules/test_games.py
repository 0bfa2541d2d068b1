"""The registry of games, and the variants that house rules make of them."""

import pickle
from dataclasses import replace

import pytest

import twodeck
from tests.support import EVERY_VARIANT
from twodeck.rules.games import GAMES, Preset
from twodeck.rules.house_rules import HouseRules
from twodeck.words.findings import fixed


@pytest.mark.parametrize(
    "name", ["forty-thieves", "Forty Thieves", "FORTY_THIEVES", "FortyThieves", "40\u2013thieves"]
)
def test_forty_thieves_is_squadron_with_no_cells(name):
    assert twodeck.deal(name, 7) == twodeck.deal("squadron", 7, "cells=0")
    assert twodeck.read(f"game: {name}\ndeal: 7").start == twodeck.deal(name, 7, {"cells": "0"})
    assert str(HouseRules.named(name, "supermoves=off")) == "cells=0 supermoves=off"
    with pytest.raises(twodeck.InputError, match="Forty Thieves has cells=0: for cells=3, name"):
        twodeck.deal(name, 7, "cells=3")


def test_each_set_of_house_rules_is_another_variant():
    variants = {HouseRules.parse(game, rules).variant for game, rules in EVERY_VARIANT}
    assert len(variants) == len(EVERY_VARIANT)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_first_choice_of_each_rule_is_the_game_itself(game):
    defaults = {name: next(iter(rule.choices)) for name, rule in game.house_rules.items()}
    assert game.variant_under(defaults) == game.variant


@pytest.mark.parametrize(("game", "rules"), EVERY_VARIANT)
def test_a_deal_has_what_its_variant_says(game, rules):
    start = twodeck.deal(game, 5, rules)
    variant = start.variant
    assert [len(cell) for cell in start.cells] == [1] * variant.cells
    assert [len(column) for column in start.columns] == [variant.rows] * 10
    assert (len(start.reserve), start.redeals + 1) == (variant.reserve, variant.passes)
    assert (start.foundations.base is None) == (variant.base == "chosen")


@pytest.mark.parametrize("feature", [{"run_moves": "pile"}, {"base": "king"}, {"cells": 4}])
def test_a_feature_that_the_rules_cannot_play_is_an_error(feature):
    with pytest.raises(ValueError, match="cannot play"):
        replace(GAMES["squadron"].variant, **feature)


def test_a_preset_names_the_game_and_short_names_tell_the_rest(monkeypatch):
    def names(rules):
        parsed = HouseRules.parse("colonel", rules)
        return [parsed.title, *map(str, parsed.short_names)]

    presets = (Preset("major", fixed("Major"), {"base": "ace"}),)
    monkeypatch.setitem(GAMES, "colonel", replace(GAMES["colonel"], presets=presets))
    assert names("") == ["Colonel"]
    assert names("wrap=off base=chosen") == ["Colonel", "Chosen base", "No wrap"]
    assert names("wrap=off base=ace") == ["Major", "No wrap"]


def test_house_rules_are_a_mapping_that_prints_and_hashes():
    rules = twodeck.deal("colonel", 1, {"wrap": "off"}).rules
    assert dict(rules).items() >= {("base", "dealt"), ("wrap", "off")}
    assert ("wrap" in rules, "supermoves" in rules, rules.get("supermoves")) == (True, False, None)
    assert str(rules) == "wrap=off"
    assert repr(rules) == "HouseRules(game='colonel', changed=(('wrap', 'off'),))"
    same = [twodeck.deal("colonel", 2, rules).rules, pickle.loads(pickle.dumps(rules))]
    assert {rules, *same} == {rules} != {HouseRules("colonel")}


@pytest.mark.parametrize(
    ("kind", "own"), [(twodeck.Squadron, ["cells"]), (twodeck.Colonel, ["reserve", "redeals"])]
)
def test_each_game_keeps_its_class_and_constructor(kind, own):
    start = twodeck.deal(kind.__name__, 1)
    names = ["rules", "foundations", "columns", "waste", "stock", *own]
    assert kind(**{name: getattr(start, name) for name in names}) == start
    others = [
        start.play("draw"),
        replace(start, waste=()),
        twodeck.read(twodeck.write(start)).start,
    ]
    assert {type(position) for position in others} == {kind}
