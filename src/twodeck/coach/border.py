"""The border between the winnable positions of a game and the lost ones.

A position that follows a lost one is lost too. So a game is a winnable stretch and then a lost
one, and halving finds the border, as far as the solver can settle the positions around it.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise

from twodeck.rules.position import Position
from twodeck.solver import Solution

Solve = Callable[..., Solution]

# An easy position may lie between two hard ones, so each round tries a few there too.
_TRIES_BETWEEN = 6


class Border:
    """Every position up to `won` is proved winnable, and every one from `lost` on is lost."""

    def __init__(self, positions: Sequence[Position], solve: Solve) -> None:
        self._solve = solve
        self.positions = positions
        self.solutions: dict[int, Solution] = {}
        self.won = -1
        self.lost = len(positions)

    @property
    def narrowed(self) -> float:
        return 1 - (self.lost - self.won).bit_length() / (len(self.positions) + 1).bit_length()

    def narrow(self, budget: int | None, stop: Callable[[], bool]) -> None:
        """Halve towards each side of the border, stepping round what this budget cannot settle."""
        unsure: set[int] = set()

        def settle(index: int) -> None:
            found = self._solve(self.positions[index], positions=budget, cancel=stop)
            self.solutions[index] = found
            if found.verdict == "winnable":
                self.won = index
            elif found.verdict == "unwinnable":
                self.lost = index
            else:
                unsure.add(index)

        if self.lost == len(self.positions) > self.won + 1:
            settle(self.lost - 1)
        tries_between = _TRIES_BETWEEN
        while not stop():
            inside = sorted(index for index in unsure if self.won < index < self.lost)
            gaps = list(pairwise([self.won, *inside, self.lost]))
            low, high = max(gaps[0], gaps[-1], key=_width)
            if high - low < 2 and tries_between:
                tries_between -= 1
                low, high = max(gaps, key=_width)
            if high - low < 2:
                return
            settle((low + high) // 2)


def _width(gap: tuple[int, int]) -> int:
    return gap[1] - gap[0]
