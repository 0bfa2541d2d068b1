"""How to play well. `python -m benchmarks advice` measures what each piece is worth."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from twodeck.deals.catalogue import odds_name
from twodeck.rules.house_rules import HouseRules
from twodeck.words import lessons
from twodeck.words.findings import Finding, listed, sentences

# For each set of house rules: the habits that were found to help under it, in order.
FIGURES_FILE = Path(__file__).with_name("advice.json")


@dataclass(frozen=True)
class Advice:
    """A habit, with the share of games won when it is `heeded`, and when it is `ignored`."""

    heading: Finding
    text: Finding
    heeded: float
    ignored: float


def advice(rules: HouseRules) -> list[Advice]:
    """What was measured to win more games under these very rules."""
    figures = _figures()[odds_name(rules)]
    deals = figures["deals"]
    return [
        Advice(*lessons.ADVICE[name], won["heeded"] / deals, won["ignored"] / deals)
        for name, won in figures["wins"].items()
    ]


def method(rules: HouseRules) -> Finding:
    """How the figures of the `advice` were measured."""
    deals = _figures()[odds_name(rules)]["deals"]
    measured: Finding = lessons.MeasuredUnderUsualRules(deals, rules.name)
    if rules.short_names:
        measured = lessons.MeasuredUnderHouseRules(deals, rules.name, listed(rules.short_names))
    return sentences(measured, lessons.HOPELESS_LEFT_OUT)


@cache
def _figures() -> Any:
    return json.loads(FIGURES_FILE.read_bytes())
