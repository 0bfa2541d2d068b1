"""The set of positions that a search has met, kept as 64-bit keys in an open-addressed array."""

import numpy as np

from twodeck.engine.compiling import entry_point, kernel
from twodeck.engine.kernels.board import COLUMNS, FIRST_CELL, WASTE, Array, Board

VACANT = 0

# The finaliser of SplitMix64.
_FIRST_FACTOR = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_FACTOR = np.uint64(0x94D049BB133111EB)
_FIELD = 256


@kernel
def scrambled(number: int) -> int:
    """A one-to-one map of 64-bit numbers in which each bit affects all the others."""
    bits = np.uint64(number)
    bits = (bits ^ bits >> np.uint64(30)) * _FIRST_FACTOR
    bits = (bits ^ bits >> np.uint64(27)) * _SECOND_FACTOR
    return np.int64(bits ^ bits >> np.uint64(31))  # type: ignore[return-value]


@kernel
def key_of(board: Board) -> int:
    """The same for boards that differ only in the order of their cells or their bare runs.

    The foundations are left out, since they hold whatever is nowhere else.
    """
    piles = 0
    for column in range(COLUMNS):
        covered = board.covered[column]
        under = covered * COLUMNS + column if covered else 0
        piles += scrambled((under * _FIELD + board.lengths[column]) * _FIELD + board.tops[column])
    for cell in range(FIRST_CELL, WASTE):
        piles += scrambled(board.tops[cell])
    counts = (board.stock_top * _FIELD + board.reserve) * _FIELD + board.redeals
    return scrambled(scrambled(scrambled(piles + counts) + board.played[0]) + board.played[1])


@kernel
def has_key(seen: Array, key: int) -> bool:
    return bool(seen[slot_for(seen, key)] != VACANT)


@kernel
def add_key(seen: Array, key: int) -> bool:
    """Whether the key is new."""
    slot = slot_for(seen, key)
    is_new: bool = seen[slot] == VACANT
    seen[slot] = _as_kept(key)
    return is_new


@kernel
def slot_for(seen: Array, key: int) -> int:
    """Where the key is, or would go. The array's size is a power of two, and it is never full."""
    key, last = _as_kept(key), len(seen) - 1
    slot = key & last
    while seen[slot] != VACANT and seen[slot] != key:
        slot = (slot + 1) & last
    return slot


@kernel
def _as_kept(key: int) -> int:
    return key + (key == VACANT)


@entry_point
def add_keys(seen: Array, old_slots: Array) -> None:
    for slot in range(len(old_slots)):
        if old_slots[slot] != VACANT:
            add_key(seen, old_slots[slot])
