"""How quick a review is, and how far its findings can be trusted."""

from itertools import islice
from statistics import fmean, median
from time import perf_counter

import twodeck
from benchmarks.command import Game, Rules, benchmark
from benchmarks.games import lost_games
from tests.support import cases
from twodeck import Record, solver
from twodeck.coach import hints
from twodeck.reviews import chances
from twodeck.reviews.assessment import assess
from twodeck.reviews.proofs import SECONDS, find_verdicts
from twodeck.reviews.slips import FINAL_GAMES, LEAST_COST, gain
from twodeck.rules.steps import steps_of
from twodeck.rules.view import unseen_cards

FRESH_GAMES = range(10_000, 10_000 + 10 * len(FINAL_GAMES))
PASSES = (16, 4, 2, 1)  # as the page asks for them


@benchmark(games=1, seconds=0.2)
def losing_move(game: Game, games: int = 25, seconds: float = SECONDS, rules: Rules = "") -> None:
    """How often and how soon the move that lost a game is proved."""
    hints.warm_up()
    solver.warm_up()
    times, proved, left = [], 0, []
    for record in islice(lost_games(game, rules), games):
        began = perf_counter()
        found = find_verdicts(record, seconds=seconds)
        times.append(perf_counter() - began)
        proved += found.losing_move is not None
        left.append(unsettled(record, found))
    print(
        f"{games} lost games: median {median(times):.2f} s, most {max(times):.2f} s; "
        f"losing move proved in {proved}; mean {fmean(left):.1f} positions unsettled"
    )


def unsettled(record, found):
    """How many of the game's positions have no verdict."""
    first_lost = len(record.moves) + 1 if found.first_lost is None else found.first_lost
    return first_lost - (0 if found.last_winnable is None else found.last_winnable + 1)


# The first game has a slip in these moves.
@benchmark(games=1, after=51, moves=3)
def slips(games: int = 22, after: int = 0, moves: int = 1000) -> None:
    """How quickly a review draws its graph and finds its slips, and whether those hold.

    It takes a won game and the novice's lost games of tests/cases, each for so many `--moves`
    `--after` its first ones. A slip holds if the better play still wins clearly more often on ten
    times as many fresh reshuffles.
    """

    def part_of(record):
        return Record(
            Record(record.start, record.moves[:after]).position, record.moves[after:][:moves]
        )

    for module in (hints, solver, chances):
        module.warm_up()
    start = twodeck.deal("squadron", 100_001)
    won = part_of(Record(start, tuple(move for move, _ in hints.follow_hints(start))))
    passes = ", ".join(f"{seconds:.1f}" for seconds in graph_times(won))
    print(f"The graph of a won game of {len(won.moves)} moves: passes drawn after {passes} s")
    graphs, searches, costs, blamed = [], [], [], 0
    records = [part_of(twodeck.read(case["record"])) for case in cases("lost_games")[:games]]
    for record in records:
        graphs.append(graph_times(record))
        began = perf_counter()
        found = assess(record).slips
        searches.append(perf_counter() - began)
        blamed += bool(found)
        for slip in found:
            before = Record(record.start, record.moves[: slip.move - 1]).position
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


def graph_times(record):
    """The seconds until each pass is drawn."""
    positions = [record.start, *(step.after for step in steps_of(record.start, record.moves))]
    began = perf_counter()
    return [list(chances.chances(positions, every)) and perf_counter() - began for every in PASSES]
