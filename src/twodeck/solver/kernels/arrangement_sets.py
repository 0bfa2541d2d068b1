"""Sets of one suit's arrangements, and how a move changes them.

A set goes by its place in `Sets.numbers`, where a summary of it is followed by its arrangements.
The same few sets come up in outline after outline, so the result of each change is remembered.
"""

from typing import Any, NamedTuple, TypeAlias

import numpy as np

from twodeck.engine.compiling import kernel
from twodeck.engine.kernels.board import CARDS, NONE, Array
from twodeck.engine.kernels.card_sets import size_of
from twodeck.engine.kernels.seen import scrambled
from twodeck.solver.kernels.arrangement import (
    FIXED_TOP,
    LANE,
    OWN_PILE,
    TARGETS,
    after_safe_moves,
    exposed_fixed_tops,
    in_standard_lanes,
    movable,
    placed,
    places_taken,
    with_pile,
    without,
)

LARGEST_SET = 2000
TOO_LARGE = NONE  # in place of a set that would be larger, or that the memory has no room for
WORK_PER_OUTLINE = 8  # in time

# The most piles that a suit may have, and how many of those may need a column.
Allowance: TypeAlias = tuple[int, int]
ANY = (CARDS, CARDS)

# A set's summary. The last two are an allowance within which no move leads out of it, or NONE.
KEY, SIZE, FEWEST_PILES, FEWEST_COLUMNS, _CLOSED_PILES, _CLOSED_COLUMNS, _FIRST = range(7)

# The changes. All but the last are about one card.
LIFT_FIXED_TOP, SHOW_FIXED_TOP, SHOW_LAST_CARD, PLACE, REARRANGE = range(5)

COUNTS = np.dtype([("used", "i8"), ("begun", "i8"), ("work", "i8")])
PAIR = np.dtype([("key", "i8"), ("value", "i8")])
MARKS = 1 << (2 * TARGETS * LARGEST_SET).bit_length()


class Sets(NamedTuple):
    counts: Any  # of the numbers used, the sets begun, and the arrangements worked on
    numbers: Array
    marks: Array  # arrangements, each with the count of sets begun when it was last added to one
    results: Array  # changes, each with its set; a newer one takes the slot of an older


@kernel
def set_of(sets: Sets, arrangement: int) -> int:
    new = _begin(sets)
    if new != TOO_LARGE:
        _add(sets, new, arrangement, ANY)
    return new


@kernel
def changed(sets: Sets, old: int, change: int, step: int, allowance: Allowance) -> int:
    """The set of all that the change can lead to within the allowance."""
    numbers, (piles, columns) = sets.numbers, allowance
    is_closed = numbers[old + _CLOSED_PILES] == piles and numbers[old + _CLOSED_COLUMNS] == columns
    if change == REARRANGE and is_closed:
        return old
    sets.counts.work += 1
    key = (
        scrambled(numbers[old + KEY] + (change << 24 | step << 16 | piles << 8 | columns)) | 1 << 62
    )
    result = sets.results[key & len(sets.results) - 1]
    if result.key != key:
        result.key, result.value = key, _worked_out(sets, old, change, step, allowance)
    return int(result.value)


@kernel
def _worked_out(sets: Sets, old: int, change: int, step: int, allowance: Allowance) -> int:
    numbers, new, (piles, columns) = sets.numbers, _begin(sets), allowance
    if new == TOO_LARGE:
        return new
    for index in range(old + _FIRST, old + _FIRST + numbers[old + SIZE]):
        sets.counts.work += 1
        for way in range(TARGETS if change == PLACE else 2 if change == LIFT_FIXED_TOP else 1):
            _add(sets, new, _after(numbers[index], change, step, way), allowance)
    if change == REARRANGE:
        if piles > numbers[old + _CLOSED_PILES] or columns > numbers[old + _CLOSED_COLUMNS]:
            _close(sets, new, allowance)
        numbers[new + _CLOSED_PILES], numbers[new + _CLOSED_COLUMNS] = allowance
    if numbers[new + SIZE] > LARGEST_SET:
        sets.counts.used = new
        return TOO_LARGE
    return new


@kernel
def _after(arrangement: int, change: int, step: int, way: int) -> int:
    """One of the ways to make a change, or NONE."""
    if change == REARRANGE:
        return after_safe_moves(arrangement)
    if change == PLACE:
        return placed(arrangement, step, way)
    if change == LIFT_FIXED_TOP:
        slot = way * LANE + step
        return without(arrangement, slot) if exposed_fixed_tops(arrangement) >> slot & 1 else NONE
    return with_pile(arrangement, step, FIXED_TOP if change == SHOW_FIXED_TOP else OWN_PILE)


@kernel
def _close(sets: Sets, new: int, allowance: Allowance) -> None:
    """Add to the newest set all that its loose cards can reach, a card at a time."""
    index = new + _FIRST
    while index < sets.counts.used and sets.numbers[new + SIZE] <= LARGEST_SET:
        arrangement = sets.numbers[index]
        index += 1
        slots = movable(arrangement)
        while slots:
            slot = size_of(slots - 1 & ~slots)
            slots &= slots - 1
            sets.counts.work += 1
            for target in range(TARGETS):
                moved = placed(without(arrangement, slot), slot % LANE, target)
                if moved != NONE:
                    _add(sets, new, after_safe_moves(moved), allowance)


@kernel
def _begin(sets: Sets) -> int:
    new: int = sets.counts.used
    numbers = sets.numbers
    if new + _FIRST + TARGETS * LARGEST_SET > len(numbers):
        return TOO_LARGE
    numbers[new + KEY] = numbers[new + SIZE] = 0
    numbers[new + FEWEST_PILES], numbers[new + FEWEST_COLUMNS] = ANY
    numbers[new + _CLOSED_PILES] = numbers[new + _CLOSED_COLUMNS] = NONE
    sets.counts.used += _FIRST
    sets.counts.begun += 1
    return new


@kernel
def _add(sets: Sets, new: int, arrangement: int, allowance: Allowance) -> None:
    """Add an arrangement to the newest set, unless it is NONE, is there, or takes too much room."""
    if arrangement == NONE:
        return
    piles, columns = places_taken(arrangement)
    if piles > allowance[0] or columns > allowance[1]:
        return
    counts, numbers, marks, _ = sets
    arrangement = in_standard_lanes(arrangement)
    key = scrambled(arrangement + 1)
    slot = key & MARKS - 1
    while marks[slot].value == counts.begun:
        if marks[slot].key == arrangement:
            return
        slot = slot + 1 & MARKS - 1
    marks[slot].key, marks[slot].value = arrangement, counts.begun
    numbers[counts.used] = arrangement
    counts.used += 1
    numbers[new + KEY] += key
    numbers[new + SIZE] += 1
    numbers[new + FEWEST_PILES] = min(numbers[new + FEWEST_PILES], piles)
    numbers[new + FEWEST_COLUMNS] = min(numbers[new + FEWEST_COLUMNS], columns)
