"""The facts of the waste and the stock alone, which most moves leave as they are."""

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

HIGH_CARDS = 4  # of the waste
NEXT_CARDS = 6  # of the stock
NEAR_CARDS = 10
DOWN = np.array([2, 4, 7, 11])  # the cards off the waste after which the piles are counted
AHEAD = np.array([3, 6, 10, 15, 22, 32])  # the draws after which the piles are counted

# What the table's facts need to know of the talon.
TALON = np.dtype(
    [
        ("waste", "i8", 2),  # as two sets
        ("down", "i8", (len(DOWN), 2)),
        ("ahead", "i8", (len(AHEAD), 2)),
        ("places", "i1", CARD_CODES),
        ("depths", "i1", CARD_CODES),  # of each card's highest copy in the waste
        ("dues", "i1", CARD_CODES),  # the draws before its next copy in a stock that is seen
        ("heights", "i1", CARD_CODES),  # of the last copy met, going up the waste
        ("high", "i1", HIGH_CARDS),
        ("next", "i1", NEXT_CARDS),
        ("sees_stock", "?"),
    ],
    align=True,
)
Talon: TypeAlias = Any


@kernel
def note_talon(
    inputs: Inputs, talon: Talon, board: Board, layout: Layout, sees_stock: bool
) -> None:
    """Without `sees_stock`, no card of the stock is read."""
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
def _read_waste(talon: Talon, board: Board, layout: Layout) -> int:
    """Go down the waste, and give its size."""
    depth, waste, index = 0, NO_COPIES, 0
    for place in range(HIGH_CARDS):
        talon.high[place] = NONE
    for place in range(board.waste_top, -1, -1):
        if in_talon(board, place):
            card = layout.talon[place]
            where = facts.HIGH_IN_WASTE if depth < HIGH_CARDS else facts.DEEP_IN_WASTE
            talon.places[card] = talon.places[card] << PLACE_BITS | where
            talon.depths[card] = min(talon.depths[card], depth)
            if depth < HIGH_CARDS:
                talon.high[depth] = card
            depth, waste = depth + 1, with_card(waste, card)
            if index < len(DOWN) and depth == DOWN[index]:
                set_copies(talon.down[index], waste)
                index += 1
    for rest in range(index, len(DOWN)):
        set_copies(talon.down[rest], waste)
    set_copies(talon.waste, waste)
    return depth


@kernel
def _note_waste(inputs: Inputs, talon: Talon, board: Board, layout: Layout, size: int) -> None:
    """Go up the waste. Each card is judged as if all but the cards beneath it had come out."""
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
        twin = twin_is_beneath + 2 * twin_is_above
        note(inputs, suit, facts.WASTE_CARD, step, twin, 3 * blocks + hosts)
        note(inputs, suit, facts.WASTE_DEPTH, step, BAND_OF[depth], int(needed != 0))
        if board.redeals:
            above = talon.waste[0] & ~beneath | talon.waste[1] & ~twice_beneath
            late = (above & lower != 0) + (talon.waste[1] & ~beneath & lower != 0)
            note(inputs, suit, facts.WASTE_NEXT_PASS, step, BAND_OF[height], late)
        else:
            host_above = _nearness(depth - talon.depths[host])
            host_beneath = _nearness(height - talon.heights[host]) if hosts else 0
            note(inputs, suit, facts.WASTE_HOSTS, host_above, host_beneath, size_of(needed))
        talon.heights[card] = height
        beneath, twice_beneath = with_card((beneath, twice_beneath), card)
        if not board.redeals:
            piles = fewest_piles(all_but((beneath, twice_beneath)))
            note(inputs, WHOLE, facts.WASTE_PILES, piles, BAND_OF[depth], 0)
        height += 1


@kernel
def _nearness(distance: int) -> int:
    """From 1 for the next card to 4, or 0 if the distance is not positive."""
    return (distance > 0) + (distance > 1) + (distance > 3) + (distance > 7)


@kernel
def _note_stock(inputs: Inputs, talon: Talon, board: Board, layout: Layout) -> int:
    """Go through the stock in drawing order, and give its size."""
    due, drawn, index = 0, NO_COPIES, 0
    for place in range(NEXT_CARDS):
        talon.next[place] = NONE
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
            talon.next[due] = card
        due, drawn = due + 1, with_card(drawn, card)
        if index < len(AHEAD) and due == AHEAD[index]:
            set_copies(talon.ahead[index], drawn)
            index += 1
    for rest in range(index, len(AHEAD)):
        set_copies(talon.ahead[rest], drawn)
    return due
