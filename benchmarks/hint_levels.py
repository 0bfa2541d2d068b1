"""Whether the catalogue's levels differ: python benchmarks/hint_levels.py GAME

A sample of each list is played by the casual player with seeds that grading never used, and by
following hints.
"""

import argparse
import random
from itertools import islice

import numpy as np

import twodeck
from twodeck.coach import hints
from twodeck.coach.casual import tries
from twodeck.deals.catalogue import LEVELS, deals
from twodeck.rules.house_rules import HouseRules
from twodeck.surveys.odds import Odds

TRIES = 4


def mean_and_margin(values):
    """With the half-width of a 95% interval, taking the deals as the independent trials."""
    return f"{np.mean(values):.1f} +/- {1.96 * np.std(values, ddof=1) / len(values) ** 0.5:.1f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["squadron", "colonel"])
    parser.add_argument("--sample", type=int, default=100, help="deals of each level")
    parser.add_argument("--rules", default="", help="such as cells=0")
    options = parser.parse_args()
    rules = HouseRules.parse(options.game, options.rules)
    for level in LEVELS:
        casual, wins, wastes = [], 0, []
        for number in random.Random(0).sample(deals(rules, level), options.sample):
            start = twodeck.deal(options.game, number, rules)
            lines = islice(tries(start, seed=number + 10**20), TRIES)
            casual.append(100 * sum(line is not None for line in lines) / TRIES)
            game = [after for _, after in hints.follow_hints(start)]
            wins += game[-1].status == "won"
            wastes.append(max(len(after.waste) for after in game))
        odds = Odds(wins, options.sample - wins, 0)
        print(
            f"{level}: casual player wins {mean_and_margin(casual)}%;",
            f"hints win {wins / options.sample:.1%} ({odds.interval_text});",
            f"their waste peaks at {mean_and_margin(wastes)} cards",
        )


if __name__ == "__main__":
    main()
