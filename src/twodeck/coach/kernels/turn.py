"""Plans a turn: the moves to make before the next card is turned up.

A best-first search tries a fixed number of arrangements of the table and keeps the best.
"""

from typing import Any, NamedTuple, TypeAlias

import numpy as np

from twodeck.coach.kernels import simple_cost, tuned_cost
from twodeck.engine.compiling import kernel
from twodeck.engine.kernels.board import (
    CARD_CODES,
    CARDS,
    COLUMNS,
    NONE,
    Array,
    Board,
    Layout,
    empty_piles,
    stock_size,
)
from twodeck.engine.kernels.moves import MOST_CHOICES, can_redeal, list_moves, play
from twodeck.engine.kernels.proofs import safe_move
from twodeck.engine.kernels.seen import VACANT, add_key, key_of

# How the search came to the board of the same number.
NODE = np.dtype([("cost", "f8"), ("parent", "i4"), ("move", "i2"), ("depth", "i2")])

STATE = np.dtype(
    [
        ("turn_budget", "i8"),  # how many boards to try while there are cards to turn
        ("ending_budget", "i8"),  # and after that
        ("move_cost", "f8"),  # what a move must gain to be worth making
        ("noise", "f8"),  # the most by which chance adds to a cost
        ("seed", "i8"),  # the state of the generator behind that
        ("is_tuned", "?"),  # whether it judges by the tuned cost while there is a stock
        ("simple", simple_cost.WEIGHTS),
        ("tuned", tuned_cost.WEIGHTS),
        ("in_stock", "i1", CARD_CODES),  # the copies of each card, which are no secret
        ("stored", "i8"),
        ("waiting", "i8"),
        ("best", "i8"),
        ("moves", "i8", MOST_CHOICES),
    ],
    align=True,
)
State: TypeAlias = Any

# The minimal standard generator of Park and Miller.
SEED_FACTOR, SEED_MODULUS = 48271, 2**31 - 1


class Player(NamedTuple):
    """A way of playing, and the memory for its searches. Board 0 is where a turn starts."""

    state: State
    boards: Array
    nodes: Array
    heap: Array
    seen: Array
    scrap: Array  # takes the moves that nobody will read


@kernel
def search(player: Player, layout: Layout) -> int:
    """The number of the best board on which to end the turn, or NONE if none gains anything."""
    state, boards = player.state, player.boards
    budget = state.turn_budget if _can_turn(boards[0], layout) else state.ending_budget
    state.stored, state.waiting, state.best = 1, 0, NONE
    for slot in range(len(player.seen)):
        player.seen[slot] = VACANT
    # The only way on from the start is the safe moves, even if there are none.
    parent, count = 0, 1
    state.moves[0] = NONE
    while not _expand(player, layout, parent, count) and state.stored < budget and state.waiting:
        parent = _pop(state, player.heap, player.nodes)
        count = list_moves(boards[parent], layout, state.moves)
    return int(state.best)


@kernel
def _expand(player: Player, layout: Layout, parent: int, count: int) -> bool:
    """Store and queue the new boards that the listed moves lead to. True if one is a win."""
    state, boards, nodes, heap, seen, scrap = player
    before = boards[parent]
    for index in range(count):
        number = state.stored
        boards[number] = before
        board, node = boards[number], nodes[number]
        _play_on(board, layout, state.moves[index], scrap, 0)
        if not add_key(seen, key_of(board)):
            continue
        state.stored += 1
        node.parent, node.move, node.depth = parent, state.moves[index], nodes[parent].depth + 1
        if board.home == CARDS:
            state.best = number
            return True
        node.cost = _cost(board, layout, state) + state.move_cost * node.depth
        # A turn ends with something that cannot be undone, so play never goes in circles.
        has_gained = board.home > before.home or board.waste_top < before.waste_top
        may_end = has_gained or _can_turn(board, layout)
        if may_end and (state.best == NONE or node.cost < nodes[state.best].cost):
            state.best = number
        if awaited_refill(board, layout) == NONE:
            _push(state, heap, nodes, number)
    return False


@kernel
def _cost(board: Board, layout: Layout, state: State) -> float:
    state.seed = state.seed * SEED_FACTOR % SEED_MODULUS
    noise: float = state.noise * state.seed / SEED_MODULUS
    if state.is_tuned and stock_size(board, layout):
        return noise + tuned_cost.cost_of(board, layout, state.tuned, state.in_stock)
    return noise + simple_cost.cost_of(board, layout, state.simple)


@kernel
def _can_turn(board: Board, layout: Layout) -> bool:
    """Whether there is a draw or a redeal to fall back on."""
    return stock_size(board, layout) > 0 or can_redeal(board)


@kernel
def awaited_refill(board: Board, layout: Layout) -> int:
    """The column that the stock is about to refill, or NONE."""
    is_due = layout.refills and board.waste_top == NONE and stock_size(board, layout) > 0
    return empty_piles(board, 0, COLUMNS)[1] if is_due else NONE


@kernel
def _play_on(board: Board, layout: Layout, move: int, line: Array, length: int) -> int:
    """Play a move, if there is one, and the safe moves after it. Gives the line's new length."""
    while True:
        if move != NONE:
            play(board, layout, move)
            line[length] = move
            length += 1
        move = safe_move(board, layout) if awaited_refill(board, layout) == NONE else NONE
        if move == NONE:
            return length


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
        way[place], number = nodes[number].move, nodes[number].parent
    for place in range(depth):
        length = _play_on(player.boards[0], layout, way[place], line, length)
    return length
