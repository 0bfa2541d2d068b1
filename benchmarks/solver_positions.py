"""Mid-game positions for measuring and tuning the solver."""

import random
from collections.abc import Iterator
from itertools import count

import twodeck
from twodeck.rules.moves import DRAW, FOUNDATION
from twodeck.solver.reserve import reserve_block

# About as many as a whole game has: one pass through Squadron's stock, and two through Colonel's.
MOST_DRAWS = {"squadron": 61, "colonel": 120}
LONGEST_PLAY = 1000


def careless_positions(game: str, first_deal: int, rules: str = "") -> Iterator[twodeck.Position]:
    """One position from each deal that its reserve does not rule out."""
    for number in count(first_deal):
        start = twodeck.deal(game, number, rules)
        if not reserve_block(start):
            yield _played_carelessly(start, random.Random(number))


def _played_carelessly(position: twodeck.Position, chance: random.Random) -> twodeck.Position:
    """Random moves, with those to a foundation 20 times as likely, up to a random draw."""
    draws = chance.randint(1, MOST_DRAWS[position.game])
    for _ in range(LONGEST_PLAY):
        moves = position.legal_moves()
        if not moves or not draws:
            break
        [move] = chance.choices(moves, [20 if move.target == FOUNDATION else 1 for move in moves])
        position = position.play(move)
        draws -= move == DRAW
    return position
