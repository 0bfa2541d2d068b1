"""What each piece of advice is worth: python benchmarks/advice.py [--write]

Under each set of house rules, the casual player plays the same deals with and without each piece
of advice. `--write` puts those that clearly win more games where the app reads them.
"""

import argparse
import json
from itertools import count, islice, product

import numpy as np

from twodeck.coach import casual
from twodeck.deals.catalogue import odds_name
from twodeck.play.advice import FIGURES_FILE
from twodeck.rules.deals import opening
from twodeck.rules.house_rules import HOUSE_RULES, HouseRules
from twodeck.solver.reserve import reserve_block

# A piece must win so many times as many games, to be worth a player's attention.
LEAST_RATIO = 1.05

# How the casual player is changed to heed each piece of advice, and to ignore it.
CHANGES = {
    "look": ({"care": 10}, {}),
    "waste": ({}, {"waste_card": 0, "waste_low_step": 0}),
    "runs": ({}, {"covered_run": 0, "covered_low_step": 0}),
    "cells": ({}, {"full_cell": 0}),
    "columns": ({}, {"used_column": 0}),
    "order": ({}, {"stranded_card": 0}),
    "low": ({}, {"waste_low_step": 0}),
    "wrap": ({}, {"wrapped_run": 0}),
    "reserve": ({}, {"reserve_card": 0, "reserve_wait_step": 0}),
}


def advice_to_try(variant):
    """In the order in which the app shows them."""
    if variant.reserve:
        return ["order", "waste", "look", "low", *(["wrap"] if variant.wraps else []), "reserve"]
    return ["look", "waste", "runs", "cells" if variant.cells else "columns"]


def rules_by_name():
    every = (
        HouseRules.parse(game, dict(zip(offered, values, strict=True)))
        for game, offered in HOUSE_RULES.items()
        for values in product(*offered.values())
    )
    named = {}
    for rules in every:
        named.setdefault(odds_name(rules), rules)
    return named


def wins(starts, care=1, **habits):
    games = (next(casual.tries(start, seed, care, habits)) for seed, start in enumerate(starts))
    return np.array([int(line is not None) for line in games])


def measured(rules, size):
    deals = (opening(rules, number) for number in count(1))
    starts = list(islice((each for each in deals if not reserve_block(each)), size))
    usual, helpful = wins(starts), {}
    for name in advice_to_try(rules.variant):
        heeded, ignored = (wins(starts, **change) if change else usual for change in CHANGES[name])
        margin = 1.96 * np.std(heeded - ignored) / size**0.5
        # The app shows whole percentages, so the gain must show in those too.
        shows = round(heeded.mean(), 2) > round(ignored.mean(), 2)
        is_worth_it = heeded.sum() >= LEAST_RATIO * ignored.sum()
        if shows and is_worth_it and np.mean(heeded - ignored) > margin:
            helpful[name] = {"heeded": int(heeded.sum()), "ignored": int(ignored.sum())}
        print(
            f"{odds_name(rules)} {name}: {heeded.mean():.1%} with, {ignored.mean():.1%} without;",
            f"the difference is good to {margin:.1%}{'' if name in helpful else '; left out'}",
            flush=True,
        )
    return {"deals": size, "wins": helpful}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=5000, help="for each game, from deal 1 on")
    parser.add_argument("--other-deals", type=int, default=1000, help="under other house rules")
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    figures = {
        name: measured(rules, options.other_deals if rules.short_names else options.deals)
        for name, rules in rules_by_name().items()
    }
    if options.write:
        FIGURES_FILE.write_text(json.dumps(figures, indent=2) + "\n")


if __name__ == "__main__":
    main()
