"""How often players who ignore the reserve's order win each level: python benchmarks/beginners.py

The first is the one that grades Colonel's deals, with luck that grading never used. The second has
no part in grading: it is the casual player, made to send up whatever can go.
"""

import argparse
from random import Random

import twodeck
from twodeck.coach.casual import tries
from twodeck.deals.beginner import beginner_wins
from twodeck.deals.catalogue import LEVELS, deals
from twodeck.rules.house_rules import HouseRules

HASTY = {"card_out": 40, "reserve_card": 0, "reserve_wait_step": 0, "stranded_card": 0}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--sample", type=int, default=200, help="deals of each level")
    size = parser.parse_args().sample
    for level in LEVELS:
        scripted = hasty = 0
        for number in Random(0).sample(deals(HouseRules("colonel"), level), size):
            start, seed = twodeck.deal("colonel", number), number + 10**20
            scripted += beginner_wins(start, Random(seed))
            hasty += next(tries(start, seed, habits=HASTY)) is not None
        print(f"{level}: the beginner wins {scripted / size:.0%}, the hasty one {hasty / size:.0%}")


if __name__ == "__main__":
    main()
