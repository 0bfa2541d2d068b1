"""A game as its start and its moves: what a game file holds."""

from dataclasses import dataclass
from functools import cached_property, reduce

from twodeck.rules.deals import opening, parse_deal_number
from twodeck.rules.errors import InputError
from twodeck.rules.moves import Move
from twodeck.rules.position import Position

LONGEST_GAME = 20_000


@dataclass(frozen=True)
class Record:
    """A `start`, the `moves` played from it, and the `deal` number if the start is its opening."""

    start: Position
    moves: tuple[Move, ...] = ()
    deal: int | None = None

    def __post_init__(self) -> None:
        if self.deal is None:
            return
        if self.start != opening(self.start.rules, parse_deal_number(str(self.deal))):
            raise InputError(f"the start is not the opening of deal {self.deal}")

    @cached_property
    def position(self) -> Position:
        """The position after the moves."""
        return reduce(Position.play, self.moves, self.start)


def position_of(game: Record | Position) -> Position:
    return game.position if isinstance(game, Record) else game
