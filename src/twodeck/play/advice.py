"""How to play well. benchmarks/advice.py measures what each piece of advice is worth."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from twodeck.deals.catalogue import odds_name
from twodeck.rules.house_rules import HouseRules

FIGURES_FILE = Path(__file__).with_name("advice.json")

# For each set of house rules, the figures name those that were found to help under it, in order.
_WORDS = {
    "look": (
        "Look before you draw",
        "A draw buries the waste's card. First follow each move a few steps on: "
        "what does it uncover, and where could that card go?",
    ),
    "waste": (
        "Keep the waste short",
        "Only its top card can move, so each card that you leave there blocks all those beneath. "
        "Work to place the top card before you draw another.",
    ),
    "runs": (
        "Sort the columns",
        "A card that lies under one which does not follow it in suit is trapped. "
        "Move such cards off, and build runs, even when nothing goes home yet.",
    ),
    "cells": (
        "Keep the cells free",
        "Park a card when you can see what it gains, and take it out again as soon as it has a "
        "place. Free cells also let longer runs move.",
    ),
    "columns": (
        "Make an empty column",
        "With no cells, an empty column is the only place to park a card, and it lets runs move. "
        "Clear one when you can, and fill it only when you can see what that gains.",
    ),
    "order": (
        "Read the reserve first",
        "Its cards leave only from the top, and only to a foundation. Before you send another card "
        "up, check that each reserve card of that suit will still find its place open.",
    ),
    "low": (
        "Rescue the early ranks",
        "When there is a choice, get the cards that the foundations need soonest out of the waste. "
        "The last ranks can wait there.",
    ),
    "wrap": (
        "Do not bury a base card",
        "A column may go round the corner, but the last rank on a base card holds up a whole "
        "foundation. Do it only when you can see how to take it off again.",
    ),
    "reserve": (
        "Build towards the reserve",
        "Give first call to the suit of the reserve's top card, and play that card when it can go.",
    ),
}


@dataclass(frozen=True)
class Advice:
    """With the share of games that are won when it is `heeded`, and when it is `ignored`."""

    heading: str
    text: str
    heeded: float
    ignored: float


def advice(rules: HouseRules) -> list[Advice]:
    """What was measured to win more games under these very rules."""
    figures = _figures()[odds_name(rules)]
    deals = figures["deals"]
    return [
        Advice(*_WORDS[name], won["heeded"] / deals, won["ignored"] / deals)
        for name, won in figures["wins"].items()
    ]


def method(rules: HouseRules) -> str:
    deals = _figures()[odds_name(rules)]["deals"]
    under = f"your house rules ({', '.join(rules.short_names).lower()})"
    return (
        f"The figures are from a program that plays like an ordinary player, on {deals:,} deals of "
        f"{rules.title} under {under if rules.short_names else 'the usual rules'}, with and "
        "without that one habit. Deals that can be seen to be hopeless are left out."
    )


@cache
def _figures() -> Any:
    return json.loads(FIGURES_FILE.read_bytes())
