"""A move together with the positions on either side of it, and what can be read off those."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from twodeck.rules.cards import Card
from twodeck.rules.moves import COLUMNS, DRAW, FOUNDATION, REDEAL, WASTE, Move
from twodeck.rules.position import Position


class Step(NamedTuple):
    """A move, with the positions on either side of it.

    An `automatic` one was made by auto-play, and is undone along with the step before it.
    """

    before: Position
    move: Move
    after: Position
    automatic: bool = False

    @classmethod
    def of(cls, before: Position, move: Move) -> "Step":
        return cls(before, move, before.play(move))

    @property
    def turns_stock(self) -> bool:
        """Whether it is a draw or a redeal, which has no `card`, nor what depends on one."""
        return self.move in (DRAW, REDEAL)

    @property
    def card(self) -> Card:
        """The card that lands: the highest of a run."""
        return self.before.pile(self.move.source)[-self.move.count]

    @property
    def top(self) -> Card:
        """The card that ends on top: the lowest of a run."""
        return self.before.pile(self.move.source)[-1]

    @property
    def uncovered(self) -> Card | None:
        rest = self.before.pile(self.move.source)[: -self.move.count]
        return rest[-1] if rest else None

    @property
    def host(self) -> Card | None:
        """The card that it lands on in a column."""
        pile = self.before.pile(self.move.target) if self.move.target in COLUMNS else ()
        return pile[-1] if pile else None

    @property
    def goes_home(self) -> bool:
        return self.move.target == FOUNDATION

    @property
    def refill(self) -> Card | None:
        """The card that fills the column which it empties. It may be one that is still unseen."""
        pile = () if self.uncovered else self.after.pile(self.move.source)
        return pile[0] if pile else None

    @property
    def piles(self) -> set[str]:
        """The piles that it changes. Each of the eight foundations counts as a pile."""
        if self.turns_stock:
            return {WASTE}
        changed = {self.move.source, self.foundation if self.goes_home else self.move.target}
        return changed | {WASTE} if self.refill else changed

    @property
    def foundation(self) -> str:
        """A name for the foundation that its card goes to."""
        return f"{FOUNDATION}{self.before.foundations.pile_for(self.card)}"


def steps_of(start: Position, moves: Sequence[Move]) -> list[Step]:
    positions = list(accumulate(moves, Position.play, initial=start))
    return list(map(Step, positions, moves, positions[1:]))
