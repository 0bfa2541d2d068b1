"""Whether long records stay quick: python benchmarks/records.py"""

from functools import reduce
from itertools import cycle, islice
from time import perf_counter
from timeit import repeat

import twodeck
from twodeck import Record, solver
from twodeck.coach import hints


def microseconds_to_play(length):
    moves = islice(cycle(["c1-t2", "t2-c1"]), length)
    record = reduce(Record.play, moves, Record(twodeck.deal("squadron", 1)))
    return 1000 * min(repeat(lambda: record.play("draw"), number=1000, repeat=5))


def seconds_to_follow(lengthen):
    began = perf_counter()
    for deal in range(1, 21):
        record = Record(twodeck.deal("squadron", deal))
        while move := twodeck.hint(record).move:
            record = lengthen(record, move)
    return perf_counter() - began


def main():
    hints.warm_up()
    solver.warm_up()
    for length in (10, 1000, 20_000):
        print(f"Record.play after {length:,} moves: {microseconds_to_play(length):.1f} µs")
    played = seconds_to_follow(Record.play)
    rebuilt = seconds_to_follow(lambda record, move: Record(record.start, (*record.moves, move)))
    print(f"Hints through 20 games: {played:.1f} s with play, {rebuilt:.1f} s with the constructor")


if __name__ == "__main__":
    main()
