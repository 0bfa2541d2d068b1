"""Tunes one set of the solver's weights, and writes it to the package's weights.json.

    python benchmarks/solver_tuning.py covered_short --seconds 120

Each step solves one position with the weights nudged at random, and again with the opposite nudge,
and moves towards the better of the two (simultaneous perturbation).
"""

import argparse
import math
import random
from itertools import chain, count, cycle, islice
from time import perf_counter

import numpy as np
from solver_positions import careless_positions

import twodeck
from twodeck.engine.weights import write_weights
from twodeck.solver import warm_up
from twodeck.solver.budget import Budget
from twodeck.solver.kernels.best_first import MACRO, PRUNED
from twodeck.solver.reserve import reserve_block
from twodeck.solver.search import Search, Style
from twodeck.solver.strategy import FIRST_TRY
from twodeck.solver.styles import WEIGHTS, WEIGHTS_FILE

FIRST_DEAL = 300_001  # far from the deals that are measured
HARD_EXAMPLES = 200
NUDGE = 0.35
RATE = 0.012
# Below about this many positions, replaying the line takes longer than finding it.
FREE_POSITIONS = 4000
# A line this much shorter is worth a search e times as long.
MOVES_PER_E = {"short": 4, "hard": math.inf, "macro": math.inf}
# A set's name is a cost and a purpose. These are the deals on which each cost is tuned.
DEALS = {"covered": ("squadron", ""), "reserve": ("colonel", "")}
LONGEST_LINE = 230


def searched(start, weights, purpose, boards):
    search = Search(start, Style(weights, MACRO if purpose == "macro" else PRUNED), boards)
    search.run(boards, Budget())
    return search


def loss(start, trial, purpose):
    search = searched(start, trial, purpose, FIRST_TRY)
    positions = search.stored * (1 if search.won else 2)
    moves = len(search.winning_line()) if search.won else LONGEST_LINE
    return math.log(positions + FREE_POSITIONS) + moves / MOVES_PER_E[purpose], search.won


def examples(cost, purpose, current):
    """Deals for the short weights. For the others, wins that take some finding."""
    game, rules = DEALS[cost]
    deals = (twodeck.deal(game, number, rules) for number in count(FIRST_DEAL))
    deals = (deal for deal in deals if not reserve_block(deal))
    if purpose == "short":
        return deals
    careless = careless_positions(game, FIRST_DEAL, rules)
    mixed = chain.from_iterable(zip(deals, careless, strict=True))
    starts = (start for start in mixed if _takes_finding(start, current, purpose))
    return cycle(islice(starts, HARD_EXAMPLES))


def _takes_finding(start, current, purpose):
    search = searched(start, current, purpose, 2 * FIRST_TRY)
    return search.stored > 2 * FREE_POSITIONS and search.won


def tune(cost, purpose, current, seconds):
    terms, now = list(current), np.array(list(current.values()), float)
    least, chance, history, began = abs(now) / 2, random.Random(0), [], perf_counter()
    for start in examples(cost, purpose, current):
        if perf_counter() - began > seconds:
            break
        nudge = NUDGE * np.maximum(abs(now), least) * [chance.choice((-1, 1)) for _ in terms]
        (up, up_won), (down, down_won) = (
            loss(start, dict(zip(terms, trial, strict=True)), purpose)
            for trial in (now + nudge, now - nudge)
        )
        if up_won or down_won:
            now = now - RATE * np.clip(up - down, -2, 2) * nudge
            history.append(now)
    print(f"{len(history)} steps")
    # The mean of the last steps has less of their noise.
    mean = np.mean(history[len(history) * 3 // 4 :], axis=0)
    return dict(zip(terms, mean.round(3).tolist(), strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("name", choices=list(WEIGHTS))
    parser.add_argument("--seconds", type=float, default=120)
    options = parser.parse_args()
    warm_up()
    tuned = tune(*options.name.rsplit("_", 1), WEIGHTS[options.name], options.seconds)
    write_weights(WEIGHTS_FILE, options.name, tuned)
    print(tuned)


if __name__ == "__main__":
    main()
