"""How many of the hints' reasons only repeat the move: python benchmarks/hint_reasons.py GAME

A reason repeats the move if a player who knows the rules could have said it from the arrow alone:
what moves, what that uncovers, empties or refills, or which card a foundation takes next. To say
more, it must have one of the phrases listed here, so a new phrase counts against the hints until
it is added. Colonel deals that fail the reserve test are left out.
"""

import argparse
import re
from collections import Counter
from itertools import count, islice

import twodeck
from twodeck.coach import hints
from twodeck.rules.moves import DRAW, REDEAL
from twodeck.rules.safe_moves import foundation_moves
from twodeck.solver.reserve import reserve_block

SAYS_WHY = {
    "names a later move of the plan": (
        r"so that|in a plan to|go up after it|straight up to win|foundation up for the reserve"
        r"|(a cell|a column|makes a place) for the (waste's )?\w+[♣♠♥♦]$|can (go (to|on)|fill)"
        r"|(a cell|a column) for the \w+[♣♠♥♦] that is still"
    ),
    "says what another move would cost": r"holds back|does not build|^saves|base rank open",
    "says that no other move does anything": r"is the only move",
    "says when a card is needed": r"can go up after|ready to go up|needed sooner|builds towards",
    "names a card that gains a place": r"(which can take|makes a place for) the",
    "says why the move is safe": r"costs nothing, since|that the reserve allows",
}
REPEATS = "only repeats the move"


def kind_of(reason):
    """Only its first sentence counts: a word on some other card does not explain this move."""
    first = reason.removesuffix(", though the game cannot be won").split(". ")[0]
    return next((kind for kind, words in SAYS_WHY.items() if re.search(words, first)), REPEATS)


def hinted_game(start):
    """Each position that has a hint, and that hint."""
    history = [start]
    while (found := hints._hint_after(history)).move:
        yield history[-1], found
        history.append(history[-1].play(found.move))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=["squadron", "colonel"])
    parser.add_argument("--games", type=int, default=100, help="from deal 1 on")
    parser.add_argument("--rules", default="", help="such as cells=0")
    options = parser.parse_args()
    starts = (twodeck.deal(options.game, number, options.rules) for number in count(1))
    kinds, holds = Counter(), Counter()
    for start in islice((s for s in starts if not reserve_block(s)), options.games):
        for position, found in hinted_game(start):
            kinds[kind_of(found.reason)] += 1
            if found.move in (DRAW, REDEAL) and foundation_moves(position):
                holds[bool(re.search("holds back|base rank open", found.reason))] += 1
    print(f"{kinds.total()} reasons in {options.games} games")
    for kind, times in kinds.most_common():
        print(f"{times / kinds.total():6.1%} {kind}")
    print(f"Of {holds.total()} draws while a card could go up, {holds[True]} say why it stays.")


if __name__ == "__main__":
    main()
