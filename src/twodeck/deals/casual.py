"""The casual player, by whose luck deals are graded.

It sees no unseen card, looks only a move or two ahead, and misjudges each position at random.
"""

import random
from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

from twodeck.coach.kernels.turn import SEED_MODULUS
from twodeck.coach.players import Start, has_won, new_player, play
from twodeck.engine.kernels.board import Array
from twodeck.rules.position import Position
from twodeck.rules.variant import Variant
from twodeck.solver.reserve import hopeful_bases

_ENDING_BUDGET = 100


class _Skill(NamedTuple):
    turn_budget: int
    noise: float


def _skill(variant: Variant) -> _Skill:
    """Set so that it wins about half of the winnable deals of each game."""
    return _Skill(4, 22) if variant.refills else _Skill(50, 12)


def tries(start: Position, seed: int, care: int = 1) -> Iterator[Array | None]:
    """Play a deal again and again, learning nothing. `care` multiplies how far it looks.

    Yields each game's moves for `decode` if it was won, and else None.
    """
    chance, skill = random.Random(seed), _skill(start.variant)
    player = new_player(
        start.variant,
        turn_budget=skill.turn_budget * care,
        ending_budget=_ENDING_BUDGET * care,
        move_cost=1,
        noise=skill.noise,
    )
    for game in cycle(map(Start.of, hopeful_bases(start))):
        player.state["seed"] = 1 + int(chance.random() * (SEED_MODULUS - 1))
        line = play(player, game)
        yield line if has_won(player) else None
