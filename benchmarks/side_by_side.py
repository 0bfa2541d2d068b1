"""Compares the solver and the hints with another checkout's: python -m benchmarks.side_by_side PATH

Each checkout runs in a process of its own. They compile at the same time, then take turns at the
same positions, so a busy machine weighs on both alike.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import twodeck
from benchmarks.review import lost_games
from benchmarks.solver_positions import careless_positions
from twodeck.solver.reserve import reserve_block

# It may use only what both checkouts have.
WORKER = """
import json, sys, time
import twodeck
from twodeck.coach.hints import follow_hints
try:
    from twodeck.reviews.proofs import find_verdicts
except ImportError:
    from twodeck.coach.review import review as find_verdicts

def hint(game):
    return {"outcome": str(twodeck.hint(game).move)}

def solve(game, tidy=False):
    found = twodeck.solve(game.position, seconds=1, tidy=tidy)
    return {"outcome": found.verdict, "moves": len(found.moves)}

def tidy(game):
    return solve(game, tidy=True)

def hints(game):
    played = [after for _, after in follow_hints(game.position)]
    won = bool(played) and played[-1].status == "won"
    return {"outcome": "won" if won else "not won", "moves": len(played) * won}

def review(game):
    return {"outcome": "proved" if find_verdicts(game).losing_move else "not proved"}

for line in sys.stdin:
    work, text = json.loads(line)
    try:
        game, began = twodeck.read(text), time.perf_counter()
    except twodeck.InputError:
        print(json.dumps({"outcome": "refused", "seconds": 0}), flush=True)
        continue
    answer = globals()[work](game)
    times = {"seconds": time.perf_counter() - began, "since_start": time.process_time()}
    print(json.dumps(answer | times), flush=True)
"""


def start_worker(checkout, cache):
    environment = {"PYTHONPATH": str(checkout / "src"), "NUMBA_CACHE_DIR": cache}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen([sys.executable, "-Bc", WORKER], env=os.environ | environment, **pipes)


def ask(worker, work, position):
    print(json.dumps([work, twodeck.write(position)]), file=worker.stdin, flush=True)
    return json.loads(worker.stdout.readline())


def first_answers(worker):
    """The seconds from its start to a hint, and then to a verdict."""
    start = twodeck.deal("squadron", 1)
    return [ask(worker, work, start)["since_start"] for work in ("hint", "solve")]


def compare(workers, title, work, positions):
    turns = [[ask(worker, work, position) for worker in workers.values()] for position in positions]
    print(f"{title}, {len(turns)} of them")
    for name, answers in zip(workers, zip(*turns, strict=True), strict=True):
        outcomes = sorted(Counter(answer["outcome"] for answer in answers).items())
        seconds = [answer["seconds"] for answer in answers]
        wins = [answer["moves"] for answer in answers if answer.get("moves")]
        print(
            f"  {name}: {', '.join(f'{number} {outcome}' for outcome, number in outcomes)};",
            f"{sum(seconds):.1f} s in all, median {statistics.median(seconds) * 1000:.1f} ms",
            f"and {statistics.median(wins):.0f} moves" if wins else "",
            flush=True,
        )
    verdicts = ({answer["outcome"] for answer in turn} for turn in turns)
    assert {"winnable", "unwinnable"} not in verdicts, "the two are in conflict"


def hopeful_deals(game, rules=""):
    deals = (twodeck.deal(game, number, rules) for number in count(1))
    return (deal for deal in deals if not reserve_block(deal))


# Each has its work, its games, and how many of those are measured.
ROWS = {
    "squadron-deals": ("solve", hopeful_deals("squadron"), 5000),
    "squadron-mid-games": ("solve", careless_positions("squadron", 1), 500),
    "squadron-tidied": ("tidy", hopeful_deals("squadron"), 200),
    "forty-thieves-deals": ("solve", hopeful_deals("squadron", "cells=0"), 300),
    "colonel-deals": ("solve", hopeful_deals("colonel"), 500),
    "colonel-mid-games": ("solve", careless_positions("colonel", 1), 500),
    "squadron-reviews": ("review", lost_games("squadron", ""), 25),
    "colonel-reviews": ("review", lost_games("colonel", ""), 25),
    "squadron-hints": ("hints", hopeful_deals("squadron"), 500),
    "colonel-hints": ("hints", hopeful_deals("colonel"), 200),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("other", type=Path, help="the other checkout")
    parser.add_argument("--count", type=int, help="games in each row, in place of its own number")
    parser.add_argument("--only", nargs="*", choices=ROWS, default=[*ROWS])
    parser.add_argument("--cache", help="a folder of compiled code to keep, in place of a cold one")
    options = parser.parse_args()
    checkouts = {"other": options.other.resolve(), "this": Path(__file__).resolve().parents[1]}
    with ExitStack() as stack:
        cache = options.cache or stack.enter_context(TemporaryDirectory())
        workers = {
            name: stack.enter_context(start_worker(checkout, cache))
            for name, checkout in checkouts.items()
        }
        with ThreadPoolExecutor() as together:
            waits = list(together.map(first_answers, workers.values()))
        for name, (hint, verdict) in zip(checkouts, waits, strict=True):
            print(f"{name}: first hint after {hint:.1f} s, and a verdict too after {verdict:.1f} s")
        for title in options.only:
            work, games, number = ROWS[title]
            compare(workers, title, work, islice(games, options.count or number))


if __name__ == "__main__":
    main()
