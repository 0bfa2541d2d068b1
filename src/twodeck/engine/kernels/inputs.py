"""The kinds of fact that a network is told: a list for each suit, and one for the whole position.

A kind of fact has up to three numbers, and each combination of them has a row of weights. The suits
share their rows. table_facts.py and talon_facts.py work the numbers out. They use these words:

step    A card's rank, counted up from the base rank at 0.
host    The card that another can be built on.
loose   A card is loose in a column's top run, in a cell, or on a foundation.
gaps    The lower cards of a card's suit that have no loose copy. It cannot go home before them.
wait    How many cards must go home before this one can.
head    The card that a run begins with, on which the rest are built.
fit     2 if a card's host is on top of a column, 1 if it is loose elsewhere, and otherwise 0.
depth   How many cards lie on this one in the waste or the reserve.
due     How many cards the stock gives before this one. It is known only if the stock is seen.
piles   The fewest runs that the loose cards could be put in, once all that can go home have gone.

The names and values of the public constants here make up a network's identity, so changing one
calls for new networks: see `python -m training`.
"""

from itertools import combinations_with_replacement
from typing import Any, TypeAlias

import numpy as np

from twodeck.engine.compiling import kernel
from twodeck.engine.kernels.board import STEPS, SUITS
from twodeck.engine.kernels.vectors import LANES

WHOLE = SUITS  # the list after the four suits'
LISTS = SUITS + 1
INPUTS = np.dtype([("counts", "i8", LISTS), ("rows", "i2", (LISTS, 160))])
Inputs: TypeAlias = Any

# The places that a card can be in. The reserve counts as covered, and an unseen stock as far.
FAR_IN_STOCK, NEAR_IN_STOCK, DEEP_IN_WASTE, HIGH_IN_WASTE, COVERED, LOOSE, ON_TOP, HOME = range(8)
PLACE_BITS = 3
_PAIRS = [[*pair] for pair in combinations_with_replacement(range(HOME + 1), 2)]
# Turns the places of a card's two copies into one number, which is the same in either order.
PAIR_OF = np.array([_PAIRS.index(sorted(divmod(both, HOME + 1))) for both in range(64)], "i1")
_PLACES = len(_PAIRS)
BOTH_HOME = _PLACES - 1  # also stands for a card that does not exist

# Distances are rounded into bands, which are wider the farther they are. The last band is for a
# card that is not in the pile at all.
FAR_AWAY = 127
_BAND_STARTS = [1, 2, 3, 5, 8, 12, 18, 27, FAR_AWAY]
BAND_OF = np.searchsorted(_BAND_STARTS, range(FAR_AWAY + 1), "right").astype("i1")
_BANDS = len(_BAND_STARTS) + 1
_PILE_BANDS = _BANDS - 1  # for a card that is known to be in the pile
_SHAPES = 4  # a card in a cell, a lone card in a column, a bare run, and a run that covers cards
_FITS = 3
_BURIED = 3  # the waste has none of a card's gaps, a copy of one, or both copies of one

# The first rows are not facts: the second layer's weights, then the output's.
SECOND_LAYER, OUTPUT = 0, LANES
_sizes = [OUTPUT + 1]


def _kind(**values: int) -> tuple[int, int, int, int]:
    """Set rows aside for a kind of fact, given how many values each of its numbers has.

    It gives the first row and the three counts. `note` takes the numbers in the same order.
    """
    first, second, third = [*values.values()] + [1] * (3 - len(values))
    _sizes.append(first * second * third)
    return sum(_sizes[:-1]), first, second, third


# The heights of a suit's two foundations.
FOUNDATIONS = _kind(taller=STEPS + 1, shorter=STEPS + 1)

# Each card that has a copy still to go home. One that has no host gets the first kind.
UNBUILT_STEP = _kind(step=STEPS)
CARD_AND_HOST = _kind(places=_PLACES, host_places=_PLACES)
CARD_AND_WAIT = _kind(places=_PLACES, wait=STEPS)

# The first card that each foundation would stop at, and how many loose cards it takes until then.
FIRST_GAP = _kind(foundation=2, depth_band=_BANDS, cards_taken=5)
FIRST_GAP_PLACES = _kind(foundation=2, places=_PLACES, cards_taken=5)
FIRST_GAP_DUE = _kind(foundation=2, due_band=_BANDS, cards_taken=5)

# Each column's top run. Its fit, host and gaps are its head's. Kinds with a shape cover cells too.
RUN = _kind(cards_covered=4, length_band=6, head_step=STEPS)
RUN_FIT = _kind(covers_any=2, length_band=5, fit=_FITS)
RUN_HOST = _kind(shape=_SHAPES, host_places=_PLACES)
RUN_GAPS = _kind(shape=_SHAPES, gaps=9, buried=_BURIED)
RUN_HOST_DEPTH = _kind(shape=_SHAPES, host_depth_band=_BANDS)
RUN_DUE = _kind(shape=_SHAPES, host_due_band=_BANDS, last_gap_due_band=_BANDS)
# When the stock gives the card that can be built on the run.
TOP_DUE = _kind(due_band=_BANDS, covers_any=2)
# A run that goes down past the base rank.
WRAPPED_RUN = _kind(top_step=STEPS, head_step_band=6)

# The top card of each run that a column's top run covers. Its cover is the card that lies on it.
COVERED_CARD = _kind(runs_between=3, is_under_higher_of_suit=2, step=STEPS)
COVERED_GAPS = _kind(gaps=6, cover_gaps=6, cover_fit=_FITS)
COVERED_HOST = _kind(runs_between=3, host_places=_PLACES)

# Each card of the reserve.
RESERVE_CARD = _kind(depth=11, wait=STEPS)
RESERVE_GAPS = _kind(depth_band=6, buried=_BURIED, gaps=6)

# Each of the waste's top few cards.
WASTE_TOP = _kind(depth=4, gaps=6, fit=_FITS)
# Each card of the waste. `_note_waste` says what it blocks and needs.
WASTE_CARD = _kind(step=STEPS, twin_side=3, blocks_and_hosts_beneath=3 * 3)
WASTE_DEPTH = _kind(step=STEPS, depth_band=_PILE_BANDS, needs_any_beneath=2)
# The same cards have the first of these in the last pass, and the second while a redeal is left.
WASTE_HOSTS = _kind(host_distance_above=5, host_distance_beneath=5, needed_beneath=5)
WASTE_NEXT_PASS = _kind(step=STEPS, height_band=_PILE_BANDS, lower_copies_above=3)

# Each of the next few cards of a stock that is seen, and then each of all its cards.
STOCK_TOP = _kind(due=6, gaps=6, fit=_FITS)
STOCK_CARD = _kind(step=STEPS, due_band=_PILE_BANDS, follows_its_twin=2)

# The kinds from here on are facts of the whole position.
ROOM = _kind(cells=4, free_cells=4, empty_columns=5)
STOCK_SIZE = _kind(redeals=3, size_in_fours=21, is_seen=2)
WASTE_SIZE = _kind(redeals=3, size_in_twos=32)
# For each card of the waste in the last pass, the piles if only it and those beneath were left.
WASTE_PILES = _kind(piles=16, depth_band=_PILE_BANDS)
PILES_NOW = _kind(cells=4, piles=16)
# The piles if the whole stock were loose too, and then if only its next cards were.
PILES_AT_LAST = _kind(piles=16)
PILES_AHEAD = _kind(which_stock_count=6, piles=22)
# How the piles change if the waste's top cards come loose, and then if a column's covered cards do.
PILES_DOWN = _kind(which_waste_count=4, change=12, empty_piles=3)
PILES_DUG = _kind(cards_covered=3, change=8, empty_piles=3)
COVERING = _kind(columns_that_cover=11, empty_piles=4)
RESERVE_SIZE = _kind(size=14, fails_reserve_test=2)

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
