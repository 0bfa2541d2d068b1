"""The keys of the positions that a search has met, in memory that is taken as they come."""

import numpy as np

from twodeck.engine.kernels.moves import MOST_CHOICES
from twodeck.engine.kernels.seen import add_keys
from twodeck.solver.budget import Budget

FIRST_SLOTS = 1 << 15
_MOST_LOAD = 2 / 3
# A slot is 8 bytes, and the array that it doubled from is in memory for a while.
_BYTES_PER_SLOT = 12
_SLOTS_PER_SLICE = 1 << 17  # a few milliseconds' work


def capacity_within(memory: int, bytes_each: int) -> int:
    """How many positions of this size, and their keys, a search can hold in so many bytes."""
    most, slots = 0, FIRST_SLOTS
    while (left := memory - slots * _BYTES_PER_SLOT) >= 0:
        keys = int(slots * _MOST_LOAD)
        most, slots = max(most, min(keys, left // bytes_each) if bytes_each else keys), 2 * slots
    return most - MOST_CHOICES


class KeySet:
    def __init__(self) -> None:
        self.slots = np.zeros(FIRST_SLOTS, np.int64)

    def make_room(self, keys: int, budget: Budget) -> None:
        """Grow to hold so many keys in all, and up to MOST_CHOICES more."""
        while keys > _MOST_LOAD * len(self.slots):
            old, new = self.slots, np.empty(2 * len(self.slots), np.int64)
            for first in range(0, len(new), _SLOTS_PER_SLICE):
                budget.check()
                new[first : first + _SLOTS_PER_SLICE] = 0
            for first in range(0, len(old), _SLOTS_PER_SLICE):
                budget.check()
                add_keys(new, old[first : first + _SLOTS_PER_SLICE])
            self.slots = new
