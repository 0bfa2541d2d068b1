"""How long a lost game takes to review, and how closely the losing move is found.

Run it from the project's folder: python -m benchmarks.review GAME
"""

import argparse
import random
from itertools import count, islice
from statistics import mean, median
from time import perf_counter

import twodeck
from twodeck import solver
from twodeck.coach import hints
from twodeck.reviews.proofs import find_verdicts
from twodeck.solver.reserve import reserve_block

SLIPS = {"squadron": 0.2, "colonel": 0.1}


def lost_games(game, rules):
    """Games by a player who follows the hints, but slips into a random move now and then."""
    for number in count(1):
        record, chance = twodeck.Record(twodeck.deal(game, number, rules)), random.Random(number)
        if reserve_block(record.start):
            continue
        while move := twodeck.hint(record).move:
            slips = chance.random() < SLIPS[game]
            record = record.play(chance.choice(record.position.legal_moves()) if slips else move)
        if record.moves and record.position.status != "won":
            yield record


def unsettled(record, found):
    """How many of the game's positions have no verdict."""
    first_lost = len(record.moves) + 1 if found.first_lost is None else found.first_lost
    return first_lost - (0 if found.last_winnable is None else found.last_winnable + 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=list(SLIPS))
    parser.add_argument("--count", type=int, default=25, help="lost games")
    parser.add_argument("--rules", default="", help="such as cells=0")
    options = parser.parse_args()
    hints.warm_up()
    solver.warm_up()
    times, proved, left = [], 0, []
    for record in islice(lost_games(options.game, options.rules), options.count):
        began = perf_counter()
        found = find_verdicts(record)
        times.append(perf_counter() - began)
        proved += found.losing_move is not None
        left.append(unsettled(record, found))
    print(
        f"{options.count} lost games: median {median(times):.2f} s, most {max(times):.2f} s; "
        f"losing move proved in {proved}; mean {mean(left):.1f} positions unsettled"
    )


if __name__ == "__main__":
    main()
