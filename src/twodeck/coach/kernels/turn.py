"""Plans a turn: the moves to make before the next card is turned up.

A best-first search tries a fixed number of arrangements of the table and keeps the best.
"""

from typing import Any, NamedTuple, TypeAlias

import numpy as np

from twodeck.engine.compiling import kernel
from twodeck.engine.kernels.board import (
    CARD_CODES,
    CARDS,
    FOUNDATION,
    NONE,
    WASTE,
    Array,
    Board,
    Layout,
    parts_of,
    stock_size,
)
from twodeck.engine.kernels.cost import COST, cost_of
from twodeck.engine.kernels.moves import MOST_CHOICES, can_redeal
from twodeck.engine.kernels.network import Network, forget_talons
from twodeck.engine.kernels.seen import VACANT, add_key, key_of, slot_for
from twodeck.solver.kernels.steps import MACRO, PRUNED, awaited_refill, list_steps, play_step

# How the search came to the board of the same number.
NODE = np.dtype(
    [
        ("cost", "f8"),
        ("parent", "i4"),
        ("move", "i2"),
        ("mode", "i2"),
        ("depth", "i2"),  # in steps
        ("shifts", "i2"),  # moves that take a card from one place on the table to another
    ],
    align=True,
)

STATE = np.dtype(
    [
        ("turn_budget", "i8"),  # how many boards to try while there are cards to turn
        ("ending_budget", "i8"),  # and after that
        ("macro_budget", "i8"),  # how many of those to reach by macro moves, before single ones
        ("step_cost", "f8"),  # what a step must gain to be worth making
        ("shift_cost", "f8"),  # and a shift besides
        ("candidates", "i8"),  # how many endings to judge by the next card
        ("unseen", "i8", CARD_CODES),  # the copies of each card in the stock, which are no secret
        ("cost", COST),
        ("stored", "i8"),
        ("waiting", "i8"),
        ("best", "i8"),
        ("moves", "i8", MOST_CHOICES),
    ],
    align=True,
)
State: TypeAlias = Any


class Player(NamedTuple):
    """A way of playing, and the memory for its searches. Board 0 is where a turn starts."""

    state: State
    network: Network
    boards: Array
    nodes: Array
    heap: Array
    seen: Array
    fewest_shifts: Array  # by which the board in the same slot of `seen` has been reached
    played: Array  # the moves of the last step


@kernel
def search(player: Player, layout: Layout) -> int:
    """The number of the best board on which to end the turn, or NONE if none gains anything."""
    state, boards = player.state, player.boards
    budget = state.turn_budget if _can_turn(boards[0], layout) else state.ending_budget
    state.stored, state.waiting, state.best = 1, 0, NONE
    forget_talons(player.network)
    for slot in range(len(player.seen)):
        player.seen[slot] = VACANT
    # The only way on from the start is the safe moves, even if there are none.
    parent, count, mode = 0, 1, PRUNED
    state.moves[0] = NONE
    while not _expand(player, layout, parent, count, mode) and state.stored < budget:
        macros_are_over = not state.waiting or state.stored >= state.macro_budget
        if parent == 0 and state.macro_budget:
            mode = MACRO
        elif mode == MACRO and macros_are_over and state.macro_budget < budget:
            mode = PRUNED
            _queue_all(player)
        if not state.waiting:
            break
        parent = _pop(state, player.heap, player.nodes)
        count = list_steps(boards[parent], layout, mode, state.moves)
    return int(state.best)


@kernel
def _queue_all(player: Player) -> None:
    """Macro moves left out some ways on from each board."""
    player.state.waiting = 0
    for number in range(1, player.state.stored):
        _push(player.state, player.heap, player.nodes, number)


@kernel
def _expand(player: Player, layout: Layout, parent: int, count: int, mode: int) -> bool:
    """Store and queue the new boards that the listed steps lead to. True if one is a win."""
    state, network, boards, nodes, heap, _, _, played = player
    before = boards[parent]
    for index in range(count):
        number, move = state.stored, state.moves[index]
        boards[number] = before
        board, node = boards[number], nodes[number]
        length = play_step(board, layout, mode, move, played, 0)
        node.shifts = nodes[parent].shifts + _shifts_among(played, length)
        if length == NONE or not _is_new(player, board, node.shifts):
            continue
        state.stored += 1
        node.parent, node.move, node.mode, node.depth = parent, move, mode, nodes[parent].depth + 1
        if board.home == CARDS:
            state.best = number
            return True
        node.cost = cost_of(board, layout, state.cost, network) + state.step_cost * node.depth
        node.cost += state.shift_cost * node.shifts
        # A turn ends with something that cannot be undone, so play never goes in circles.
        has_gained = board.home > before.home or board.waste_top < before.waste_top
        may_end = has_gained or _can_turn(board, layout)
        if may_end and (state.best == NONE or node.cost < nodes[state.best].cost):
            state.best = number
        if awaited_refill(board, layout) == NONE:
            _push(state, heap, nodes, number)
    return False


@kernel
def _shifts_among(moves: Array, length: int) -> int:
    """Every win takes each card from the waste and sends it home, so those moves do not count."""
    shifts = 0
    for index in range(length):
        source, target, _ = parts_of(moves[index])
        shifts += source != WASTE and target != FOUNDATION
    return shifts


@kernel
def _is_new(player: Player, board: Board, shifts: int) -> bool:
    """Where shifts cost, a board counts as new if it is reached by fewer than before."""
    key = key_of(board)
    slot = slot_for(player.seen, key)
    is_shorter = player.state.shift_cost and shifts < player.fewest_shifts[slot]
    if add_key(player.seen, key) or is_shorter:
        player.fewest_shifts[slot] = shifts
        return True
    return False


@kernel
def _can_turn(board: Board, layout: Layout) -> bool:
    """Whether there is a draw or a redeal to fall back on."""
    return stock_size(board, layout) > 0 or can_redeal(board)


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
def go_to(player: Player, layout: Layout, number: int, line: Array, length: int) -> int:
    """Play on from board 0 to a board of the last search. Gives the line's new length."""
    nodes, way = player.nodes, player.heap  # the search is over, so its heap is free
    depth = nodes[number].depth
    for place in range(depth - 1, -1, -1):
        way[place], number = number, nodes[number].parent
    for place in range(depth):
        node = nodes[way[place]]
        length = play_step(player.boards[0], layout, node.mode, node.move, line, length)
    return length
