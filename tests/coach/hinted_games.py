"""Whole games played by the hints. Several tests look at each, so it is played only once."""

from functools import cache
from itertools import islice
from typing import NamedTuple

from twodeck.coach import hints


class HintedGame(NamedTuple):
    """Each position from the start on, and the hint there. The last hint has no move."""

    positions: tuple
    hints: tuple

    @property
    def moves(self):
        return tuple(hint.move for hint in self.hints[:-1])


@cache
def hinted_game(start):
    positions, given = [start], [hints._hint_after([start])]
    # Hints that went round in circles would never end.
    for _, after in islice(hints.follow_hints(start), 2000):
        positions.append(after)
        given.append(hints._hint_after(positions))
    return HintedGame(tuple(positions), tuple(given))
