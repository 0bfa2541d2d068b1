"""How long it takes to find a deal of each level: python benchmarks/deal_finding.py

It covers all house rules that have no catalogue, and gives mean CPU seconds.
"""

import argparse
import time
from itertools import product

from twodeck.coach.hints import warm_up
from twodeck.deals.catalogue import LEVELS, has_catalogue
from twodeck.deals.grading import find_deal
from twodeck.rules.house_rules import HOUSE_RULES, HouseRules


def mean_seconds(rules, level, deals):
    began = time.process_time()
    for _ in range(deals):
        find_deal(rules, level)
    return (time.process_time() - began) / deals


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=5, help="to find of each level")
    options = parser.parse_args()
    warm_up()
    for game, offered in HOUSE_RULES.items():
        for values in product(*offered.values()):
            rules = HouseRules.parse(game, dict(zip(offered, values, strict=True)))
            if not has_catalogue(rules):
                means = (
                    f"{level} {mean_seconds(rules, level, options.deals):.2f}" for level in LEVELS
                )
                print(f"{game} {rules}: {', '.join(means)}", flush=True)


if __name__ == "__main__":
    main()
