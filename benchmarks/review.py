"""How long a lost game takes to review, and how often the losing move is proved.

Run it from the project's folder: python -m benchmarks.review
"""

import random
from itertools import count, islice
from statistics import median
from time import perf_counter

import twodeck
from twodeck import solver
from twodeck.coach import hints
from twodeck.coach.review import review
from twodeck.solver.reserve import reserve_block

GAMES = 25
SLIPS = {"squadron": 0.2, "colonel": 0.1}


def lost_games(game):
    """Games by a player who follows the hints, but slips into a random move now and then."""
    for number in count(1):
        start, chance, moves = twodeck.deal(game, number), random.Random(number), []
        now = start
        while not reserve_block(start) and (
            move := twodeck.hint(twodeck.Record(start, tuple(moves))).move
        ):
            slips = chance.random() < SLIPS[game]
            moves.append(chance.choice(now.legal_moves()) if slips else move)
            now = now.play(moves[-1])
        if moves and now.status != "won":
            yield twodeck.Record(start, tuple(moves))


if __name__ == "__main__":
    hints.warm_up()
    solver.warm_up()
    for game in SLIPS:
        times, proved = [], 0
        for record in islice(lost_games(game), GAMES):
            began = perf_counter()
            proved += review(record).losing_move is not None
            times.append(perf_counter() - began)
        print(
            f"{game}: {GAMES} lost games, median {median(times):.2f} s, most {max(times):.2f} s, "
            f"losing move proved in {proved}"
        )
