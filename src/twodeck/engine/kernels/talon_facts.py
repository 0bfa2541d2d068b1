"""Works out the facts of the talon, which is the waste and the stock together.

Most moves leave the talon as it is, so a search keeps these facts. inputs.py explains the terms.
"""

from typing import Any, TypeAlias

import numpy as np

from twodeck.engine.compiling import kernel
from twodeck.engine.kernels import inputs as facts
from twodeck.engine.kernels.board import (
    CARD_CODES,
    NONE,
    Board,
    Layout,
    in_talon,
    lower_in_suit,
    step_of,
    stock_size,
    suit_of,
)
from twodeck.engine.kernels.card_sets import (
    NO_COPIES,
    all_but,
    fewest_piles,
    set_copies,
    size_of,
    with_card,
)
from twodeck.engine.kernels.inputs import BAND_OF, FAR_AWAY, PLACE_BITS, WHOLE, Inputs, note

HIGH_CARDS = 4  # so many are high in the waste, and the rest deep
NEAR_CARDS = 10  # so many are near in the stock, and the rest far
NEXT_CARDS = 6  # so many of the stock are compared with the table
# The piles are counted as if so many cards from the top of the waste, or of the stock, were loose.
WASTE_COUNTS = np.array([2, 4, 7, 11])
STOCK_COUNTS = np.array([3, 6, 10, 15, 22, 32])

# What table_facts.py needs to know of the talon. Each pair of words is a `Copies`.
TALON_SUMMARY = np.dtype(
    [
        ("waste", "i8", 2),
        ("top_of_waste", "i8", (len(WASTE_COUNTS), 2)),
        ("top_of_stock", "i8", (len(STOCK_COUNTS), 2)),
        ("places", "i1", CARD_CODES),  # of each card's copies in the talon
        ("depths", "i1", CARD_CODES),  # of each card's highest copy in the waste
        ("dues", "i1", CARD_CODES),  # of each card's next copy in a stock that is seen
        ("heights", "i1", CARD_CODES),  # of the last copy met, going up the waste
        ("high_cards", "i1", HIGH_CARDS),
        ("next_cards", "i1", NEXT_CARDS),
        ("sees_stock", "?"),
    ],
    align=True,
)
TalonSummary: TypeAlias = Any


@kernel
def note_talon(
    inputs: Inputs, talon: TalonSummary, board: Board, layout: Layout, sees_stock: bool
) -> None:
    """Add the talon's facts and fill in its summary. Only with `sees_stock` is the stock read."""
    for card in range(CARD_CODES):
        talon.places[card] = 0
        talon.depths[card] = talon.dues[card] = FAR_AWAY
    size = _read_waste(talon, board, layout)
    _note_waste(inputs, talon, board, layout, size)
    talon.sees_stock = sees_stock
    stock = _note_stock(inputs, talon, board, layout) if sees_stock else stock_size(board, layout)
    note(inputs, WHOLE, facts.WASTE_SIZE, board.redeals, (size + 1) // 2, 0)
    note(inputs, WHOLE, facts.STOCK_SIZE, board.redeals, (stock + 3) // 4, int(sees_stock))


@kernel
def _read_waste(talon: TalonSummary, board: Board, layout: Layout) -> int:
    """Put the waste into the summary, from the top down, and give its size."""
    depth, waste, index = 0, NO_COPIES, 0
    for place in range(HIGH_CARDS):
        talon.high_cards[place] = NONE
    for place in range(board.waste_top, -1, -1):
        if in_talon(board, place):
            card = layout.talon[place]
            where = facts.HIGH_IN_WASTE if depth < HIGH_CARDS else facts.DEEP_IN_WASTE
            talon.places[card] = talon.places[card] << PLACE_BITS | where
            talon.depths[card] = min(talon.depths[card], depth)
            if depth < HIGH_CARDS:
                talon.high_cards[depth] = card
            depth, waste = depth + 1, with_card(waste, card)
            if index < len(WASTE_COUNTS) and depth == WASTE_COUNTS[index]:
                set_copies(talon.top_of_waste[index], waste)
                index += 1
    for rest in range(index, len(WASTE_COUNTS)):
        set_copies(talon.top_of_waste[rest], waste)
    set_copies(talon.waste, waste)
    return depth


@kernel
def _note_waste(
    inputs: Inputs, talon: TalonSummary, board: Board, layout: Layout, size: int
) -> None:
    """Add the facts of each card of the waste, as if all but those beneath it were loose.

    A card blocks the lower cards of its suit beneath it, and needs those that it cannot go home
    without. So `blocks` is 0 if it blocks none, 2 if it needs one, and otherwise 1.
    """
    height, beneath, twice_beneath = 0, 0, 0
    for place in range(board.waste_top + 1):
        if not in_talon(board, place):
            continue
        card, depth = layout.talon[place], size - 1 - height
        suit, step, lower, host = suit_of(card), step_of(card), lower_in_suit(card), card + 1
        twin_is_beneath = beneath >> card & 1
        twin_is_above = talon.waste[1] >> card & 1 & ~twin_is_beneath
        # The later of two twins needs both copies of each lower card, and the earlier only one.
        needed = (beneath if twin_is_above else twice_beneath) & lower
        blocks = (beneath & lower != 0) + (needed != 0)
        hosts = (beneath >> host & 1) + (twice_beneath >> host & 1)
        twin_side = twin_is_beneath + 2 * twin_is_above
        note(inputs, suit, facts.WASTE_CARD, step, twin_side, 3 * blocks + hosts)
        note(inputs, suit, facts.WASTE_DEPTH, step, BAND_OF[depth], int(needed != 0))
        if board.redeals:
            # After a redeal the cards above this one are drawn after it.
            above = talon.waste[0] & ~beneath | talon.waste[1] & ~twice_beneath
            copies = (above & lower != 0) + (talon.waste[1] & ~beneath & lower != 0)
            note(inputs, suit, facts.WASTE_NEXT_PASS, step, BAND_OF[height], copies)
        else:
            host_above = _rounded(depth - talon.depths[host])
            host_beneath = _rounded(height - talon.heights[host]) if hosts else 0
            note(inputs, suit, facts.WASTE_HOSTS, host_above, host_beneath, size_of(needed))
        talon.heights[card] = height
        beneath, twice_beneath = with_card((beneath, twice_beneath), card)
        if not board.redeals:
            piles = fewest_piles(all_but((beneath, twice_beneath)))
            note(inputs, WHOLE, facts.WASTE_PILES, piles, BAND_OF[depth], 0)
        height += 1


@kernel
def _rounded(distance: int) -> int:
    """Round a distance to 1 for the next card, up to 4 for a far one. It is 0 if not positive."""
    return (distance > 0) + (distance > 1) + (distance > 3) + (distance > 7)


@kernel
def _note_stock(inputs: Inputs, talon: TalonSummary, board: Board, layout: Layout) -> int:
    """Add the facts of each card of the stock, put it into the summary, and give its size."""
    due, drawn, index = 0, NO_COPIES, 0
    for place in range(NEXT_CARDS):
        talon.next_cards[place] = NONE
    for place in range(board.stock_top, layout.talon_size):
        if not in_talon(board, place):
            continue
        card = layout.talon[place]
        where = facts.NEAR_IN_STOCK if due < NEAR_CARDS else facts.FAR_IN_STOCK
        talon.places[card] = talon.places[card] << PLACE_BITS | where
        talon.dues[card] = min(talon.dues[card], due)
        note(
            inputs,
            suit_of(card),
            facts.STOCK_CARD,
            step_of(card),
            BAND_OF[due],
            drawn[0] >> card & 1,
        )
        if due < NEXT_CARDS:
            talon.next_cards[due] = card
        due, drawn = due + 1, with_card(drawn, card)
        if index < len(STOCK_COUNTS) and due == STOCK_COUNTS[index]:
            set_copies(talon.top_of_stock[index], drawn)
            index += 1
    for rest in range(index, len(STOCK_COUNTS)):
        set_copies(talon.top_of_stock[rest], drawn)
    return due
