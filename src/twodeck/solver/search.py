"""One best-first search of real positions."""

from typing import NamedTuple

import numpy as np

from twodeck.engine.encoding import decode, encode
from twodeck.engine.kernels.board import BOARD, CARDS, Array
from twodeck.engine.kernels.moves import MOST_CHOICES
from twodeck.engine.weights import WeightSet, fill_weights
from twodeck.rules.moves import Move
from twodeck.rules.position import Position
from twodeck.solver.kernels import best_first, covered_cost, reserve_cost
from twodeck.solver.kernels.best_first import LINK, MACRO, STATE, Tree
from twodeck.solver.kernels.queues import LATE_STAGES, QUEUE, STAGES_PER_PASS
from twodeck.solver.shortening import shortened
from twodeck.solver.slicing import SlicedSearch, capacity_within


class Style(NamedTuple):
    """The weights of the variant's cost, and one of `best_first`'s modes."""

    weights: WeightSet
    mode: int


def boards_within(memory: int, start: Position) -> int:
    """How many boards a search can store in so many bytes."""
    fixed = STATE.itemsize + _stages(start) * QUEUE.itemsize
    return capacity_within(memory - fixed, BOARD.itemsize + LINK.itemsize)


def _stages(start: Position) -> int:
    return (start.redeals + 1) * STAGES_PER_PASS + LATE_STAGES


class Search(SlicedSearch):
    def __init__(self, start: Position, style: Style, capacity: int) -> None:
        super().__init__(capacity)
        self._start = start
        self._digs = covered_cost.FEATURES.cover(start.variant)
        if not self._digs:
            reserve_cost.FEATURES.require(start.variant)
        if style.mode == MACRO:
            covered_cost.FEATURES.require(start.variant)
        state = np.zeros(1, STATE)[0]
        state["stored"], state["mode"], state["has_reserve_cost"] = 1, style.mode, not self._digs
        fill_weights(style.weights, state["covered" if self._digs else "reserve"], state["order"])
        state["sweep"]["width"] = max(1, state["order"]["width"])
        boards = np.empty(capacity + MOST_CHOICES, BOARD)
        layout, boards[0] = encode(start)
        queues, links = np.zeros(_stages(start), QUEUE), np.zeros(len(boards), LINK)
        self.tree = Tree(layout, state, queues, boards, links)

    @property
    def stored(self) -> int:
        return int(self.tree.state["stored"])

    @property
    def exhausted(self) -> bool:
        return super().exhausted and bool(self.tree.state["mode"] != MACRO)

    def _advance(self, until: int) -> int:
        return best_first.advance(self.tree, self.seen, until)

    def line_as_found(self) -> Array:
        """The moves to the last board, every step in full."""
        layout, state, _, boards, links = self.tree
        parents, moves, steps, number = links["parent"], links["move"], [], self.stored - 1
        line = np.empty(int(links["depth"][number]) + CARDS, np.int64)
        while number:
            steps.append(moves[number])
            number = parents[number]
        chosen = np.array(steps[::-1], np.int64)
        return line[: best_first.write_line(boards[:1].copy()[0], layout, state, chosen, line)]

    def winning_line(self) -> list[Move]:
        """The moves of a search that has won."""
        line = self.line_as_found()
        return decode(shortened(self._start, line) if self._digs else line)
