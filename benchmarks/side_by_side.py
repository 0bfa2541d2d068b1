"""Compares the solver and the hints with another checkout's: python benchmarks/side_by_side.py PATH

Each checkout runs in a process of its own. They compile at the same time, then take turns at the
same positions, and are timed by CPU time, so a busy machine weighs on both alike.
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

from solver_positions import careless_positions

import twodeck
from twodeck.solver.reserve import reserve_block

# It may use only what both checkouts have.
WORKER = """
import json, sys, time
import twodeck
from twodeck.coach.hints import follow_hints

def hint(start):
    return {"outcome": str(twodeck.hint(start).move)}

def solve(start, positions=300_000, tidy=False):
    found = twodeck.solve(start, seconds=None, positions=positions, tidy=tidy)
    return {"outcome": found.verdict, "moves": len(found.moves)}

def tidy(start):
    return solve(start, tidy=True)

def hints(start):
    game = [after for _, after in follow_hints(start)]
    won = bool(game) and game[-1].status == "won"
    return {"outcome": "won" if won else "not won", "moves": len(game) * won}

for line in sys.stdin:
    work, text = json.loads(line)
    start, began = twodeck.read(text).position, time.process_time()
    answer, now = globals()[work](start), time.process_time()
    print(json.dumps(answer | {"seconds": now - began, "since_start": now}), flush=True)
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
        moves = statistics.median(answer["moves"] for answer in answers if answer["moves"])
        print(
            f"  {name}: {', '.join(f'{number} {outcome}' for outcome, number in outcomes)};",
            f"{sum(seconds):.1f} s in all, median {statistics.median(seconds) * 1000:.1f} ms;",
            f"median win {moves:.0f} moves",
            flush=True,
        )
    verdicts = ({answer["outcome"] for answer in turn} for turn in turns)
    assert {"winnable", "unwinnable"} not in verdicts, "the two are in conflict"


def hopeful_deals(game):
    deals = (twodeck.deal(game, number) for number in count(1))
    return (deal for deal in deals if not reserve_block(deal))


def kernel_lines(checkout):
    package = checkout / "src" / "twodeck"
    files = {*package.glob("*/kernels/*.py"), *package.glob("engine/c*.py")}
    return sum(len(file.read_text("utf-8").splitlines()) for file in files)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("other", type=Path, help="the other checkout")
    parser.add_argument("--count", type=int, default=200, help="positions of each kind")
    parser.add_argument("--only", nargs="*", default=["solve", "tidy", "hints"])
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
        for (name, checkout), (hint, verdict) in zip(checkouts.items(), waits, strict=True):
            print(
                f"{name}: first hint after {hint:.1f} s, and a verdict too after {verdict:.1f} s;",
                f"{kernel_lines(checkout)} lines of kernels and their compiling",
                flush=True,
            )
        for game in ("squadron", "colonel"):
            for title, work, positions in [
                ("deals solved", "solve", hopeful_deals(game)),
                ("mid-games solved", "solve", careless_positions(game, 1)),
                ("deals solved and tidied", "tidy", hopeful_deals(game)),
                ("deals played by hints", "hints", hopeful_deals(game)),
            ]:
                if work in options.only:
                    compare(workers, f"{game} {title}", work, islice(positions, options.count))


if __name__ == "__main__":
    main()
