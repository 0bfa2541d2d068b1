"""Finds the move that turned a winnable game into a lost one, for reviews and for puzzles.

A position that follows a lost one is lost too. So a game is a winnable stretch and then a lost
one, and halving finds where they meet, as far as the solver can settle the positions there.
"""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise

from twodeck.rules.moves import FOUNDATION, Move
from twodeck.rules.position import Position
from twodeck.rules.safe_moves import is_safe
from twodeck.solver.solving import Verdict

# An easy position may lie between two hard ones, so each round tries a few there too.
_TRIES_BETWEEN = 6


class LosingMoveFinder:
    """What is proved so far of a game. A position goes by the number of moves that led to it."""

    def __init__(self, start: Position, moves: Sequence[Move]) -> None:
        self.positions = list(accumulate(moves, Position.play, initial=start))
        steps = enumerate(zip(pairwise(self.positions), moves, strict=True))
        risky = (index for index, (pair, move) in steps if not keeps_the_win(*pair, move))
        # The solver is asked only at the ends, and just before a move that could lose.
        self._to_ask = sorted({0, *risky, len(moves)})
        # The places in that list of the last that is winnable, and of the first that is lost.
        self._won, self._lost = -1, len(self._to_ask)

    @property
    def last_winnable(self) -> int | None:
        return self._to_ask[self._won] if self._won >= 0 else None

    @property
    def first_lost(self) -> int | None:
        if self._lost == len(self._to_ask):
            return None
        return self._to_ask[self._lost - 1] + 1 if self._lost else 0

    @property
    def losing_move(self) -> int | None:
        """The number, from 1, of the move that is proved to have lost the game."""
        return self.first_lost if self._won >= 0 and self._lost == self._won + 1 else None

    @property
    def share_done(self) -> float:
        return 1 - (self._lost - self._won).bit_length() / (len(self._to_ask) + 1).bit_length()

    def narrow(
        self,
        verdict_of: Callable[[Position], Verdict],
        stop: Callable[[], bool] = lambda: False,
        from_the_end: int = 1,
    ) -> None:
        """Close in from both sides, stepping round positions whose verdict is unknown.

        It asks about so many positions `from_the_end` before it starts halving. It may be called
        again with a solver that searches longer.
        """
        unsure: set[int] = set()

        def settle(place: int) -> None:
            verdict = verdict_of(self.positions[self._to_ask[place]])
            if verdict == "winnable":
                self._won = place
            elif verdict == "unwinnable":
                self._lost = place
            else:
                unsure.add(place)

        for place in range(len(self._to_ask))[::-1][:from_the_end]:
            if self._won < place < self._lost:
                settle(place)
        tries_between = _TRIES_BETWEEN
        while not stop():
            inside = sorted(place for place in unsure if self._won < place < self._lost)
            gaps = list(pairwise([self._won, *inside, self._lost]))
            low, high = max(gaps[0], gaps[-1], key=_width)
            if high - low < 2 and tries_between:
                tries_between -= 1
                low, high = max(gaps, key=_width)
            if high - low < 2:
                return
            settle((low + high) // 2)


def keeps_the_win(before: Position, after: Position, move: Move) -> bool:
    """Whether the move sends a card home safely, or the next move could take it back."""
    if move.target == FOUNDATION:
        return is_safe(before, move)
    back = Move(move.target, move.source, move.count)
    return after.refusal(back) is None and after.play(back) == before


def _width(gap: tuple[int, int]) -> int:
    return gap[1] - gap[0]
