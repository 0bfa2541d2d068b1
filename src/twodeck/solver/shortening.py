"""Shortens a winning line."""

import numpy as np

from twodeck.engine.encoding import PILES, codes, encode
from twodeck.engine.features import one_pass_from_the_aces
from twodeck.engine.kernels.board import NONE, STOCK, Array
from twodeck.rules.cards import ACE
from twodeck.rules.moves import WASTE
from twodeck.rules.position import Position
from twodeck.solver.kernels.shortcuts import START, TRIAL, Draft, shorten
from twodeck.solver.kernels.subgoals import SUBGOAL, TRACKER, Tracker

SHORTENING = one_pass_from_the_aces("the shortening of lines")


def shortened(start: Position, line: Array) -> Array:
    """The line is overwritten."""
    trackers = np.zeros(TRIAL + 1, TRACKER)
    layout, trackers["board"][START] = encode(start)
    _number_the_cards(trackers[START], start)
    plan, log = np.empty((2, len(line)), SUBGOAL)
    return line[: shorten(Draft(layout, plan, log, trackers), line)]


def _number_the_cards(tracker: Tracker, start: Position) -> None:
    piles = {PILES.index(WASTE): start.waste, STOCK: start.stock}
    piles |= {PILES.index(name): start.pile(name) for name in start.sources}
    tracker["tops"], end = NONE, 0
    for pile, cards in piles.items():
        first, end = end, end + len(cards)
        tracker["codes"][first:end], tracker["piles"][first:end] = codes(cards, ACE), pile
        if cards and pile != STOCK:
            tracker["under"][first:end] = [NONE, *range(first, end - 1)]
            tracker["tops"][pile] = end - 1
