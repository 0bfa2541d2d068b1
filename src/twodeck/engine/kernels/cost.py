"""How bad a position looks, to a player or the solver. It orders searches, and proves nothing."""

from typing import Any, TypeAlias

import numpy as np

from twodeck.engine.compiling import kernel
from twodeck.engine.kernels import simple_cost
from twodeck.engine.kernels.board import Board, Layout
from twodeck.engine.kernels.network import Network, log_odds

COST = np.dtype(
    [
        ("simple", simple_cost.WEIGHTS),
        ("odds_weight", "f8"),  # what the network's log odds count for, or 0 to do without it
        ("noise", "f8"),  # the most by which chance adds to a cost
        ("seed", "i8"),  # the state of the generator behind that
    ]
)
Cost: TypeAlias = Any

GOOD_ODDS = 3  # as a logarithm: 20 to 1

# The minimal standard generator of Park and Miller.
SEED_FACTOR, SEED_MODULUS = 48271, 2**31 - 1


@kernel
def cost_of(board: Board, layout: Layout, cost: Cost, network: Network) -> float:
    """The simple cost tells apart positions that the network rates as all but won, or lost."""
    cost.seed = cost.seed * SEED_FACTOR % SEED_MODULUS
    total: float = cost.noise * cost.seed / SEED_MODULUS
    total += simple_cost.cost_of(board, layout, cost.simple)
    if cost.odds_weight:
        total -= cost.odds_weight * worth_of(log_odds(network, board, layout))
    return total


@kernel
def worth_of(odds: float) -> float:
    """Better odds count for ever less once they are good, since few games are left to save."""
    excess = max(odds - GOOD_ODDS, 0)
    return odds - excess + excess / (1 + excess / 2)
