"""What each piece of advice is worth: python benchmarks/advice.py [--write]

The casual player plays the same deals with and without each piece of advice.
`--write` puts the win rates where the app reads them.
"""

import argparse
import json
from itertools import count, islice

import numpy as np

import twodeck
from twodeck.coach.casual import casual_player
from twodeck.coach.players import Start, has_won, play
from twodeck.play.advice import FIGURES_FILE
from twodeck.solver.reserve import reserve_block

# How the casual player is changed to heed each piece of advice, and to ignore it.
CHANGES = {
    "squadron": {
        "look": ({"care": 10}, {}),
        "waste": ({}, {"waste_card": 0, "waste_low_step": 0}),
        "runs": ({}, {"covered_run": 0, "covered_low_step": 0}),
        "cells": ({}, {"full_cell": 0}),
    },
    "colonel": {
        "order": ({}, {"stranded_card": 0}),
        "waste": ({}, {"waste_card": 0, "waste_low_step": 0}),
        "look": ({"care": 10}, {}),
        "low": ({}, {"waste_low_step": 0}),
        "wrap": ({}, {"wrapped_run": 0}),
        "reserve": ({}, {"reserve_card": 0, "reserve_wait_step": 0}),
    },
}


def wins(starts, care=1, **habits):
    player = casual_player(starts[0].variant, care, habits)
    results = []
    for seed, start in enumerate(starts, 1):
        player.state["seed"] = seed
        play(player, Start.of(start))
        results.append(int(has_won(player)))
    return np.array(results)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=5000, help="from deal 1 on")
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    figures = {}
    for game, changes in CHANGES.items():
        deals = (twodeck.deal(game, number) for number in count(1))
        starts = list(islice((each for each in deals if not reserve_block(each)), options.deals))
        usual = wins(starts)
        figures[game] = {"deals": len(starts), "wins": {}}
        for name, pair in changes.items():
            heeded, ignored = (wins(starts, **change) if change else usual for change in pair)
            figures[game]["wins"][name] = {
                "heeded": int(heeded.sum()),
                "ignored": int(ignored.sum()),
            }
            margin = 1.96 * np.std(heeded - ignored) / len(starts) ** 0.5
            print(
                f"{game} {name}: {heeded.mean():.1%} with, {ignored.mean():.1%} without;",
                f"the difference is good to {margin:.1%}",
            )
    if options.write:
        FIGURES_FILE.write_text(json.dumps(figures, indent=2) + "\n")


if __name__ == "__main__":
    main()
