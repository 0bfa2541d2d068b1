"""A best-first search that can stop and go on at any time."""

import math
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from twodeck.engine.compiling import entry_point, kernel
from twodeck.engine.kernels.board import (
    CARDS,
    COLUMNS,
    STOCK,
    SUIT_SPAN,
    SUITS,
    WASTE,
    Array,
    Board,
    Layout,
    parts_of,
)
from twodeck.engine.kernels.cost import COST, cost_of
from twodeck.engine.kernels.moves import MOST_CHOICES
from twodeck.engine.kernels.network import Network
from twodeck.engine.kernels.proofs import stranded_cards
from twodeck.engine.kernels.seen import add_key, key_of, scrambled
from twodeck.solver.kernels.detailed_search import settle_in_detail
from twodeck.solver.kernels.outline_search import LOST, Outlines, settle, work_of
from twodeck.solver.kernels.outline_search import WON as WON_IN_OUTLINE
from twodeck.solver.kernels.queues import SWEEP, pop, push, stage_of
from twodeck.solver.kernels.steps import UNPRUNED, list_steps, play_step

SEARCHING, WON, EXHAUSTED = range(3)

FAMILIES = 1 << 16

# How the search came to the board of the same number, and the next board in its queue.
LINK = np.dtype([("parent", "i4"), ("next", "i4"), ("move", "i2"), ("depth", "i4")])
STATE = np.dtype(
    [
        ("stored", "i8"),
        ("dropped", "i8"),  # boards that were not expanded, because of their outlines
        ("mode", "i8"),
        ("outline_effort", "i8"),  # for each board that is expanded, or 0 to do without outlines
        ("move_cost", "f8"),  # of each move made so far, which keeps lines short
        ("family_cost", "f8"),  # of each doubling of a board's family
        ("cost", COST),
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
    network: Network
    queues: Array
    boards: Array
    links: Array


@entry_point
def advance(tree: Tree, seen: Array, outlines: Outlines, work: int) -> int:
    """Meet about so many more boards and outlines. If the search wins, that is its last board."""
    layout, state, _, queues, boards, links = tree
    until, effort = _work_of(state, outlines) + work, state.outline_effort
    while _work_of(state, outlines) < until:
        parent = pop(state.sweep, queues, links) if state.stored > 1 else 0
        if effort and _is_dropped(state, outlines, layout, boards[parent]):
            state.dropped += 1
            state.sweep.taken -= 1
        elif _expand(tree, seen, parent):
            return WON
        if state.sweep.waiting == 0:
            return EXHAUSTED
    return SEARCHING


@kernel
def _is_dropped(state: State, outlines: Outlines, layout: Layout, board: Board) -> bool:
    if state.sweep.deepest_first:
        return settle_in_detail(outlines, layout, board, state.outline_effort) != WON_IN_OUTLINE
    return settle(outlines, layout, board, state.outline_effort) == LOST


@kernel
def _work_of(state: State, outlines: Outlines) -> int:
    return int(state.stored + state.dropped + work_of(outlines))


@kernel
def _expand(tree: Tree, seen: Array, parent: int) -> bool:
    """Store and queue the new boards one step from the parent. True if the last is a win."""
    layout, state, network, queues, boards, links = tree
    before, start = boards[parent], boards[0]
    # Where outlines hold, draws commute with moves on the table, so those can all come first.
    has_drawn = state.outline_effort and before.waste_top + 1 == before.stock_top > start.stock_top
    for index in range(list_steps(before, layout, state.mode, state.moves)):
        number, move = state.stored, state.moves[index]
        if has_drawn and parts_of(move)[0] not in (WASTE, STOCK):
            continue
        boards[number] = before
        board = boards[number]
        played = play_step(board, layout, state.mode, move, state.played, 0)
        sent_home = board.home - before.home
        # Only a move home can strand a card of the reserve.
        may_strand = state.mode != UNPRUNED and sent_home > 0 and board.reserve > 0
        if played <= 0 or (may_strand and stranded_cards(board, layout)):
            continue
        if not add_key(seen, key_of(board)):
            continue
        # Every line has the same moves home, so they add nothing to its length.
        link = links[number]
        link.parent, link.move, link.depth = parent, move, links[parent].depth + played - sent_home
        state.stored += 1
        if board.home == CARDS:
            return True
        cost = cost_of(board, layout, state.cost, network) + state.move_cost * (
            link.depth - board.stock_top
        )
        cost += state.family_cost * math.log2(_join_family(board, state))
        push(state.sweep, queues[stage_of(board, layout, start)], links, number, cost)
    return False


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
def write_line(board: Board, layout: Layout, mode: int, steps: Array, line: Array) -> int:
    """Play these steps on the board, write all their moves in `line`, and give their number."""
    length = 0
    for step in range(len(steps)):
        length = play_step(board, layout, mode, steps[step], line, length)
    return length
