"""What a network is told of a position: a list of facts for each suit, and one for the whole.

A kind of fact has up to three numbers, and each of their combinations has a row of weights. Suits
share their rows. Any change here calls for new networks: see `python -m training`.
"""

from itertools import combinations_with_replacement
from math import prod
from typing import Any, TypeAlias

import numpy as np

from twodeck.engine.compiling import kernel
from twodeck.engine.kernels.board import STEPS, SUITS
from twodeck.engine.kernels.vectors import LANES

WHOLE = SUITS  # the list after the four suits'
LISTS = SUITS + 1
INPUTS = np.dtype([("counts", "i8", LISTS), ("rows", "i2", (LISTS, 160))])
Inputs: TypeAlias = Any

# Where a copy of a card is. A reserve counts as covered, and a stock that is not seen as far.
FAR_IN_STOCK, NEAR_IN_STOCK, DEEP_IN_WASTE, HIGH_IN_WASTE, COVERED, LOOSE, ON_TOP, HOME = range(8)
PLACE_BITS = 3
_PAIRS = [[*pair] for pair in combinations_with_replacement(range(HOME + 1), 2)]
# The same number for the places of two copies in either order.
PAIR_OF = np.array([_PAIRS.index(sorted(divmod(both, HOME + 1))) for both in range(64)], "i1")
BOTH_HOME = len(_PAIRS) - 1  # also stands for a card that does not exist

# Distances in a pile go by bands, which are wider the farther they are. The last is for no card.
FAR_AWAY = 127
_BAND_STARTS = [1, 2, 3, 5, 8, 12, 18, 27, FAR_AWAY]
BAND_OF = np.searchsorted(_BAND_STARTS, range(FAR_AWAY + 1), "right").astype("i1")
_BANDS = len(_BAND_STARTS) + 1
_SHAPES = 4  # a cell, a lone card, a bare run, a run that covers cards

# The first rows are not facts: the second layer's weights, then the output's.
SECOND_LAYER, OUTPUT = 0, LANES
_sizes = [OUTPUT + 1]


def _kind(first: int, second: int = 1, third: int = 1) -> tuple[int, int, int, int]:
    """The first row of a new kind of fact, and how many values each of its numbers has."""
    _sizes.append(prod((first, second, third)))
    return sum(_sizes[:-1]), first, second, third


# Of a suit. talon_facts.py and table_facts.py show what the numbers are.
FOUNDATIONS = _kind(STEPS + 1, STEPS + 1)
UNBUILT_STEP = _kind(STEPS)
CARD_AND_HOST = _kind(len(_PAIRS), len(_PAIRS))
CARD_AND_WAIT = _kind(len(_PAIRS), STEPS)
FIRST_GAP = _kind(2, _BANDS, 5)
FIRST_GAP_PLACES = _kind(2, len(_PAIRS), 5)
FIRST_GAP_DUE = _kind(2, _BANDS, 5)
RUN = _kind(4, 6, STEPS)
RUN_FIT = _kind(2, 5, 3)
RUN_HOST = _kind(_SHAPES, len(_PAIRS))
RUN_GAPS = _kind(_SHAPES, 9, 3)
RUN_HOST_DEPTH = _kind(_SHAPES, _BANDS)
RUN_DUE = _kind(_SHAPES, _BANDS, _BANDS)
TOP_DUE = _kind(_BANDS, 2)
WRAPPED_RUN = _kind(STEPS, 6)
COVERED_CARD = _kind(3, 2, STEPS)
COVERED_GAPS = _kind(6, 6, 3)
COVERED_HOST = _kind(3, len(_PAIRS))
RESERVE_CARD = _kind(11, STEPS)
RESERVE_GAPS = _kind(6, 3, 6)
WASTE_TOP = _kind(4, 6, 3)
WASTE_CARD = _kind(STEPS, 3, 9)
WASTE_DEPTH = _kind(STEPS, _BANDS - 1, 2)
WASTE_HOSTS = _kind(5, 5, 5)
WASTE_NEXT_PASS = _kind(STEPS, _BANDS - 1, 3)
STOCK_TOP = _kind(6, 6, 3)
STOCK_CARD = _kind(STEPS, _BANDS - 1, 2)

# Of the whole.
ROOM = _kind(4, 4, 5)
STOCK_SIZE = _kind(3, 21, 2)
WASTE_SIZE = _kind(3, 32)
WASTE_PILES = _kind(16, _BANDS - 1)
PILES_NOW = _kind(4, 16)
PILES_AT_LAST = _kind(16)
PILES_AHEAD = _kind(6, 22)
PILES_DOWN = _kind(4, 12, 3)
PILES_DUG = _kind(3, 8, 3)
COVERING = _kind(11, 4)
RESERVE_SIZE = _kind(14, 2)

ROWS = sum(_sizes)


@kernel
def note(inputs: Inputs, group: int, kind: Any, first: int, second: int, third: int) -> None:
    """Add a fact to a list. A number that is too large for its kind counts as the largest."""
    row, firsts, seconds, thirds = kind
    index = min(first, firsts - 1) * seconds + min(second, seconds - 1)
    inputs.rows[group, inputs.counts[group]] = row + index * thirds + min(third, thirds - 1)
    inputs.counts[group] += 1


@kernel
def clear(inputs: Inputs) -> None:
    for group in range(LISTS):
        inputs.counts[group] = 0
