"""Tunes the weights of hints, and writes them to the package: python benchmarks/hint_tuning.py

The method is SPSA. Two players, whose weights are nudged at random in opposite directions, play
the same deal, and the weights move towards the one that did better.
"""

import argparse
import sys
import time
from itertools import count, islice

import numpy as np

import twodeck
from twodeck.coach.kernels.game import LONGEST_LINE, play_turns
from twodeck.coach.kernels.tuned_cost import TERMS
from twodeck.coach.plans import TUNED_MOVE_COST
from twodeck.coach.players import WEIGHTS, WEIGHTS_FILE, Start, has_won, new_player
from twodeck.engine.kernels.board import COLUMNS, NONE
from twodeck.engine.weights import write_weights
from twodeck.rules.house_rules import HouseRules

NUDGES = np.array([0.3 if term.endswith("_step") else 2.0 for term in TERMS])
# The result is one noisy bit, so most of a game's score is its outlook when the stock ran out.
RESULT_SHARE = 0.3
SHUFFLES = 8
REPORT = 2000


def deals(rules, first, chance):
    """Dealing is slow beside a game, so each deal is used with several shuffles of its stock."""
    for number in count(first):
        position = twodeck.deal(rules.game, number, rules)
        start = Start.of(position)
        for _ in range(SHUFFLES):
            chance.shuffle(start.stock[: len(position.stock)])
            yield start


def outlook(board, cells):
    """A logistic fit of wins to boards with no stock left, flattened to tell easy wins apart."""
    room = np.sum(board["tops"][: COLUMNS + cells] == NONE)
    odds = 2.5 - 0.21 * (board["waste_top"] + 1) + 0.04 * board["home"] + 0.9 * room
    return 1 / (1 + np.exp(-odds / 3))


def tune(rules, weights, options):
    """Yields the weights after each pair of games."""
    chance, line = np.random.default_rng(options.first_deal), np.empty(LONGEST_LINE, np.int16)
    budgets = {"turn_budget": options.budget, "ending_budget": 1000}
    player = new_player(rules.variant, **budgets, move_cost=TUNED_MOVE_COST, tuned=weights)
    weights = np.array([weights[term] for term in TERMS])

    def score(trial, start):
        player.state["tuned"], player.boards[0] = tuple(trial), start.board
        layout = start.layout.copy()
        play_turns(player, layout, start.stock, line, int(layout["talon_size"]))
        promise = outlook(player.boards[0], rules.variant.cells)
        play_turns(player, layout, start.stock, line, LONGEST_LINE)
        return RESULT_SHARE * has_won(player) + (1 - RESULT_SHARE) * promise

    total = 0
    for pair, deal in enumerate(islice(deals(rules, options.first_deal, chance), options.pairs), 1):
        nudge = NUDGES * chance.choice([-1, 1], len(TERMS))
        up, down = score(weights + nudge, deal), score(weights - nudge, deal)
        weights = weights + np.interp(pair, [1, options.pairs], options.rates) * (up - down) * nudge
        total += up + down
        if pair % REPORT == 0:
            mean, total = total / (2 * REPORT), 0
            print(f"{pair} pairs, {time.process_time():.0f} s: score {mean:.3f}", file=sys.stderr)
        yield weights


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=20_000, help="of games")
    parser.add_argument("--budget", type=int, default=100, help="positions tried in each turn")
    parser.add_argument("--rates", type=float, nargs=2, default=[0.06, 0.015], help="first, last")
    parser.add_argument("--first-deal", type=int, default=200_001)
    options = parser.parse_args()
    rules, name = HouseRules("squadron"), "tuned"
    path = list(tune(rules, WEIGHTS[name], options))
    # The mean of the second half is less noisy than its end.
    tuned = np.mean(path[-len(path) // 2 :], axis=0).round(2)
    write_weights(WEIGHTS_FILE, name, dict(zip(TERMS, tuned.tolist(), strict=True)))


if __name__ == "__main__":
    main()
