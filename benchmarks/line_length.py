"""Whether Squadron's winning lines are short enough to watch: python benchmarks/line_length.py

The budget is in positions, so every run gives the same figure. It fails if that is over the limit.
"""

import statistics
import sys

import twodeck

LONGEST_MEDIAN = 210

if __name__ == "__main__":
    deals = [twodeck.deal("squadron", number) for number in range(1, 101)]
    solutions = [twodeck.solve(deal, seconds=None, positions=300_000) for deal in deals]
    median = statistics.median(len(each.moves) for each in solutions if each.moves)
    print(f"median line: {median} moves, and the limit is {LONGEST_MEDIAN}")
    sys.exit(median > LONGEST_MEDIAN)
