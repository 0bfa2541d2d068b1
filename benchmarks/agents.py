"""How quick the Gymnasium environments are, on one core."""

import random
from statistics import median
from time import perf_counter

import gymnasium
import numpy as np

import twodeck
import twodeck.gym
from benchmarks.command import benchmark


def random_actions(masks, chance):
    """One legal action for each game, all equally likely. A game that has ended takes any."""
    legal = np.flatnonzero(masks.view(bool))
    bounds = np.searchsorted(legal, np.arange(len(masks) + 1) * masks.shape[1])
    picks = bounds[:-1] + (chance.random(len(masks)) * np.diff(bounds)).astype(int)
    return legal.take(picks, mode="clip") % masks.shape[1]


def in_a_vector(game, rules, games, steps):
    envs = gymnasium.make_vec(f"twodeck/{game.title()}-v0", games, rules=rules)
    chance, (_, info) = np.random.default_rng(1), envs.reset(seed=1)
    envs.step(np.zeros(games, int))
    began, moves = perf_counter(), 0
    for _ in range(steps):
        *_, terminated, truncated, info = envs.step(random_actions(info["action_mask"], chance))
        # The step after a game's end only deals, and does not count.
        moves += games - np.count_nonzero(terminated | truncated)
    return moves / (perf_counter() - began)


def alone(game, rules, steps):
    env = gymnasium.make(f"twodeck/{game.title()}-v0", rules=rules)
    (_, info), began = env.reset(seed=1), perf_counter()
    for _ in range(steps):
        *_, terminated, truncated, info = env.step(random.choice(info["action_mask"].nonzero()[0]))
        if terminated or truncated:
            _, info = env.reset()
    return steps / (perf_counter() - began)


def on_the_rules(game, rules, steps):
    """Only listing and playing moves, with no observation."""
    moves, began = [], perf_counter()
    for step in range(steps):
        if not moves or step % 2000 == 0:
            position = twodeck.deal(game, 1 + step, rules)
        else:
            position = position.play(random.choice(moves))
        moves = position.legal_moves()
    return steps / (perf_counter() - began)


@benchmark(games=2, steps=16, rounds=1)
def agents(games: int = 256, steps: int = 20_000, rounds: int = 3) -> None:
    """Random steps a second: in a vector of games, in one environment, and on the rules alone.

    One environment takes all the `--steps`, the vector an eighth, and the rules a quarter. The
    time takes in dealing, the observations, the masks and choosing the actions.
    """
    for game, rules in (("squadron", ""), ("squadron", "cells=0"), ("colonel", "")):
        rates = [
            (
                in_a_vector(game, rules, games, steps // 8),
                alone(game, rules, steps),
                on_the_rules(game, rules, steps // 4),
            )
            for _ in range(rounds)
        ]
        vector, single, plain = map(median, zip(*rates, strict=True))
        print(f"{game} {rules}: vector {vector:,.0f}, single {single:,.0f}, rules {plain:,.0f}")
