"""A line as subgoals, "put this card there", which still make sense when the line changes.

A tracker is a board whose cards are numbered, so that twins can be told apart. The talon's come
first, in its order.
"""

from typing import Any, TypeAlias

import numpy as np

from twodeck.engine.compiling import kernel
from twodeck.engine.kernels.board import (
    BOARD,
    CARDS,
    COLUMNS,
    DRAW,
    FIRST_CELL,
    FOUNDATION,
    NONE,
    STOCK,
    WASTE,
    Array,
    Layout,
    move_of,
    parts_of,
    run_length,
    steps_ahead,
)
from twodeck.engine.kernels.moves import draw, play, vacancies

# A goal is the number of a card to build on, or one of these.
HOME, A_BUILD, A_CELL, A_SPACE, STAY = range(CARDS, CARDS + 5)

SUBGOAL = np.dtype([("card", "i8"), ("goal", "i8"), ("move", "i8")])
TRACKER = np.dtype(
    [
        ("board", BOARD),
        ("done", "i8"),  # subgoals so far, of which each is one move other than a draw
        ("codes", "i1", CARDS),  # each numbered card, as the board knows it
        ("piles", "i1", CARDS),
        ("under", "i1", CARDS),
        ("tops", "i1", FOUNDATION + 1),
    ],
    align=True,
)
Tracker: TypeAlias = Any


@kernel
def track(tracker: Tracker, layout: Layout, log: Array, move: int) -> None:
    """Play a legal move and follow its cards. Unless it is a draw, log it as a subgoal."""
    if move == DRAW:
        _draw(tracker, layout)
        return
    play(tracker.board, layout, move)
    source, target, count = parts_of(move)
    card = top = tracker.tops[source]
    for _ in range(count):
        card = tracker.tops[source]
        tracker.piles[card], tracker.tops[source] = target, tracker.under[card]
    goal = tracker.under[card] = tracker.tops[target]
    tracker.tops[target] = top
    if target >= COLUMNS:
        goal = HOME if target == FOUNDATION else A_CELL
    subgoal = log[tracker.done]
    subgoal.card, subgoal.goal, subgoal.move = card, A_SPACE if goal == NONE else goal, move
    tracker.done += 1


@kernel
def _draw(tracker: Tracker, layout: Layout) -> None:
    card = tracker.board.stock_top
    draw(tracker.board, layout)
    tracker.piles[card], tracker.under[card], tracker.tops[WASTE] = WASTE, tracker.tops[WASTE], card


@kernel
def pursue(tracker: Tracker, layout: Layout, log: Array, card: int, goal: int, most: int) -> bool:
    """Clear the way to the card, and put it at its goal or else anywhere.

    False if that fails, or would take the log past `most` subgoals.
    """
    if goal == STAY or tracker.piles[card] == FOUNDATION:
        return True
    while tracker.piles[card] == STOCK:
        _draw(tracker, layout)
    board, source = tracker.board, tracker.piles[card]
    while tracker.done < most:
        head, count, length = tracker.tops[source], 1, run_length(board, source)
        while head != card and count < length and (goal != HOME or tracker.under[head] != card):
            head, count = tracker.under[head], count + 1
        if (head != card or goal == HOME) and steps_ahead(board, board.tops[source]) == 0:
            target, count = FOUNDATION, 1
        elif head == card and goal == HOME:
            return False
        else:
            target = _pile_for(tracker, layout, head, count, goal if head == card else A_BUILD)
        if target == NONE:
            return False
        if target != source:
            track(tracker, layout, log, move_of(source, target, count))
        if head == card:
            return True
    return False


@kernel
def _pile_for(tracker: Tracker, layout: Layout, card: int, count: int, goal: int) -> int:
    """The pile that meets the goal, or else any that takes the card. It may be the card's own."""
    board, source = tracker.board, int(tracker.piles[card])
    if source < COLUMNS and tracker.under[card] == goal:
        return source
    cell, space, longest = vacancies(board, layout)
    cell = source if FIRST_CELL <= source < WASTE else cell if count == 1 else NONE
    is_bare = source < COLUMNS and tracker.under[card] == NONE
    space = source if is_bare else space if count <= longest >> 1 else NONE
    wanted = cell if goal == A_CELL else space if goal == A_SPACE else NONE
    host = layout.builds_on[tracker.codes[card]]
    if wanted == NONE and host != NONE and count <= longest:
        for column in range(COLUMNS):
            if board.tops[column] == host and (wanted == NONE or tracker.tops[column] == goal):
                wanted = column
    return wanted if wanted != NONE else cell if cell != NONE else space
