"""The features in which one game, under one set of house rules, differs from another."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

from twodeck.rules.moves import CELLS, COLUMNS, FOUNDATION, RESERVE, WASTE

RunMoves = Literal["single", "supermove", "any"]
BaseRule = Literal["ace", "dealt", "chosen"]


@dataclass(frozen=True, kw_only=True)
class Variant:
    """Code asks for one of these features, and never for a game's name.

    All variants have two decks, ten columns built down in suit, eight foundations built up in
    suit, and a stock that is drawn one card at a time.
    """

    cells: int  # how many there are; each is dealt a card
    reserve: int  # the cards dealt to it, which go only to a foundation
    rows: int  # the cards dealt to each column
    passes: int  # through the stock, so one more than the redeals
    refills: bool  # whether an emptied column at once takes a card from the waste or the stock
    run_moves: RunMoves  # card by card, at once if there is room to go card by card, or freely
    base: BaseRule  # where the foundations' first rank comes from
    wraps: bool  # whether a King goes on an Ace in a column

    def __post_init__(self) -> None:
        named = self.run_moves in get_args(RunMoves) and self.base in get_args(BaseRule)
        if not (named and 0 <= self.cells <= len(CELLS) and self.passes >= 1):
            raise ValueError(f"the rules cannot play {self}")

    @property
    def redeals(self) -> int:
        """How many a game begins with."""
        return self.passes - 1

    @cached_property
    def sources(self) -> tuple[str, ...]:
        """The piles that cards are played from."""
        return (*COLUMNS, *CELLS[: self.cells], *([RESERVE] if self.reserve else []), WASTE)

    @cached_property
    def targets(self) -> tuple[str, ...]:
        """The piles that cards are played to."""
        return (FOUNDATION, *COLUMNS, *CELLS[: self.cells])
