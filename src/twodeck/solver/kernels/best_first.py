"""A best-first search that can stop and go on at any time."""

import math
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from twodeck.engine.compiling import entry_point, kernel
from twodeck.engine.kernels.board import (
    CARDS,
    COLUMNS,
    NONE,
    SUIT_SPAN,
    SUITS,
    Array,
    Board,
    Layout,
    parts_of,
)
from twodeck.engine.kernels.moves import MOST_CHOICES, list_moves, play
from twodeck.engine.kernels.proofs import safe_move, stranded_cards
from twodeck.engine.kernels.seen import add_key, key_of, scrambled
from twodeck.solver.kernels import covered_cost, reserve_cost
from twodeck.solver.kernels.covered_cost import Stock
from twodeck.solver.kernels.macro_moves import (
    ANYWHERE,
    choose_macro_moves,
    digging_move,
    tidying_move,
)
from twodeck.solver.kernels.queues import SWEEP, pop, push, stage_of

SEARCHING, WON, EXHAUSTED = range(3)

# What one step of a search is: a move, a move and the safe ones after it, or a macro move.
UNPRUNED, PRUNED, MACRO = range(3)

FAMILIES = 1 << 17

# How the search came to the board of the same number, and the next board in its queue.
LINK = np.dtype([("parent", "i4"), ("next", "i4"), ("move", "i2"), ("depth", "i4")])
ORDER = np.dtype(
    [
        ("move", "f8"),  # the cost of each move made so far, which keeps lines short
        ("alike", "f8"),  # the cost of each doubling of a board's family
        ("width", "f8"),  # of the first sweep
    ]
)
STATE = np.dtype(
    [
        ("stored", "i8"),
        ("mode", "i8"),
        ("has_reserve_cost", "i8"),  # or else the covered cost
        ("covered", covered_cost.WEIGHTS),
        ("reserve", reserve_cost.WEIGHTS),
        ("order", ORDER),
        ("sweep", SWEEP),
        ("family_sizes", "f4", FAMILIES),
        ("moves", "i8", MOST_CHOICES),
        ("played", "i8", MOST_CHOICES),  # in the last step
    ]
)
State: TypeAlias = Any


class Tree(NamedTuple):
    """All that a search holds but its keys. Board 0 is the start."""

    layout: Layout
    state: State
    queues: Array
    boards: Array
    links: Array


@entry_point
def advance(tree: Tree, seen: Array, until: int) -> int:
    """Search until so many boards are stored, or up to MOST_CHOICES more. A win is the last one."""
    state = tree.state
    while state.stored < until:
        parent = pop(state.sweep, tree.queues, tree.links) if state.stored > 1 else 0
        if _expand(tree, seen, parent):
            return WON
        if state.sweep.waiting == 0:
            return EXHAUSTED
    return SEARCHING


@kernel
def _expand(tree: Tree, seen: Array, parent: int) -> bool:
    """Store and queue the new boards one step from the parent. True if the last is a win."""
    layout, state, queues, boards, links = tree
    before = boards[parent]
    talon_before = _talon_cost(before, layout, state)
    choices = list_moves(before, layout, state.moves)
    if state.mode == MACRO:
        choices = choose_macro_moves(before, layout, state.moves, choices)
    for index in range(choices):
        number, move = state.stored, state.moves[index]
        boards[number] = before
        board = boards[number]
        played = _step(board, layout, state, move)
        sent_home = board.home - before.home
        # Only a move home can strand a card of the reserve.
        may_strand = state.mode != UNPRUNED and sent_home > 0 and board.reserve > 0
        if not played or (may_strand and stranded_cards(board, layout)):
            continue
        if not add_key(seen, key_of(board)):
            continue
        # Every line has the same moves home, yet the reserve cost does better to pay for one.
        depth = links[parent].depth + (1 if state.has_reserve_cost else played - sent_home)
        link = links[number]
        link.parent, link.move, link.depth = parent, move, depth
        state.stored += 1
        if board.home == CARDS:
            return True
        same_talon = board.waste_top == before.waste_top and board.stock_top == before.stock_top
        cost, stock = talon_before if same_talon else _talon_cost(board, layout, state)
        cost += _tableau_cost(board, layout, state, stock) + state.order.move * depth
        cost += state.order.alike * math.log2(_join_family(board, state))
        push(state.sweep, queues[stage_of(board, layout, boards[0])], links, number, cost)
    return False


@kernel
def _talon_cost(board: Board, layout: Layout, state: State) -> tuple[float, Stock]:
    """All that is worked out from the talon, which most moves leave alone."""
    if state.has_reserve_cost:
        return reserve_cost.waste_cost(board, layout, state.reserve), (0, 0)
    stock = covered_cost.stock_of(board, layout) if state.covered.piles_now else (0, 0)
    return covered_cost.waste_cost(board, layout, state.covered), stock


@kernel
def _tableau_cost(board: Board, layout: Layout, state: State, stock: Stock) -> float:
    if state.has_reserve_cost:
        return reserve_cost.tableau_cost(board, layout, state.reserve)
    return covered_cost.tableau_cost(board, layout, state.covered, stock)


@kernel
def _step(board: Board, layout: Layout, state: State, move: int) -> int:
    """Play a move and those that follow it, and give their number, or 0 if digging fails."""
    played = 0
    source, target, _ = parts_of(move)
    covered = board.covered[source] if target == ANYWHERE else NONE
    while True:
        if covered != NONE:
            move = digging_move(board, layout, source)
        elif played:
            move = NONE if state.mode == UNPRUNED else safe_move(board, layout)
            if move == NONE and state.mode == MACRO:
                move = tidying_move(board, layout)
        if move == NONE:
            return played if covered == NONE else 0
        play(board, layout, move)
        state.played[played] = move
        played += 1
        if covered != NONE and board.covered[source] != covered:
            covered = NONE


@kernel
def _join_family(board: Board, state: State) -> float:
    """Count the board among those that have drawn, uncovered and sent home the same cards.

    Such boards are legion and mostly share one fate, so the search should look elsewhere first.
    """
    family, homes = board.stock_top, board.redeals
    for column in range(COLUMNS):
        family = family * SUIT_SPAN + board.covered[column]
    for suit in range(SUITS):
        homes = (homes * SUIT_SPAN + board.taller[suit]) * SUIT_SPAN + board.shorter[suit]
    slot = scrambled(scrambled(family) + homes) & FAMILIES - 1
    state.family_sizes[slot] += 1
    return float(state.family_sizes[slot])


@entry_point
def write_line(board: Board, layout: Layout, state: State, steps: Array, line: Array) -> int:
    """Play these steps on the board, write all their moves in `line`, and give their number."""
    length = 0
    for step in range(len(steps)):
        for index in range(_step(board, layout, state, steps[step])):
            line[length] = state.played[index]
            length += 1
    return length
