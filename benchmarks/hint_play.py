"""How often hints win, and how long they take: python benchmarks/hint_play.py GAME

Colonel deals that fail the reserve test are left out.
"""

import argparse
import random
import time

import numpy as np

import twodeck
from twodeck import solver
from twodeck.coach import hints
from twodeck.solver.reserve import reserve_block
from twodeck.surveys.odds import Odds


def cold_hint_seconds(record):
    """With no plan in memory, as for a file; at the table, most hints find theirs ready."""
    hints._course.cache_clear()
    began = time.perf_counter()
    twodeck.hint(record)
    return time.perf_counter() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["squadron", "colonel"])
    parser.add_argument("--deals", type=int, nargs=2, default=[1, 1000], help="first, last")
    parser.add_argument("--rules", default="", help='such as "base=chosen wrap=off"')
    options = parser.parse_args()
    hints.warm_up()
    solver.warm_up()
    chance, lengths, games, single = random.Random(0), [], [], []
    for number in range(options.deals[0], options.deals[1] + 1):
        start = twodeck.deal(options.game, number, options.rules)
        if reserve_block(start):
            continue
        began = time.perf_counter()
        moves = tuple(move for move, _ in hints.follow_hints(start))
        games.append(time.perf_counter() - began)
        if twodeck.Record(start, moves).position.status == "won":
            lengths.append(len(moves))
        single.append(
            cold_hint_seconds(twodeck.Record(start, moves[: chance.randint(0, len(moves))]))
        )
    odds = Odds(len(lengths), len(games) - len(lengths), 0)
    print(f"won {odds.won} of {odds.deals}: {odds.won / odds.deals:.1%} ({odds.interval_text})")
    print(f"moves in a won game: median {np.median(lengths):.0f}, most {max(lengths)}")
    print(f"a game: mean {np.mean(games):.2f} s, slowest {max(games):.2f} s")
    median, high, slowest = np.percentile(single, [50, 95, 100]) * 1000
    print(
        f"a hint: median {median:.0f} ms, 95th percentile {high:.0f} ms, slowest {slowest:.0f} ms"
    )


if __name__ == "__main__":
    main()
