"""A depth-first search of outlines. If none is a win, the position is lost."""

from typing import Any, NamedTuple

import numpy as np

from twodeck.engine.compiling import entry_point, kernel
from twodeck.engine.kernels.board import CARDS, COLUMNS, NONE, Array, Layout, in_talon
from twodeck.engine.kernels.moves import leave_talon
from twodeck.engine.kernels.seen import add_key, scrambled
from twodeck.solver.kernels.best_first import EXHAUSTED, SEARCHING, WON
from twodeck.solver.kernels.outline import PACK, Outline, add_copy, is_harmless, remove_copy, room

# Each step frees a card, and has no more choices than there are cards left to free.
MOST_WAITING = CARDS * CARDS // 2
COUNTS = np.dtype([("stored", "i8"), ("waiting", "i8")])


class Outlines(NamedTuple):
    """All that the search holds. The stack's last slot is for the outline being expanded."""

    layout: Layout
    counts: Any
    stack: Array
    seen: Array


@entry_point
def advance(outlines: Outlines, until: int) -> int:
    """Search until so many outlines have been met, or up to CARDS more."""
    counts, stack = outlines.counts, outlines.stack
    while counts.stored < until:
        if counts.waiting == 0:
            return EXHAUSTED
        counts.waiting -= 1
        stack[-1] = stack[counts.waiting]
        if stack[-1].loose.twice == PACK:
            return WON
        if not _free_a_harmless_card(outlines, stack[-1]):
            _free_from_talon(outlines, stack[-1])
            _free_from_columns(outlines, stack[-1])
    return SEARCHING


@kernel
def _free_a_harmless_card(outlines: Outlines, parent: Outline) -> bool:
    """No other move needs trying if there is such a card, since freeing it spoils none."""
    layout = outlines.layout
    if parent.waste_top != NONE and is_harmless(parent, layout.talon[parent.waste_top]):
        _take_from_talon(outlines, parent, parent.waste_top)
        return True
    for column in range(COLUMNS):
        if parent.fixed[column] and is_harmless(parent, _fixed_top(parent, layout, column)):
            child = _child_of(outlines, parent)
            remove_copy(child.fixed_tops, _fixed_top(parent, layout, column))
            _take_from_column(outlines, child, column)
            return True
    return False


@kernel
def _free_from_talon(outlines: Outlines, parent: Outline) -> None:
    """Take the waste's top card, or draw as far as any card and take that."""
    layout = outlines.layout
    last = parent.stock_top
    # A harmless card is never drawn past.
    while last < layout.talon_size and not is_harmless(parent, layout.talon[last]):
        last += 1
    empty, placeable = room(parent, layout.cells)
    for place in range(min(last, layout.talon_size - 1), max(parent.waste_top, 0) - 1, -1):
        if in_talon(parent, place) and (empty > 0 or placeable >> layout.talon[place] & 1):
            _take_from_talon(outlines, parent, place)


@kernel
def _free_from_columns(outlines: Outlines, parent: Outline) -> None:
    """Move a column's last fixed card, which nothing may lie on at the time."""
    for column in range(COLUMNS):
        if parent.fixed[column]:
            child, card = _child_of(outlines, parent), _fixed_top(parent, outlines.layout, column)
            remove_copy(child.fixed_tops, card)
            empty, placeable = room(child, outlines.layout.cells)
            empty -= 1  # the column is still in use, though it has no fixed top
            if empty > 0 or (empty == 0 and placeable >> card & 1):
                _take_from_column(outlines, child, column)


@kernel
def _fixed_top(outline: Outline, layout: Layout, column: int) -> int:
    return int(layout.dealt[column, outline.fixed[column] - 1])


@kernel
def _child_of(outlines: Outlines, parent: Outline) -> Outline:
    """A copy just above the stack, where `_keep` can leave it."""
    outlines.stack[outlines.counts.waiting] = parent
    return outlines.stack[outlines.counts.waiting]


@kernel
def _take_from_talon(outlines: Outlines, parent: Outline, place: int) -> None:
    child = _child_of(outlines, parent)
    child.waste_top, child.stock_top = place, max(child.stock_top, place + 1)
    leave_talon(child)
    child.key += _key_of_card(COLUMNS, place)
    add_copy(child.loose, outlines.layout.talon[place])
    _keep(outlines, child)


@kernel
def _take_from_column(outlines: Outlines, child: Outline, column: int) -> None:
    """Free a card that is no longer among the fixed tops. The one beneath takes over."""
    add_copy(child.loose, _fixed_top(child, outlines.layout, column))
    child.fixed[column] -= 1
    child.key += _key_of_card(column, child.fixed[column])
    beneath = _fixed_top(child, outlines.layout, column)
    if child.fixed[column] == 1:
        child.fixed[column] = 0
        add_copy(child.loose, beneath)
    else:
        add_copy(child.fixed_tops, beneath)
    _keep(outlines, child)


@kernel
def _keep(outlines: Outlines, child: Outline) -> None:
    empty, _ = room(child, outlines.layout.cells)
    if empty >= 0 and add_key(outlines.seen, child.key):
        outlines.counts.stored += 1
        outlines.counts.waiting += 1


@kernel
def _key_of_card(pile: int, place: int) -> int:
    """The cards that were freed decide the rest, since a draw is made only to take a card."""
    return scrambled(pile * CARDS + place + 1)
