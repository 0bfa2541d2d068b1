"""Sets the kernels up as a player: the skilled one behind hints, or the casual one."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from twodeck.coach.kernels import simple_cost, tuned_cost
from twodeck.coach.kernels.game import LONGEST_LINE, play_turns
from twodeck.coach.kernels.turn import NODE, STATE, Player
from twodeck.engine.encoding import encode
from twodeck.engine.kernels.board import BOARD, CARDS, NONE, Array, Board, Layout
from twodeck.engine.kernels.moves import MOST_CHOICES
from twodeck.engine.weights import WeightSet, fill_weights, read_weights
from twodeck.rules.position import Position
from twodeck.rules.variant import Variant

# benchmarks/hint_tuning.py writes its tuned sets.
WEIGHTS_FILE = Path(__file__).with_name("weights.json")
WEIGHTS = read_weights(WEIGHTS_FILE)


class Start(NamedTuple):
    """A position for a player. Its `stock`, next card last, is kept out of the `layout`."""

    layout: Layout
    board: Board
    stock: Array

    @classmethod
    def of(cls, position: Position) -> "Start":
        layout, board = encode(position)
        hidden, stock = layout["talon"][len(position.waste) :], np.zeros(CARDS, np.int8)
        stock[: len(position.stock)] = hidden[: len(position.stock)][::-1]
        hidden[:], layout["hides_stock"] = NONE, True
        return cls(layout, board, stock)


def tuned_weights(variant: Variant) -> WeightSet | None:
    """None for a variant that only the simple cost knows."""
    return WEIGHTS["tuned"] if tuned_cost.FEATURES.cover(variant) else None


def new_player(
    variant: Variant,
    *,
    turn_budget: int,
    ending_budget: int,
    move_cost: float,
    noise: float = 0,
    simple: WeightSet | None = None,
    tuned: WeightSet | None = None,
) -> Player:
    """`STATE` says what the numbers mean. `simple` replaces some of the usual weights.

    A player must stay within one thread.
    """
    state = np.zeros(1, STATE)[0]
    state["turn_budget"], state["ending_budget"] = turn_budget, ending_budget
    state["move_cost"], state["noise"], state["seed"] = move_cost, noise, 1
    simple_cost.FEATURES.require(variant)
    fill_weights({**WEIGHTS["simple"], **(simple or {})}, state["simple"])
    if tuned is not None:
        tuned_cost.FEATURES.require(variant)
        fill_weights(tuned, state["tuned"])
        state["is_tuned"] = True
    room = max(turn_budget, ending_budget) + MOST_CHOICES
    return Player(
        state,
        np.empty(room, BOARD),
        np.zeros(room, NODE),
        np.empty(room, np.int64),
        np.empty(1 << (room * 3 // 2).bit_length(), np.int64),
        np.empty(CARDS + 1, np.int16),
    )


def play(player: Player, start: Start, turns: int = LONGEST_LINE) -> Array:
    """The moves of so many turns, or of the whole game. They lead to the player's board 0."""
    player.boards[0], line = start.board, np.empty(LONGEST_LINE, np.int16)
    return line[: play_turns(player, start.layout.copy(), start.stock.copy(), line, turns)]


def has_won(player: Player) -> bool:
    return bool(player.boards[0]["home"] == CARDS)
