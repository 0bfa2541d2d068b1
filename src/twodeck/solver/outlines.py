"""Proves positions lost by searching an easier game."""

from collections import Counter

import numpy as np

from twodeck.engine.encoding import encode
from twodeck.engine.features import one_pass_from_the_aces
from twodeck.engine.kernels.board import COLUMNS, FIRST_CELL, NONE, SUIT_SPAN, WASTE, Board, Layout
from twodeck.rules.position import Position
from twodeck.solver.kernels import outline_search
from twodeck.solver.kernels.outline import OUTLINE, Outline
from twodeck.solver.kernels.outline_search import COUNTS, MOST_WAITING, Outlines
from twodeck.solver.slicing import SlicedSearch, capacity_within

# A reserve, a refill or a second pass would free cards in ways that outlines lack. Their count of
# places needs runs that end at the King and foundations that start at the Ace.
OUTLINES = one_pass_from_the_aces("the proof by outlines")


class OutlineSearch(SlicedSearch):
    """A search within `memory` bytes. Only a loss says anything about the real game."""

    def __init__(self, start: Position, memory: int) -> None:
        OUTLINES.require(start.variant)
        self._counts, self._stack = np.ones(1, COUNTS)[0], np.empty(MOST_WAITING, OUTLINE)
        self._layout, self._stack[0] = _in_outline(*encode(start))
        super().__init__(capacity_within(memory - self._stack.nbytes, 0))

    @property
    def stored(self) -> int:
        return int(self._counts["stored"])

    def _advance(self, until: int) -> int:
        outlines = Outlines(self._layout, self._counts, self._stack, self.seen)
        return outline_search.advance(outlines, until)


def _in_outline(layout: Layout, board: Board) -> tuple[Layout, Outline]:
    """The first card of a run that covers others is fixed too, so it joins the layout."""
    outline = np.zeros(1, OUTLINE)[0]
    outline["waste_top"], outline["stock_top"] = board["waste_top"], board["stock_top"]
    loose = [card for card in board["tops"][FIRST_CELL:WASTE].tolist() if card != NONE]
    for heights in (board["taller"], board["shorter"]):
        for suit, height in enumerate(heights.tolist()):
            loose += range(suit * SUIT_SPAN, suit * SUIT_SPAN + height)
    fixed_tops = []
    for column in range(COLUMNS):
        covered, top, length = (int(board[key][column]) for key in ("covered", "tops", "lengths"))
        loose += range(top, top + length)
        if covered:
            fixed_tops.append(loose.pop())
            layout["dealt"][column, covered] = fixed_tops[-1]
            outline["fixed"][column] = covered + 1
    outline["loose"], outline["fixed_tops"] = _copies(loose), _copies(fixed_tops)
    return layout, outline


def _copies(cards: list[int]) -> tuple[int, int]:
    counts = Counter(cards)
    return sum(1 << card for card in counts), sum(1 << card for card in counts if counts[card] > 1)
