"""Works out the facts of the columns, cells, reserve and foundations.

Some also depend on the waste and the stock, which together are the talon. talon_facts.py sums that
up beforehand, and inputs.py explains the terms.
"""

from typing import Any, TypeAlias

import numpy as np

from twodeck.engine.compiling import kernel
from twodeck.engine.kernels import inputs as facts
from twodeck.engine.kernels.board import (
    CARD_CODES,
    COLUMNS,
    FIRST_CELL,
    NONE,
    STEPS,
    SUIT_SPAN,
    SUITS,
    WASTE,
    Board,
    Layout,
    empty_piles,
    lower_in_suit,
    step_of,
    steps_ahead,
    suit_of,
)
from twodeck.engine.kernels.card_sets import (
    NO_COPIES,
    all_but,
    cards_at_home,
    copies_in,
    fewest_piles,
    from_the_aces,
    joined,
    set_copies,
    size_of,
    with_card,
)
from twodeck.engine.kernels.inputs import (
    BAND_OF,
    BOTH_HOME,
    FAR_AWAY,
    PAIR_OF,
    PLACE_BITS,
    WHOLE,
    Inputs,
    note,
)
from twodeck.engine.kernels.proofs import stranded_cards
from twodeck.engine.kernels.talon_facts import (
    HIGH_CARDS,
    NEXT_CARDS,
    STOCK_COUNTS,
    WASTE_COUNTS,
    TalonSummary,
)

# The shapes of a run.
IN_CELL, LONE_CARD, BARE_RUN, COVERING_RUN = range(4)
# This is added to a change in the number of piles, since a fact's numbers cannot be negative.
_MOST_SAVED = 3

# Where the cards are, as `_find_cards` and `_note_suit` leave it for the other facts.
TABLE_SUMMARY = np.dtype(
    [
        ("loose", "i8", 2),  # a `Copies`
        ("covered", "i8", 2),  # the same, with the reserve
        ("tops", "i8"),  # the set of cards on top of the columns
        ("places", "i1", CARD_CODES),  # of each card's two copies
        ("pairs", "i1", CARD_CODES),  # the same, through `PAIR_OF`
        ("gap_dues", "i1", CARD_CODES),  # when the last of each card's gaps is due
        ("heads", "i1", COLUMNS),  # of each column's top run
    ],
    align=True,
)
TableSummary: TypeAlias = Any


@kernel
def note_table(
    inputs: Inputs, table: TableSummary, talon: TalonSummary, board: Board, layout: Layout
) -> None:
    """Add every fact that `note_talon`, which must have filled in `talon`, does not."""
    _find_cards(table, talon, board, layout)
    for suit in range(SUITS):
        _note_suit(inputs, table, talon, board, layout, suit)
    for pile in range(WASTE):
        if board.tops[pile] != NONE:
            _note_run(inputs, table, talon, board, layout, pile)
            if pile < COLUMNS and board.covered[pile]:
                _note_covered(inputs, table, board, layout, pile)
    if board.reserve:
        _note_reserve(inputs, table, talon, board, layout)
    for depth in range(HIGH_CARDS):
        _note_near_top(inputs, table, layout, facts.WASTE_TOP, depth, talon.high_cards[depth])
    for due in range(NEXT_CARDS if talon.sees_stock else 0):
        _note_near_top(inputs, table, layout, facts.STOCK_TOP, due, talon.next_cards[due])
    _note_room(inputs, table, talon, board, layout)


@kernel
def _find_cards(table: TableSummary, talon: TalonSummary, board: Board, layout: Layout) -> None:
    """Put the columns, cells and reserve into the summary."""
    for card in range(CARD_CODES):
        table.places[card] = talon.places[card]
    loose, covered, tops = cards_at_home(board), NO_COPIES, 0
    for column in range(COLUMNS):
        card, where = board.tops[column], facts.ON_TOP
        tops |= 0 if card == NONE else 1 << card
        for _ in range(board.lengths[column]):
            _place(table, card, where)
            loose = with_card(loose, card)
            table.heads[column], card, where = card, layout.builds_on[card], facts.LOOSE
        for place in range(board.covered[column]):
            card = layout.dealt[column, place]
            _place(table, card, facts.COVERED)
            covered = with_card(covered, card)
    for cell in range(FIRST_CELL, WASTE):
        if board.tops[cell] != NONE:
            _place(table, board.tops[cell], facts.LOOSE)
            loose = with_card(loose, board.tops[cell])
    for place in range(board.reserve):
        _place(table, layout.reserve[place], facts.COVERED)
        covered = with_card(covered, layout.reserve[place])
    set_copies(table.loose, loose)
    set_copies(table.covered, covered)
    table.tops = tops


@kernel
def _place(table: TableSummary, card: int, where: int) -> None:
    table.places[card] = table.places[card] << PLACE_BITS | where


@kernel
def _note_suit(
    inputs: Inputs,
    table: TableSummary,
    talon: TalonSummary,
    board: Board,
    layout: Layout,
    suit: int,
) -> None:
    """Add the facts of a suit's foundations and cards, and finish its part of the summary."""
    first, taller, shorter = suit * SUIT_SPAN, board.taller[suit], board.shorter[suit]
    note(inputs, suit, facts.FOUNDATIONS, taller, shorter, 0)
    due = 0
    for step in range(STEPS):
        card = first + step
        if step < taller:
            _place(table, card, facts.HOME)
        table.pairs[card] = BOTH_HOME if step < shorter else PAIR_OF[table.places[card]]
        table.gap_dues[card] = due
        due = max(due, 0 if table.loose[0] >> card & 1 else talon.dues[card])
    for step in range(shorter, STEPS):
        card, wait = first + step, step - (taller if step >= taller else shorter)
        note(inputs, suit, facts.CARD_AND_WAIT, table.pairs[card], wait, 0)
        if layout.builds_on[card] == NONE:
            note(inputs, suit, facts.UNBUILT_STEP, step, 0, 0)
        else:
            host_places = _host_places(table, layout, card)
            note(inputs, suit, facts.CARD_AND_HOST, table.pairs[card], host_places, 0)
    for foundation in range(2):
        reach = size_of(from_the_aces(table.loose[foundation]) & lower_in_suit(first + STEPS))
        if reach < STEPS:
            gap, taken = first + reach, reach - (shorter if foundation else taller)
            note(inputs, suit, facts.FIRST_GAP, foundation, BAND_OF[talon.depths[gap]], taken)
            note(inputs, suit, facts.FIRST_GAP_PLACES, foundation, table.pairs[gap], taken)
            if talon.sees_stock:
                note(inputs, suit, facts.FIRST_GAP_DUE, foundation, BAND_OF[talon.dues[gap]], taken)


@kernel
def _host_places(table: TableSummary, layout: Layout, card: int) -> int:
    """Give the places of the two copies of this card's host, as one number."""
    host = layout.builds_on[card]
    return int(BOTH_HOME if host == NONE else table.pairs[host])


@kernel
def _gaps(table: TableSummary, card: int) -> int:
    """Give the set of lower cards of its suit that have no loose copy."""
    return lower_in_suit(card) & ~int(table.loose[0])


@kernel
def _note_run(
    inputs: Inputs,
    table: TableSummary,
    talon: TalonSummary,
    board: Board,
    layout: Layout,
    pile: int,
) -> None:
    """Add the facts of a column's top run, or of the card in a cell."""
    top = head = board.tops[pile]
    suit, shape = suit_of(top), IN_CELL
    if pile < COLUMNS:
        head, length, covered = table.heads[pile], board.lengths[pile], board.covered[pile]
        shape = COVERING_RUN if covered else LONE_CARD if length == 1 else BARE_RUN
        note(inputs, suit, facts.RUN, covered, BAND_OF[length - 1], step_of(head))
        note(inputs, suit, facts.RUN_FIT, covered, BAND_OF[length - 1], _fit(table, layout, head))
        if step_of(top) + length > STEPS:
            note(inputs, suit, facts.WRAPPED_RUN, step_of(top), BAND_OF[step_of(head)], 0)
        if talon.sees_stock and step_of(top):
            note(inputs, suit, facts.TOP_DUE, BAND_OF[talon.dues[top - 1]], covered, 0)
    gaps, host = _gaps(table, head), layout.builds_on[head]
    buried = (gaps & talon.waste[0] != 0) + (gaps & talon.waste[1] != 0)
    note(inputs, suit, facts.RUN_GAPS, shape, size_of(gaps), buried)
    note(inputs, suit, facts.RUN_HOST, shape, _host_places(table, layout, head), 0)
    if host != NONE and talon.depths[host] != FAR_AWAY:
        note(inputs, suit, facts.RUN_HOST_DEPTH, shape, BAND_OF[talon.depths[host]], 0)
    if talon.sees_stock:
        host_due = FAR_AWAY if host == NONE else talon.dues[host]
        note(inputs, suit, facts.RUN_DUE, shape, BAND_OF[host_due], BAND_OF[table.gap_dues[head]])


@kernel
def _note_covered(
    inputs: Inputs, table: TableSummary, board: Board, layout: Layout, column: int
) -> None:
    """Add the facts of the runs under a column's top run, each by its own top card."""
    cover, runs = table.heads[column], 0
    blocked = lower_in_suit(cover)
    for place in range(board.covered[column] - 1, -1, -1):
        card = layout.dealt[column, place]
        if card != layout.builds_on[cover]:
            suit, host_places = suit_of(card), _host_places(table, layout, card)
            note(inputs, suit, facts.COVERED_CARD, runs, blocked >> card & 1, step_of(card))
            note(inputs, suit, facts.COVERED_HOST, runs, host_places, 0)
            own_gaps, cover_gaps = size_of(_gaps(table, card)), size_of(_gaps(table, cover))
            note(inputs, suit, facts.COVERED_GAPS, own_gaps, cover_gaps, _fit(table, layout, cover))
            runs += 1
        cover, blocked = card, blocked | lower_in_suit(card)


@kernel
def _fit(table: TableSummary, layout: Layout, card: int) -> int:
    """Give 2 if the card can be built on a column, 1 if its host is loose, and otherwise 0."""
    host = layout.builds_on[card]
    if host == NONE:
        return 0
    return int((table.tops >> host & 1) + (table.loose[0] >> host & 1))


@kernel
def _note_reserve(
    inputs: Inputs, table: TableSummary, talon: TalonSummary, board: Board, layout: Layout
) -> None:
    for place in range(board.reserve):
        card, depth = layout.reserve[place], board.reserve - 1 - place
        suit, gaps = suit_of(card), _gaps(table, card)
        buried = (gaps & talon.waste[0] != 0) + (gaps & talon.waste[1] != 0)
        note(inputs, suit, facts.RESERVE_CARD, depth, steps_ahead(board, card), 0)
        note(inputs, suit, facts.RESERVE_GAPS, BAND_OF[depth], buried, size_of(gaps))
    note(inputs, WHOLE, facts.RESERVE_SIZE, board.reserve, stranded_cards(board, layout), 0)


@kernel
def _note_near_top(
    inputs: Inputs, table: TableSummary, layout: Layout, kind: Any, distance: int, card: int
) -> None:
    """Add the fact of a card that is this far from the top of the waste or the stock."""
    if card != NONE:
        gaps = size_of(_gaps(table, card))
        note(inputs, suit_of(card), kind, distance, gaps, _fit(table, layout, card))


@kernel
def _note_room(
    inputs: Inputs, table: TableSummary, talon: TalonSummary, board: Board, layout: Layout
) -> None:
    """Add the facts of the free room, and of the piles that more loose cards would need."""
    free, spaces = (
        empty_piles(board, FIRST_CELL, layout.cells)[0],
        empty_piles(board, 0, COLUMNS)[0],
    )
    note(inputs, WHOLE, facts.ROOM, layout.cells, free, spaces)
    loose = copies_in(table.loose)
    now, covering, empty = fewest_piles(loose), 0, free + spaces
    note(inputs, WHOLE, facts.PILES_NOW, layout.cells, now, 0)
    for column in range(COLUMNS):
        if board.covered[column]:
            covering, uncovered = covering + 1, loose
            for place in range(board.covered[column]):
                uncovered = with_card(uncovered, layout.dealt[column, place])
            change = max(fewest_piles(uncovered) - now + _MOST_SAVED, 0)
            note(inputs, WHOLE, facts.PILES_DUG, board.covered[column] - 1, change, empty)
    note(inputs, WHOLE, facts.COVERING, covering, empty, 0)
    for index in range(len(WASTE_COUNTS)):
        piles = fewest_piles(joined(loose, copies_in(talon.top_of_waste[index])))
        note(inputs, WHOLE, facts.PILES_DOWN, index, max(piles - now + _MOST_SAVED, 0), empty)
    for index in range(len(STOCK_COUNTS) if talon.sees_stock else 0):
        piles = fewest_piles(joined(loose, copies_in(talon.top_of_stock[index])))
        note(inputs, WHOLE, facts.PILES_AHEAD, index, piles, 0)
    held = joined(copies_in(table.covered), copies_in(talon.waste))
    note(inputs, WHOLE, facts.PILES_AT_LAST, fewest_piles(all_but(held)), 0, 0)
