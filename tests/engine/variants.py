"""Fewer variants than all, for tests that play whole games."""

from tests.support import EVERY_VARIANT
from twodeck.rules.house_rules import HouseRules


def _is_sampled(rules):
    return len(rules.changed) in (0, 1, len(rules))


# The default rules, each change alone, and every rule changed at once.
SOME_VARIANTS = [
    (rules.game, str(rules))
    for rules in (HouseRules.parse(*variant) for variant in EVERY_VARIANT)
    if _is_sampled(rules)
]


def with_run_moves(variants):
    """The kernels always move runs, so only these have the same moves as the rules."""
    return [variant for variant in variants if "supermoves=off" not in variant[1]]
