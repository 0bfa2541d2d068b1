"""Checks a winning line against the rules before anyone sees it."""

from collections.abc import Iterable, Iterator
from functools import reduce

from twodeck.rules.moves import CELLS, COLUMNS, Move
from twodeck.rules.position import Position


def replayed(position: Position, line: Iterable[Move]) -> tuple[Move, ...]:
    """The line as this game's house rules allow it. Raises unless it is legal and wins."""
    moves = spelled_out(position, line)
    if not reduce(Position.play, moves, position).foundations.full:
        raise AssertionError("The solver's line does not win.")
    return moves


def spelled_out(position: Position, line: Iterable[Move]) -> tuple[Move, ...]:
    """The engine's moves, with each supermove as single moves if the variant has none."""
    if position.variant.run_moves != "single":
        return tuple(line)
    moves: list[Move] = []
    for move in line:
        for single in single_moves(position, move):
            position = position.play(single)
            moves.append(single)
    return tuple(moves)


def single_moves(position: Position, move: Move) -> Iterator[Move]:
    """A supermove as moves of one card each."""
    cells = [name for name, cell in zip(CELLS, position.cells, strict=False) if not cell]
    spaces = [column for column in COLUMNS if column != move.target and not position.pile(column)]
    return _through(move, cells, spaces)


def _through(move: Move, cells: list[str], spaces: list[str]) -> Iterator[Move]:
    """A supermove as single moves through these free cells and empty columns."""
    if move.count <= len(cells) + len(spaces) + 1:
        stops = (cells + spaces)[: move.count - 1]
        yield from (Move(move.source, stop) for stop in stops)
        yield Move(move.source, move.target)
        yield from (Move(stop, move.target) for stop in reversed(stops))
        return
    space, *others = spaces
    parked = move.count // 2
    yield from _through(Move(move.source, space, parked), cells, others)
    yield from _through(Move(move.source, move.target, move.count - parked), cells, others)
    yield from _through(Move(space, move.target, parked), cells, others)
