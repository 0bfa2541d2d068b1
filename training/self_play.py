"""Trains one network by temporal-difference learning, on games that it plays itself."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from training.kernels import SAMPLE, play_game
from training.optimiser import BATCH, Optimiser
from training.starts import starts
from twodeck.coach.kernels.game import LONGEST_LINE
from twodeck.coach.players import has_won, new_player
from twodeck.engine.costs import network_of, new_cost
from twodeck.engine.kernels.board import Array
from twodeck.rules.deals import deal
from twodeck.solver.kernels.macro_moves import MACRO_MOVES

MOST_TURNS = 400
SAMPLES_KEPT = 60_000
USES_OF_A_SAMPLE = 2
RATE, LAST_RATE = 2.5e-3, 5e-5
# The simple cost plays the first games, and the network takes over from it in so many.
HANDOVER_GAMES = 5_000
ODDS_WEIGHT = 400
REPORTS = 10


@dataclass(frozen=True)
class Recipe:
    game: str
    rules: Sequence[str]  # a deal takes one of these at random
    seen_share: float  # of games whose stock it sees from the start
    games: int
    turn_budget: int


def train(recipe: Recipe, report: Callable[[str], None]) -> Array:
    """The same recipe gives the same weights."""
    chance, optimiser = random.Random(0), Optimiser(np.random.default_rng(0))
    variant, budget = deal(recipe.game, 1).variant, recipe.turn_budget
    player = new_player(
        new_cost(variant, noise=20),
        network_of(optimiser.average, sees_stock=False),
        turn_budget=budget,
        ending_budget=2 * budget,
        macro_budget=2 * budget if MACRO_MOVES.cover(variant) else 0,
        shift_cost=3,
    )
    samples, line = np.zeros(SAMPLES_KEPT + MOST_TURNS, SAMPLE), np.empty(LONGEST_LINE, np.int16)
    newest, filled, owed, played, won = 0, 0, 0, Counter[str](), Counter[str]()
    games = islice(starts(recipe.game, recipe.rules, chance), recipe.games)
    for number, (kind, start) in enumerate(games, 1):
        player.boards[0] = start.board
        player.network.judge["sees_stock"] = chance.random() < recipe.seen_share
        player.state["cost"]["odds_weight"] = ODDS_WEIGHT * min(1, number / HANDOVER_GAMES)
        room = samples[newest : newest + MOST_TURNS]
        turns = play_game(player, start.layout, start.stock, line, room)
        filled, newest = max(filled, newest + turns), newest + turns
        newest *= newest < SAMPLES_KEPT
        steps, owed = divmod(owed + turns * USES_OF_A_SAMPLE, BATCH)
        for _ in range(steps):
            optimiser.step(samples[:filled], LAST_RATE + RATE * (1 - number / recipe.games))
        played[kind] += 1
        won[kind] += has_won(player)
        if number % max(recipe.games // REPORTS, 1) == 0:
            shares = (f"{kind} {won[kind] / played[kind]:.1%}" for kind in sorted(played))
            report(f"{number:,} games; won {', '.join(shares)}")
            played, won = Counter[str](), Counter[str]()
    return optimiser.average
