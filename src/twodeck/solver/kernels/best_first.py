"""A best-first search that can stop and go on at any time."""

import math
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from twodeck.engine.compiling import kernel
from twodeck.solver.kernels import games, strides
from twodeck.solver.kernels.board import (
    CARDS,
    COLUMNS,
    MOST_MOVES,
    NONE,
    SUIT_SPAN,
    SUITS,
    Array,
    Board,
    Layout,
    parts_of,
)
from twodeck.solver.kernels.colonel_moves import reserve_can_leave
from twodeck.solver.kernels.queues import Queues, pop, push, stage_of
from twodeck.solver.kernels.seen import add_key, key_of, scrambled

SEARCHING, WON, EXHAUSTED = range(3)

# What one step of a search is: a move, a move and the safe ones after it, or a Squadron stride.
UNPRUNED, PRUNED, STRIDES = range(3)

FAMILIES = 1 << 17

# How the search came to the board of the same number, and the next board in its queue.
# `depth` is the sum of `games.added_length` on the way.
LINK = np.dtype([("parent", "i4"), ("next", "i4"), ("move", "i2"), ("depth", "i4")])
SEARCH = np.dtype(
    [
        ("stored", "i8"),
        ("gait", "i8"),
        ("weights", games.WEIGHTS),
        ("move", "f8"),  # the cost of each move made so far, which keeps lines short
        ("alike", "f8"),  # the cost of each doubling of a board's family
        ("family_sizes", "f4", FAMILIES),
        ("moves", "i8", MOST_MOVES),
        ("played", "i8", MOST_MOVES),  # in the last step
    ]
)
Search: TypeAlias = Any


class Tree(NamedTuple):
    """All that a search holds. Board 0 is the start."""

    layout: Layout
    search: Search
    queues: Queues
    boards: Array
    links: Array
    seen: Array


@kernel
def advance(tree: Tree, until: int) -> int:
    """Search until so many boards are stored, or up to MOST_MOVES more. A win is the last one."""
    parent = 0
    while tree.search.stored < until:
        if tree.search.stored > 1:
            parent = pop(tree.queues, tree.links)
        if _expand(tree, parent):
            return WON
        if tree.queues.waiting == 0:
            return EXHAUSTED
    return SEARCHING


@kernel
def _expand(tree: Tree, parent: int) -> bool:
    """Store and queue the new boards one move from the parent. True if the last is a win."""
    layout, search, queues, boards, links, seen = tree
    before = boards[parent]
    waste_before = games.waste_cost(before, layout, search.weights)
    if search.gait == STRIDES:
        choices = strides.list_strides(before, layout, search.moves)
    else:
        choices = games.list_moves(before, layout, search.moves)
    for index in range(choices):
        number, move = search.stored, search.moves[index]
        boards[number] = before
        board = boards[number]
        played = _step(board, layout, search, move)
        if not played or (search.gait == PRUNED and _is_blocked(board, layout, before.home)):
            continue
        if not add_key(seen, key_of(board)):
            continue
        link = links[number]
        link.parent, link.move, link.depth = parent, move, links[parent].depth
        link.depth += games.added_length(layout, played, board.home - before.home)
        search.stored += 1
        if board.home == CARDS:
            return True
        same_waste = board.waste_top == before.waste_top and board.stock_top == before.stock_top
        cost = waste_before if same_waste else games.waste_cost(board, layout, search.weights)
        cost += games.table_cost(board, layout, search.weights) + search.move * link.depth
        cost += search.alike * math.log2(_join_family(board, search))
        push(queues, links, number, stage_of(board, layout), cost)
    return False


@kernel
def _step(board: Board, layout: Layout, search: Search, move: int) -> int:
    """Play a move and those that follow it, and give their number, or 0 if a stride stumbles."""
    played = 0
    source, target, _ = parts_of(move)
    covered = board.covered[source] if target == strides.ANYWHERE else NONE
    if covered != NONE:
        move = strides.digging_move(board, source)
    while move != NONE:
        games.play(board, layout, move)
        search.played[played] = move
        played += 1
        if covered != NONE and board.covered[source] == covered:
            move = strides.digging_move(board, source)
            continue
        covered = NONE
        move = NONE if search.gait == UNPRUNED else games.safe_move(board, layout)
        if move == NONE and search.gait == STRIDES:
            move = strides.tidying_move(board)
    return played if covered == NONE else 0


@kernel
def _is_blocked(board: Board, layout: Layout, home_before: int) -> bool:
    """Whether Colonel's reserve can no longer leave, which only a move home can bring about."""
    if board.reserve == 0 or board.home == home_before:
        return False
    return not reserve_can_leave(board, layout)


@kernel
def _join_family(board: Board, search: Search) -> float:
    """Count the board among those that have drawn, uncovered and sent home the same cards.

    Such boards are legion and mostly share one fate, so the search should look elsewhere first.
    """
    family = np.int64(board.stock_top)
    for column in range(COLUMNS):
        family = family * SUIT_SPAN + board.covered[column]
    homes = np.int64(board.redeals)
    for suit in range(SUITS):
        homes = (homes * SUIT_SPAN + board.taller[suit]) * SUIT_SPAN + board.shorter[suit]
    slot = scrambled(scrambled(int(family)) + int(homes)) % FAMILIES
    search.family_sizes[slot] += 1
    return float(search.family_sizes[slot])


@kernel
def write_line(tree: Tree, scratch: Array, line: Array) -> int:
    """Write the moves to the last board into `line`, every step in full, and give their number."""
    layout, search, _, boards, links, _ = tree
    # The chosen moves wait at the far end of the line, which never catches up with them.
    number, first = search.stored - 1, len(line)
    while number:
        first -= 1
        line[first] = links[number].move
        number = links[number].parent
    scratch[0] = boards[0]
    length = 0
    for index in range(first, len(line)):
        for move in search.played[: _step(scratch[0], layout, search, line[index])]:
            line[length] = move
            length += 1
    return length
