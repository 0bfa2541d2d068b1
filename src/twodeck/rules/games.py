"""The games, their house rules and their presets, each with the words that a player sees."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from twodeck.rules.variant import Variant

Game = Literal["squadron", "colonel"]


@dataclass(frozen=True)
class Choice:
    """One value of a house rule, and the `features` of the variant that it sets."""

    label: str  # beside the rule's title, as in New game
    short_name: str  # on its own, as in the bar
    features: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class HouseRule:
    """`choices` go by their value in a game file. The first is the default, and sets nothing."""

    title: str
    explanation: str
    choices: Mapping[str, Choice]


@dataclass(frozen=True)
class Preset:
    """House `rules` under which a game is known by another `title`, or `other_titles`."""

    title: str
    rules: Mapping[str, str]
    other_titles: tuple[str, ...] = ()


@dataclass(frozen=True)
class GameDefinition:
    """A game: its `variant` under the default rules, and the house rules that alter it."""

    title: str
    variant: Variant
    house_rules: Mapping[str, HouseRule]
    presets: tuple[Preset, ...] = ()

    def variant_under(self, rules: Mapping[str, str]) -> Variant:
        variant = self.variant
        for name, value in rules.items():
            variant = replace(variant, **self.house_rules[name].choices[value].features)
        return variant


_SQUADRON = GameDefinition(
    "Squadron",
    Variant(
        cells=3,
        reserve=0,
        rows=4,
        passes=1,
        refills=False,
        run_moves="supermove",
        base="ace",
        wraps=False,
    ),
    {
        "supermoves": HouseRule(
            "Supermoves",
            "A run moves at once if it could move card by card.",
            {
                "on": Choice("On", "Supermoves"),
                "off": Choice("Off", "No supermoves", {"run_moves": "single"}),
            },
        ),
        "cells": HouseRule(
            "Cells",
            "Each is dealt a card. With none, the game is Forty Thieves.",
            {
                "3": Choice("3", "Three cells"),
                "2": Choice("2", "Two cells", {"cells": 2}),
                "1": Choice("1", "One cell", {"cells": 1}),
                "0": Choice("None", "No cells", {"cells": 0}),
            },
        ),
    },
    (Preset("Forty Thieves", {"cells": "0"}, ("40 Thieves",)),),
)

_COLONEL = GameDefinition(
    "Colonel",
    Variant(
        cells=0,
        reserve=11,
        rows=1,
        passes=2,
        refills=True,
        run_moves="any",
        base="dealt",
        wraps=True,
    ),
    {
        "base": HouseRule(
            "Base rank",
            "Where the foundations start.",
            {
                "dealt": Choice("Dealt", "Dealt base"),
                "chosen": Choice("I choose", "Chosen base", {"base": "chosen"}),
                "ace": Choice("Ace", "Ace base", {"base": "ace"}),
            },
        ),
        "wrap": HouseRule(
            "Columns wrap",
            "A King goes on the Ace of its suit.",
            {
                "on": Choice("On", "Wrap"),
                "off": Choice("Off", "No wrap", {"wraps": False}),
            },
        ),
        "passes": HouseRule(
            "Passes",
            "How many times you may go through the stock.",
            {
                "2": Choice("2", "Two passes"),
                "1": Choice("1", "One pass", {"passes": 1}),
                "3": Choice("3", "Three passes", {"passes": 3}),
            },
        ),
    },
)

GAMES: Mapping[Game, GameDefinition] = {"squadron": _SQUADRON, "colonel": _COLONEL}
