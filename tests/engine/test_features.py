"""What the engine was not written for is an error, never a wrong answer."""

from dataclasses import dataclass, replace

import pytest

import twodeck
from twodeck.engine.costs import new_cost
from twodeck.engine.features import UnknownFeatureError
from twodeck.rules.house_rules import HouseRules
from twodeck.rules.variant import Variant
from twodeck.solver.outlines import OutlineSearch
from twodeck.solver.reserve import reserve_block


@dataclass(frozen=True, kw_only=True)
class WithJokers(Variant):
    jokers: int = 2


def dealt(game, alter):
    """A hopeful deal, under a variant that no house rule gives."""
    start, rules = twodeck.deal(game, 2), HouseRules(game, (("made", "up"),))
    vars(rules)["variant"] = alter(start.variant)
    return replace(start, rules=rules, reserve=start.reserve[:1])


@pytest.mark.parametrize("ask", [twodeck.solve, twodeck.hint, reserve_block])
def test_a_new_feature_is_refused_until_it_is_named(ask):
    with pytest.raises(UnknownFeatureError, match="does not know jokers"):
        ask(dealt("colonel", lambda variant: WithJokers(**vars(replace(variant)))))


@pytest.mark.parametrize("ask", [twodeck.solve, twodeck.hint])
def test_a_value_that_the_board_does_not_know_is_refused(ask):
    with pytest.raises(UnknownFeatureError, match="the board does not know passes=4"):
        ask(dealt("colonel", lambda variant: replace(variant, passes=4)))


@pytest.mark.parametrize("change", [{"wraps": True}, {"passes": 2}, {"run_moves": "any"}])
def test_a_mix_that_no_network_or_outline_suits_is_refused(change):
    start = dealt("squadron", lambda variant: replace(variant, **change))
    with pytest.raises(UnknownFeatureError, match=r"network .* does not know"):
        twodeck.solve(start)
    with pytest.raises(UnknownFeatureError, match=f"outlines does not know {next(iter(change))}"):
        OutlineSearch(start, 2**22)


def test_an_unknown_weight_is_refused():
    with pytest.raises(ValueError, match="waste_cards"):
        new_cost(twodeck.deal("squadron", 1).variant, habits={"waste_cards": 2})
