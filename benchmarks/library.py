"""How the library copes with long games and with many deals."""

import json
import subprocess
import sys
import tempfile
import tracemalloc
from functools import partial, reduce
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from time import perf_counter
from timeit import repeat

import twodeck
from benchmarks.command import Game, benchmark
from benchmarks.games import long_file
from twodeck import Record
from twodeck.play.attempt import Attempt
from twodeck.solver import warm_up

READINGS = {
    "Read": lambda file: twodeck.read(file).position,
    "Read and put on the table": lambda file: Attempt.of(twodeck.read(file)),
}


@benchmark(longest=20)
def long_games(longest: int = 20_000) -> None:
    """The time and memory to read a long game's file, and the time to add a move to its record."""
    for name, read in READINGS.items():
        for moves in (longest // 10, longest):
            work = partial(read, long_file(moves))
            seconds = min(repeat(work, number=1, repeat=3))
            tracemalloc.start()
            work()
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            print(f"{name}, {moves:,} moves: {seconds:.2f} s, {peak / 1e6:.1f} MB")
    for moves in (10, longest):
        line = islice(cycle(["c1-t2", "t2-c1"]), moves)
        record = reduce(Record.play, line, Record(twodeck.deal("squadron", 1)))
        microseconds = 1000 * min(repeat(partial(record.play, "draw"), number=1000, repeat=5))
        print(f"Record.play after {moves:,} moves: {microseconds:.1f} µs")


@benchmark(deals=1, rounds=1)
def survey(
    game: Game, deals: int = 1000, seconds: float = 0.5, jobs: int = 2, rounds: int = 3
) -> None:
    """How much faster `twodeck survey` is on several cores, and what it adds to a plain loop."""
    work = game, deals, seconds
    warm_up()
    speed_ups, overheads = [], []
    for _ in range(rounds):
        loop = time_loop(*work)
        one, unknown_on_one = time_survey(*work, 1)
        many, unknown_on_many = time_survey(*work, jobs)
        speed_ups.append(one / many)
        overheads.append(one - loop)
        # An unknown deal takes its budget however slow the core, which flatters the speed-up.
        print(
            f"plain loop {loop:.1f} s; 1 job {one:.1f} s, {unknown_on_one} unknown; "
            f"{jobs} jobs {many:.1f} s, {unknown_on_many} unknown",
            flush=True,
        )
    print(f"median speed-up on {jobs} cores: {median(speed_ups):.2f}")
    print(f"median time that 1 job adds to the plain loop: {median(overheads):.1f} s")


def time_loop(game, deals, seconds):
    """The same work with no survey around it: no start-up, workers or file."""
    began = perf_counter()
    for number in range(1, deals + 1):
        twodeck.solve(twodeck.deal(game, number), seconds=seconds, tidy=False)
    return perf_counter() - began


def time_survey(game, deals, seconds, jobs):
    """The whole command as a user waits for it, and how many deals it left unknown."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "twodeck", "survey", game, "--json"]
        command += [f"--deals=1-{deals}", f"--seconds={seconds}", f"--jobs={jobs}"]
        began = perf_counter()
        summary = subprocess.check_output([*command, "--out", Path(folder, "survey.jsonl")])
        return perf_counter() - began, json.loads(summary)["unknown"]
