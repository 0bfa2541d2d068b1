"""What the player has seen, which is all that a hint may be planned from."""

from dataclasses import dataclass, fields, replace
from typing import Any, Self

from twodeck.rules.cards import Card
from twodeck.rules.foundations import Foundations
from twodeck.rules.position import Position


@dataclass(frozen=True)
class View:
    """A `position` with no deal number, no way to tell twins apart and no order of unseen cards.

    Those lie sorted in its stock. Which cards they are is no secret: they are nowhere else.
    """

    position: Position

    @classmethod
    def of(cls, position: Position) -> Self:
        if not position.stock_is_seen:
            position = replace(position, stock=tuple(sorted(position.stock, key=str)))
        return cls(_anonymous(position))


def unseen_cards(position: Position) -> int:
    return 0 if position.stock_is_seen else len(position.stock)


def _anonymous(part: Any) -> Any:
    """A position, or any part of one, with nothing that tells twins apart."""
    if isinstance(part, Card):
        return Card(part.rank, part.suit)
    if isinstance(part, tuple):
        return tuple(map(_anonymous, part))
    if isinstance(part, Position | Foundations):
        parts = {field.name: _anonymous(getattr(part, field.name)) for field in fields(part)}
        return replace(part, **parts)
    return part
