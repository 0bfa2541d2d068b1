"""Plans a turn: the moves to make before the next card is turned up.

A best-first search tries a fixed number of arrangements of the table and keeps the best.
"""

from typing import Any, NamedTuple, TypeAlias

import numpy as np

from twodeck.coach.kernels.judgement import WEIGHTS, judged_cost
from twodeck.coach.kernels.moves import MOST_MOVES, list_moves, play_on
from twodeck.coach.kernels.table import NONE, Table, awaited_refill, can_turn, key_of
from twodeck.coach.kernels.thumb import thumb_cost
from twodeck.engine.compiling import kernel
from twodeck.solver.kernels.board import CARDS, Array

# How the search came to the table of the same number.
NODE = np.dtype([("cost", "f8"), ("parent", "i4"), ("move", "i2"), ("depth", "i2")])

STATE = np.dtype(
    [
        ("turn_budget", "i8"),  # how many tables to try while there are cards to turn
        ("ending_budget", "i8"),  # and after that
        ("move_cost", "f8"),  # what a move must gain to be worth making
        ("whim", "f8"),  # the most by which chance adds to a cost
        ("chance", "i8"),  # the state of the generator behind that
        ("is_skilled", "?"),  # whether it judges Squadron by `weights` while there is a stock
        ("weights", WEIGHTS),
        ("stored", "i8"),
        ("waiting", "i8"),
        ("slots", "i8"),  # how much of `met` is in use
        ("best", "i8"),
        ("moves", "i8", MOST_MOVES),
    ],
    align=True,
)
State: TypeAlias = Any

VACANT = 0
# The minimal standard generator of Park and Miller.
CHANCE_FACTOR, CHANCE_MODULUS = 48271, 2**31 - 1


class Player(NamedTuple):
    """A way of playing, and the memory for its searches. Table 0 is where a turn starts."""

    state: State
    tables: Array
    nodes: Array
    heap: Array
    met: Array  # the keys of the stored tables, open-addressed
    scrap: Array  # takes the moves that nobody will read


@kernel
def search(player: Player) -> int:
    """The number of the best table on which to end the turn, or NONE if none gains anything."""
    state, tables, nodes = player.state, player.tables, player.nodes
    budget = state.turn_budget if can_turn(tables[0]) else state.ending_budget
    state.stored, state.waiting, state.best = 1, 0, NONE
    state.slots = 2 * (budget + MOST_MOVES) + 1
    for slot in range(state.slots):
        player.met[slot] = VACANT
    # The only way on from the start is the safe moves, even if there are none.
    parent, count = 0, 1
    state.moves[0] = NONE
    while True:
        _expand(player, parent, count)
        if state.stored >= budget or not state.waiting or _has_won(player):
            return int(state.best)
        parent = _pop(state, player.heap, nodes)
        count = list_moves(tables[parent], state.moves)


@kernel
def _has_won(player: Player) -> bool:
    return bool(player.state.best != NONE and player.tables[player.state.best].home == CARDS)


@kernel
def _expand(player: Player, parent: int, count: int) -> None:
    state, tables, nodes = player.state, player.tables, player.nodes
    before = tables[parent]
    is_judged = state.is_skilled and before.stock > 0 and not before.is_colonel
    for index in range(count):
        number = state.stored
        tables[number] = before
        table, node = tables[number], nodes[number]
        play_on(table, state.moves[index], player.scrap, 0)
        if not _is_new(player.met, state.slots, key_of(table)):
            continue
        state.stored += 1
        node.parent, node.move, node.depth = parent, state.moves[index], nodes[parent].depth + 1
        if table.home == CARDS:
            state.best = number
            return
        node.cost = judged_cost(table, state.weights) if is_judged else thumb_cost(table)
        node.cost += state.move_cost * node.depth + _whim(state)
        # A turn ends with something that cannot be undone, so play never goes in circles.
        may_end = can_turn(table) or table.home > before.home or table.waste < before.waste
        if may_end and (state.best == NONE or node.cost < nodes[state.best].cost):
            state.best = number
        if awaited_refill(table) == NONE:
            _push(state, player.heap, nodes, number)


@kernel
def _whim(state: State) -> float:
    state.chance = state.chance * CHANCE_FACTOR % CHANCE_MODULUS
    return float(state.whim * state.chance / CHANCE_MODULUS)


@kernel
def _is_new(met: Array, slots: int, key: int) -> bool:
    slot = key % slots
    while met[slot] != VACANT:
        if met[slot] == key:
            return False
        slot = slot + 1 if slot + 1 < slots else 0
    met[slot] = key
    return True


@kernel
def _push(state: State, heap: Array, nodes: Array, number: int) -> None:
    place = state.waiting
    state.waiting += 1
    while place and nodes[number].cost < nodes[heap[(place - 1) // 2]].cost:
        heap[place] = heap[(place - 1) // 2]
        place = (place - 1) // 2
    heap[place] = number


@kernel
def _pop(state: State, heap: Array, nodes: Array) -> int:
    state.waiting -= 1
    cheapest, last, place = heap[0], heap[state.waiting], 0
    while 2 * place + 1 < state.waiting:
        child = 2 * place + 1
        if child + 1 < state.waiting and nodes[heap[child + 1]].cost < nodes[heap[child]].cost:
            child += 1
        if nodes[last].cost <= nodes[heap[child]].cost:
            break
        heap[place], place = heap[child], child
    heap[place] = last
    return int(cheapest)


@kernel
def go_to(player: Player, number: int, table: Table, line: Array, length: int) -> int:
    """Play the start's way to a table of the last search. Gives the line's new length."""
    nodes, way = player.nodes, player.heap  # the search is over, so its heap is free
    depth = nodes[number].depth
    for place in range(depth - 1, -1, -1):
        way[place], number = nodes[number].move, nodes[number].parent
    for place in range(depth):
        length = play_on(table, way[place], line, length)
    return length
