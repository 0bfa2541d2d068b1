"""The border between the winnable positions of a game and the lost ones.

A position that follows a lost one is lost too. So a game is a winnable stretch and then a lost
one, and halving finds the border, as far as the solver can settle the positions around it.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise

from twodeck.rules.moves import FOUNDATION, Move
from twodeck.rules.position import Position
from twodeck.rules.safe_moves import is_safe
from twodeck.solver import Solution

Solve = Callable[..., Solution]

# An easy position may lie between two hard ones, so each round tries a few there too.
_TRIES_BETWEEN = 6


class Border:
    """Every position up to `won` is proved winnable, and every one from `lost` on is lost.

    The `moves` lead from each of the `positions` to the next.
    """

    def __init__(self, positions: Sequence[Position], moves: Sequence[Move], solve: Solve) -> None:
        self._solve = solve
        self.positions = positions
        self.solutions: dict[int, Solution] = {}
        # The solver is asked only at the ends, and just before a move that could lose.
        steps = enumerate(zip(pairwise(positions), moves, strict=True))
        risky = (index for index, (pair, move) in steps if not keeps_the_win(*pair, move))
        self._stops = sorted({0, *risky, len(positions) - 1})
        self._won, self._lost = -1, len(self._stops)

    @property
    def won(self) -> int:
        return self._stops[self._won] if self._won >= 0 else -1

    @property
    def lost(self) -> int:
        return self._stops[self._lost - 1] + 1 if self._lost else 0

    @property
    def narrowed(self) -> float:
        return 1 - (self._lost - self._won).bit_length() / (len(self._stops) + 1).bit_length()

    def narrow(self, budget: int | None, stop: Callable[[], bool]) -> None:
        """Halve towards each side of the border, stepping round what this budget cannot settle."""
        unsure: set[int] = set()

        def settle(number: int) -> None:
            index = self._stops[number]
            found = self._solve(self.positions[index], positions=budget, cancel=stop)
            self.solutions[index] = found
            if found.verdict == "winnable":
                self._won = number
            elif found.verdict == "unwinnable":
                self._lost = number
            else:
                unsure.add(number)

        if self._lost == len(self._stops) > self._won + 1:
            settle(self._lost - 1)
        tries_between = _TRIES_BETWEEN
        while not stop():
            inside = sorted(number for number in unsure if self._won < number < self._lost)
            gaps = list(pairwise([self._won, *inside, self._lost]))
            low, high = max(gaps[0], gaps[-1], key=_width)
            if high - low < 2 and tries_between:
                tries_between -= 1
                low, high = max(gaps, key=_width)
            if high - low < 2:
                return
            settle((low + high) // 2)


def keeps_the_win(before: Position, after: Position, move: Move) -> bool:
    """Whether the move is a safe one to a foundation, or the next move could take it back."""
    if move.target == FOUNDATION:
        return is_safe(before, move)
    back = Move(move.target, move.source, move.count)
    return after.objection(back) is None and after.play(back) == before


def _width(gap: tuple[int, int]) -> int:
    return gap[1] - gap[0]
