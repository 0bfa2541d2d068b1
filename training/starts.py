"""The positions that training games start from."""

import random
from collections.abc import Iterator, Sequence
from itertools import count

import numpy as np

from twodeck.coach.kernels.game import LONGEST_LINE, play_turns
from twodeck.coach.players import Start, new_player
from twodeck.engine.costs import new_cost, no_network
from twodeck.rules.deals import deal
from twodeck.solver.reserve import hopeful_bases

# No figure is measured on a deal from here on.
FIRST_DEAL = 10**9
# Dealing takes as long as a fifth of a game, so each deal is used with several orders of its stock.
GAMES_PER_DEAL = 4
# Players ask about positions that good play never reaches, so some games begin badly.
CARELESS_SHARE = 0.4
MOST_CARELESS_TURNS = 45


def starts(game: str, rules: Sequence[str], chance: random.Random) -> Iterator[tuple[str, Start]]:
    """Positions for ever, each with its house rules, or "careless" if it is past the deal."""
    cost = new_cost(deal(game, 1).variant, noise=60)
    careless = new_player(cost, no_network(), turn_budget=10, ending_budget=2)
    line = np.empty(LONGEST_LINE, np.int16)
    for number in count(FIRST_DEAL):
        rule = chance.choice(rules)
        bases = [*hopeful_bases(deal(game, number, rule))]
        for position in chance.choices(bases, k=GAMES_PER_DEAL) if bases else ():
            layout, careless.boards[0], stock = Start.of(position)
            size = len(position.stock)
            stock[:size] = chance.sample(stock[:size].tolist(), size)
            is_careless = chance.random() < CARELESS_SHARE
            if is_careless:
                careless.state["turn_budget"] = chance.choice([1, 2, 2, 10])
                turns = chance.randint(1, MOST_CARELESS_TURNS)
                play_turns(careless, careless, layout, stock, line, turns)
            yield "careless" if is_careless else rule, Start(layout, careless.boards[0], stock)
