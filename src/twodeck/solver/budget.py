"""What a call of the solver may spend."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from time import perf_counter

POSITIONS_PER_SLICE = 4096  # a few milliseconds' work


class BudgetSpentError(Exception):
    """Ends a search from between two of its slices."""


@dataclass
class Budget:
    """So many `positions`, until a `deadline` by `perf_counter`, or until `cancel()` is true."""

    positions: float = math.inf
    deadline: float = math.inf
    cancel: Callable[[], bool] | None = None
    spent: int = 0

    def check(self) -> None:
        is_over = self.spent >= self.positions or perf_counter() >= self.deadline
        if is_over or (self.cancel and self.cancel()):
            raise BudgetSpentError
