"""Runs a search in slices, so that it can be stopped between them, and grows its set of keys."""

from abc import ABC, abstractmethod

import numpy as np

from twodeck.engine.kernels.moves import MOST_CHOICES
from twodeck.engine.kernels.seen import add_keys
from twodeck.solver.budget import Budget
from twodeck.solver.kernels.best_first import EXHAUSTED, SEARCHING, WON

# Each of these is a few milliseconds' work.
_POSITIONS_PER_SLICE = 4096
_SLOTS_PER_SLICE = 1 << 17

FIRST_SLOTS = 1 << 15
_MOST_LOAD = 2 / 3
# A slot is 8 bytes, and the array that it doubled from is in memory for a while.
_BYTES_PER_SLOT = 12


def capacity_within(memory: int, bytes_each: int) -> int:
    """How many positions of this size, and their keys, a search can hold in so many bytes."""
    most, slots = 0, FIRST_SLOTS
    while (left := memory - slots * _BYTES_PER_SLOT) >= 0:
        keys = int(slots * _MOST_LOAD)
        most, slots = max(most, min(keys, left // bytes_each) if bytes_each else keys), 2 * slots
    return most - MOST_CHOICES


class SlicedSearch(ABC):
    """A search that meets at most `capacity` positions. Memory is taken as they come."""

    def __init__(self, capacity: int) -> None:
        self.seen = np.zeros(FIRST_SLOTS, np.int64)
        self._capacity = capacity
        self._outcome = SEARCHING

    @property
    @abstractmethod
    def stored(self) -> int: ...

    @abstractmethod
    def _advance(self, until: int) -> int:
        """Search until so many positions are stored, or up to MOST_CHOICES more."""

    @property
    def won(self) -> bool:
        return self._outcome == WON

    @property
    def exhausted(self) -> bool:
        """Whether every position has been tried in vain, which proves the loss."""
        return self._outcome == EXHAUSTED

    def run(self, positions: int, budget: Budget) -> None:
        """Meet about so many more positions, unless the search ends.

        The budget is checked before each slice and never after, so no result is thrown away.
        """
        goal = min(self.stored + positions, self._capacity)
        while self._outcome == SEARCHING and (before := self.stored) < goal:
            until = min(before + _POSITIONS_PER_SLICE, goal)
            if until > _MOST_LOAD * len(self.seen):
                self._double_the_slots(budget)
            budget.check()
            self._outcome = self._advance(until)
            budget.spent += self.stored - before

    def _double_the_slots(self, budget: Budget) -> None:
        old, new = self.seen, np.empty(2 * len(self.seen), np.int64)
        for first in range(0, len(new), _SLOTS_PER_SLICE):
            budget.check()
            new[first : first + _SLOTS_PER_SLICE] = 0
        for first in range(0, len(old), _SLOTS_PER_SLICE):
            budget.check()
            add_keys(new, old[first : first + _SLOTS_PER_SLICE])
        self.seen = new
