"""The library's way to ask for a diagram."""

from twodeck.rules.diagram import diagram
from twodeck.rules.moves import Move
from twodeck.rules.position import Position
from twodeck.rules.record import Record
from twodeck.rules.view import View, seen_in


def svg(game: Record | Position | View, move: Move | str | None = None) -> str:
    """The position as SVG text that a notebook shows, with an arrow for a legal `move`."""
    return diagram(seen_in(game), Move.parse(move) if isinstance(move, str) else move)
