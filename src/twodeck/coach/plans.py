"""Plans from a masked position: up to the next unseen card or, when there is none, to the win."""

from typing import NamedTuple

from twodeck import solver
from twodeck.coach.kernels.turn import Player
from twodeck.coach.players import Start, has_won, new_player, play, tuned_weights
from twodeck.engine.encoding import decode
from twodeck.rules.moves import Move
from twodeck.rules.position import Position
from twodeck.rules.view import Masked
from twodeck.solver.lines import spelled_out
from twodeck.solver.reserve import hopeful_bases, with_each_base

# Budgets are in positions, not time, so that a position always gets the same plan.
TURN_BUDGET = 4_000
SEEN_TURN_BUDGET = 500  # for each turn of a line through a stock that has been seen
ENDING_BUDGET = 4_000
SOLVER_BUDGET = 100_000
# What a move must gain, in the units of each cost. It keeps out moves that gain next to nothing.
TUNED_MOVE_COST = 3.0
SIMPLE_MOVE_COST = 1.0


class Plan(NamedTuple):
    """`moves` that end with one which cannot be taken back, or none if no such way was found."""

    moves: tuple[Move, ...]
    is_hopeless: bool


def plan(position: Masked) -> Plan:
    # While the base is still to be chosen, each that could win is tried.
    hopeful = list(hopeful_bases(position))
    games, is_hopeless = hopeful or with_each_base(position), not hopeful
    if not position.stock_is_seen:
        turns = [_best_turn(game, TURN_BUDGET // len(games)) for game in games]
        _, moves = min(turns, key=lambda turn: turn[0])
        return Plan(spelled_out(position, moves), is_hopeless)
    # Playing on turn by turn gives the plainer line. The solver is for when that one loses.
    player = _skilled_player(position, SEEN_TURN_BUDGET)
    moves = decode(play(player, Start.of(games[0])))
    if not has_won(player) and not is_hopeless:
        solution = solver.solve(position, seconds=None, positions=SOLVER_BUDGET)
        if solution.verdict == "winnable":
            return Plan(solution.moves, False)
        is_hopeless = solution.verdict == "unwinnable"
    return Plan(spelled_out(position, moves), is_hopeless)


def _skilled_player(position: Position, turn_budget: int) -> Player:
    tuned = tuned_weights(position.variant) if position.stock else None
    return new_player(
        position.variant,
        turn_budget=turn_budget,
        ending_budget=ENDING_BUDGET,
        move_cost=TUNED_MOVE_COST if tuned else SIMPLE_MOVE_COST,
        tuned=tuned,
    )


def _best_turn(position: Position, budget: int) -> tuple[float, list[Move]]:
    """The turn's cost and its moves."""
    player = _skilled_player(position, budget)
    moves = decode(play(player, Start.of(position), turns=1))
    return player.nodes[player.state["best"]]["cost"], moves
