"""Whether the levels of the deals differ, and how soon a deal of each is found."""

from itertools import islice
from random import Random
from time import process_time

import numpy as np

import twodeck
from benchmarks.command import Game, Rules, benchmark
from tests.support import EVERY_VARIANT
from twodeck.coach import hints
from twodeck.coach.casual import tries
from twodeck.deals.beginner import beginner_wins
from twodeck.deals.catalogue import LEVELS, deals, has_catalogue
from twodeck.deals.grading import find_deal
from twodeck.rules.house_rules import HouseRules

TRIES = 4
# The habits that make the casual player send up whatever can go.
HASTY = {"card_out": 40, "reserve_card": 0, "reserve_wait_step": 0, "stranded_card": 0}


def sample_of(rules, level, size):
    """Deals of a level, each with a seed for its player that grading never used."""
    for number in Random(0).sample(deals(rules, level), size):
        yield twodeck.deal(rules.game, number, rules), number + 10**20


def mean_and_margin(values):
    """With the half-width of a 95% interval, taking the deals as the independent trials."""
    return f"{np.mean(values):.1f} +/- {1.96 * np.std(values, ddof=1) / len(values) ** 0.5:.1f}"


@benchmark(sample=2)
def levels(game: Game, sample: int = 100, rules: Rules = "") -> None:
    """How the casual player and the hints fare on a sample of each level."""
    for level in LEVELS:
        casual, wins, wastes = [], 0, []
        for start, seed in sample_of(HouseRules.parse(game, rules), level, sample):
            lines = islice(tries(start, seed), TRIES)
            casual.append(100 * sum(line is not None for line in lines) / TRIES)
            played = [after for _, after in hints.follow_hints(start)]
            wins += played[-1].status == "won"
            wastes.append(max(len(after.waste) for after in played))
        print(
            f"{level}: the casual player wins {mean_and_margin(casual)}%;",
            f"hints win {wins} of {sample}; their waste peaks at {mean_and_margin(wastes)} cards",
        )


@benchmark(sample=1)
def beginners(sample: int = 200) -> None:
    """How often two players who ignore the reserve's order win each level of Colonel.

    The beginner is the one that grades the deals. The hasty player has no part in that.
    """
    for level in LEVELS:
        beginner = hasty = 0
        for start, seed in sample_of(HouseRules("colonel"), level, sample):
            beginner += beginner_wins(start, Random(seed))
            hasty += next(tries(start, seed, habits=HASTY)) is not None
        print(f"{level}: the beginner wins {beginner / sample:.0%}, the hasty {hasty / sample:.0%}")


@benchmark(each=1, only="supermoves=on cells=2")
def deal_finding(each: int = 5, only: str = "") -> None:
    """The mean CPU time to find a deal of each level, under the house rules that have no lists.

    `--only` keeps the rules whose titles have this text.
    """
    hints.warm_up()
    for game, words in EVERY_VARIANT:
        rules, title = HouseRules.parse(game, words), f"{game} {words}"
        if has_catalogue(rules) or only not in title:
            continue
        for level in LEVELS:
            began = process_time()
            for _ in range(each):
                find_deal(rules, level)
            print(f"{title}, {level}: {(process_time() - began) / each:.2f} s", flush=True)
