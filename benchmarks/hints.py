"""How quick the hints are, and how much their reasons say."""

from collections import Counter
from itertools import islice, takewhile
from random import Random
from time import perf_counter

import numpy as np

import twodeck
from benchmarks.command import Game, Rules, benchmark
from benchmarks.games import hopeful_deals
from twodeck import solver
from twodeck.coach.hints import _course, follow_hints, warm_up
from twodeck.rules.moves import DRAW, REDEAL
from twodeck.rules.safe_moves import foundation_moves
from twodeck.words import hints as words
from twodeck.words.findings import Fixed


def findings(names):
    return {getattr(words, name) for name in names.split()}


WHY_A_CARD_STAYS = findings("HoldsBack BASE_CAN_WAIT BASES_WOULD_BLOCK")
SAYS_WHY = {
    "names a later move of the plan": findings(
        "FreesCellFor EmptiesColumnFor MakesPlaceFor ThenGoesHome ThenGoesOn ThenRunGoesOn"
        " ThenGoesToCell ThenFillsColumn AimsToSendHome AimsToPlay AimsToEmpty AimsToBuild"
        " LeavesOnlyToGoHome BuildsUpFor LetsFollow LetsSeveralFollow"
    ),
    "says what another move would cost": WHY_A_CARD_STAYS
    | findings("DoesNotBuild NotWorthParking NOTHING_TO_PLAY"),
    "says that no other move does anything": findings("ONLY_MOVE ONLY_MOVE_BUT_SHIFTS"),
    "says when a card is needed": findings("IsReady Waits KeepsFromBlocking BuildsTowards"),
    "names a card that gains a place": findings("CanTake"),
    "says why the move is safe": findings("Safe SAFE_ACE BasesAllowed"),
}
REPEATS = "only repeats the move"


@benchmark(deals=1)
def hints(game: Game, deals: int = 1000, rules: Rules = "") -> None:
    """How long a hint takes with no plan in memory, and how long a game of hints is.

    It plays those of the first `--deals` that pass the reserve test.
    """
    warm_up()
    solver.warm_up()
    chance, lengths, games, single = Random(0), [], [], []
    for dealt in hopeful_deals(game, rules, range(1, deals + 1)):
        began = perf_counter()
        moves = tuple(move for move, _ in follow_hints(dealt.start))
        games.append(perf_counter() - began)
        if twodeck.Record(dealt.start, moves).position.status == "won":
            lengths.append(len(moves))
        so_far = twodeck.Record(dealt.start, moves[: chance.randint(0, len(moves))])
        _course.cache_clear()
        began = perf_counter()
        twodeck.hint(so_far)
        single.append(perf_counter() - began)
    print(
        f"{len(lengths)} of {len(games)} games won, in a median of {np.median(lengths):.0f} moves"
    )
    print(f"A game: mean {np.mean(games):.2f} s, slowest {max(games):.2f} s")
    middle, high, most = np.percentile(single, [50, 95, 100]) * 1000
    print(f"A hint: median {middle:.0f} ms, 95th percentile {high:.0f} ms, slowest {most:.0f} ms")


@benchmark(games=1)
def reasons(game: Game, games: int = 100, rules: Rules = "") -> None:
    """How many of the hints' reasons only repeat the move.

    A reason repeats the move if a player who knows the rules could have said it from the arrow
    alone: what moves, what that uncovers, empties or refills, or which card a foundation takes
    next. To say more it must be listed in `SAYS_WHY`, so a new one counts against the hints.
    """
    kinds, holds = Counter(), Counter()
    for record in islice(hopeful_deals(game, rules), games):
        while (found := twodeck.hint(record)).move:
            # A finding with gaps goes by its class, and one with none is a constant.
            said = [each if isinstance(each, Fixed) else type(each) for each in found.finding.parts]
            kinds[kind_of(said)] += 1
            if found.move in (DRAW, REDEAL) and foundation_moves(record.position):
                holds[not WHY_A_CARD_STAYS.isdisjoint(said)] += 1
            record = record.play(found.move)
    print(f"{kinds.total()} reasons in {games} games")
    for kind, times in kinds.most_common():
        print(f"{times / kinds.total():6.1%} {kind}")
    print(f"Of {holds.total()} draws while a card could go up, {holds[True]} say why it stays.")


def kind_of(said):
    """A word on a move that is passed over does not explain this one, unless it comes first."""
    later = takewhile(lambda each: each not in (words.HoldsBack, words.DoesNotBuild), said[1:])
    own = {said[0], *later}
    return next((kind for kind, listed in SAYS_WHY.items() if own & listed), REPEATS)
