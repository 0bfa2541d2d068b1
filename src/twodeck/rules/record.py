"""A game as its start and its moves: what a game file holds."""

from dataclasses import dataclass
from functools import cached_property, reduce

from twodeck.rules.moves import Move
from twodeck.rules.position import Position

LONGEST_GAME = 20_000


@dataclass(frozen=True)
class Record:
    """A `start`, the `moves` played from it, and the `deal` number if the start is its opening."""

    start: Position
    moves: tuple[Move, ...] = ()
    deal: int | None = None

    @cached_property
    def position(self) -> Position:
        """The position after the moves."""
        return reduce(Position.play, self.moves, self.start)
