"""A game as its start and its moves: what a game file holds."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Any, NamedTuple, Self, cast

from twodeck.rules.deals import opening, parse_deal_number
from twodeck.rules.diagram import diagram
from twodeck.rules.errors import InputError
from twodeck.rules.moves import Move
from twodeck.rules.position import Position

LONGEST_GAME = 20_000
# A program's game that is still going after this many is not won.
MOST_MOVES = 2_000


class _Node(NamedTuple):
    """A move and the position after it. Records that grew from one another share their nodes."""

    earlier: "_Node | None"
    move: Move
    position: Position


class _MovesOnDemand:
    """Lists the moves of a record that `play` made, since copying them takes ever longer."""

    def __get__(self, record: "Record | None", _: type) -> tuple[Move, ...]:
        if record is None:
            return ()  # The field's default.
        moves = vars(record)["moves"] = tuple(node.move for node in record._nodes())[::-1]
        return moves


@dataclass(frozen=True)
class Record:
    """A `start`, the `moves` played from it, and the `deal` number if the start is its opening."""

    start: Position
    moves: tuple[Move, ...] = cast(Any, _MovesOnDemand())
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

    def play(self, move: Move | str) -> Self:
        """The record with one more move, in the same time however long it is."""
        move = Move.parse(move) if isinstance(move, str) else move
        node = _Node(self._last, move, self.position.play(move))
        longer = object.__new__(type(self))
        vars(longer).update(start=self.start, deal=self.deal, position=node.position, _last=node)
        return longer

    def backwards(self) -> Iterator[Position]:
        """Each position, from the present one to the start."""
        yield from (node.position for node in self._nodes())
        yield self.start

    @cached_property
    def _last(self) -> _Node | None:
        node, position = None, self.start
        for move in self.moves:
            position = position.play(move)
            node = _Node(node, move, position)
        vars(self)["position"] = position
        return node

    def _nodes(self) -> Iterator[_Node]:
        node = self._last
        while node:
            yield node
            node = node.earlier

    def __reduce__(self) -> tuple[object, ...]:
        """Pickling the nodes would go as deep as the game is long."""
        return type(self), (self.start, self.moves, self.deal)

    def __str__(self) -> str:
        return str(self.position)

    def _repr_svg_(self) -> str:
        return diagram(self.position)


def record_of(game: Record | Position) -> Record:
    return game if isinstance(game, Record) else Record(game)


def position_of(game: Record | Position) -> Position:
    return game.position if isinstance(game, Record) else game
