"""How quickly a review draws its graph, and whether its slips hold: python -m benchmarks.slips

The games are the novice's of tests/cases/lost_games.jsonl. A slip holds if the better play still
wins clearly more often, on fresh reshuffles with ten times the playouts.
"""

from statistics import fmean, median
from time import perf_counter

import twodeck
from tests.support import cases
from twodeck import solver
from twodeck.coach import hints
from twodeck.coach.steps import steps_of
from twodeck.reviews import chances
from twodeck.reviews.assessment import assess
from twodeck.reviews.slips import FINAL_GAMES, LEAST_COST, gain
from twodeck.rules.view import unseen_cards

FRESH_GAMES = range(10_000, 10_000 + 10 * len(FINAL_GAMES))
PASSES = (16, 4, 2, 1)  # as the page asks for them


def graph_times(record):
    """The seconds until each pass is drawn."""
    positions = [record.start, *(step.after for step in steps_of(record.start, record.moves))]
    began = perf_counter()
    return [list(chances.chances(positions, every)) and perf_counter() - began for every in PASSES]


def main():
    for part in (hints, solver, chances):
        part.warm_up()
    start = twodeck.deal("squadron", 100_001)
    won = twodeck.Record(start, tuple(move for move, _ in hints.follow_hints(start)))
    passes = ", ".join(f"{seconds:.1f}" for seconds in graph_times(won))
    print(f"The graph of a won game of {len(won.moves)} moves: passes drawn after {passes} s")
    graphs, searches, costs, blamed = [], [], [], 0
    records = [twodeck.read(case["record"]) for case in cases("lost_games")]
    for record in records:
        graphs.append(graph_times(record))
        began = perf_counter()
        slips = [slip for slip, _ in assess(record).slips]
        searches.append(perf_counter() - began)
        blamed += bool(slips)
        for slip in slips:
            before = twodeck.Record(record.start, record.moves[: slip.move - 1]).position
            if unseen_cards(before):
                costs.append((slip.cost, gain(before, slip.plan, slip.played, FRESH_GAMES)[0]))
    for name, times in (
        ("first pass", [each[0] for each in graphs]),
        ("whole graph", [each[-1] for each in graphs]),
        ("slips, after that", searches),
    ):
        print(f"{name}: median {median(times):.1f} s, most {max(times):.1f} s")
    held = sum(fresh >= LEAST_COST for _, fresh in costs)
    claimed, fresh = map(fmean, zip(*costs, strict=True))
    print(f"{blamed} of {len(records)} lost games have a slip.")
    print(f"Of {len(costs)} slips with cards unseen, {held} hold.")
    print(f"Their mean cost is {claimed:.3f}, and {fresh:.3f} afresh.")


if __name__ == "__main__":
    main()
