"""An outline's details: for each suit, the set of arrangements that its cards could be in.

Suits meet only in sharing the places. Each is allowed what the others leave when they take the
fewest, so a few hundred arrangements stand for all their millions of combinations.
"""

from twodeck.engine.compiling import kernel
from twodeck.engine.kernels.board import (
    COLUMNS,
    SUIT_SPAN,
    SUITS,
    Array,
    Board,
    Layout,
    step_of,
    suit_of,
)
from twodeck.engine.kernels.seen import scrambled
from twodeck.solver.kernels.arrangement import arrangement_of
from twodeck.solver.kernels.arrangement_sets import (
    ANY,
    FEWEST_COLUMNS,
    FEWEST_PILES,
    KEY,
    LIFT_FIXED_TOP,
    PLACE,
    REARRANGE,
    SHOW_FIXED_TOP,
    SHOW_LAST_CARD,
    SIZE,
    TOO_LARGE,
    Allowance,
    Sets,
    changed,
    set_of,
)
from twodeck.solver.kernels.outline import Outline, fixed_top

# What became of the details: they are known, no arrangement allows the step, or too many do.
KNOWN, IMPOSSIBLE, TOO_MANY = range(3)
_MOST_TURNS = 10 * SUITS


@kernel
def draw_details(sets: Sets, details: Array, board: Board, layout: Layout) -> int:
    for suit in range(SUITS):
        details[suit] = set_of(sets, arrangement_of(board, suit))
        if details[suit] == TOO_LARGE:
            return TOO_MANY
    return _rearrange(sets, details, 0, layout.cells)


@kernel
def detailed_key(sets: Sets, details: Array, key: int) -> int:
    """The key of an outline, made to tell its details too."""
    for suit in range(SUITS):
        key = scrambled(key + sets.numbers[details[suit] + KEY])
    return key


@kernel
def follow(sets: Sets, details: Array, before: Outline, after: Outline, layout: Layout) -> int:
    """Change the details by the step between two outlines."""
    has_drawn = after.stock_top > before.stock_top
    card, outcome = layout.talon[after.stock_top - 1 if has_drawn else before.waste_top], KNOWN
    for column in range(COLUMNS):
        if after.covered[column] < before.covered[column]:
            card, beneath = fixed_top(before, layout, column), fixed_top(after, layout, column)
            outcome = _change(sets, details, LIFT_FIXED_TOP, card, ANY)
            if outcome == KNOWN:
                show = SHOW_FIXED_TOP if after.covered[column] else SHOW_LAST_CARD
                outcome = _change(sets, details, show, beneath, ANY)
    if outcome == KNOWN:
        allowance = _allowance(sets, details, suit_of(card), layout.cells)
        outcome = _change(sets, details, PLACE, card, allowance)
    return _rearrange(sets, details, suit_of(card), layout.cells) if outcome == KNOWN else outcome


@kernel
def _rearrange(sets: Sets, details: Array, last: int, cells: int) -> int:
    """Let the suits move in turn, until none leaves the others more room or less."""
    unchanged = 0
    for turn in range(1, _MOST_TURNS):
        suit = (last + turn) % SUITS
        before, allowance = _fewest(sets, details[suit]), _allowance(sets, details, suit, cells)
        outcome = _change(sets, details, REARRANGE, suit * SUIT_SPAN, allowance)
        if outcome != KNOWN:
            return outcome
        unchanged = unchanged + 1 if _fewest(sets, details[suit]) == before else 1
        if unchanged == SUITS:
            return KNOWN
    return TOO_MANY


@kernel
def _change(sets: Sets, details: Array, change: int, card: int, allowance: Allowance) -> int:
    suit = suit_of(card)
    new = details[suit] = changed(sets, details[suit], change, step_of(card), allowance)
    if new == TOO_LARGE:
        return TOO_MANY
    return KNOWN if sets.numbers[new + SIZE] else IMPOSSIBLE


@kernel
def _allowance(sets: Sets, details: Array, suit: int, cells: int) -> Allowance:
    piles, columns = COLUMNS + cells, COLUMNS
    for other in range(SUITS):
        if other != suit:
            taken = _fewest(sets, details[other])
            piles, columns = piles - taken[0], columns - taken[1]
    return piles, min(piles, columns)


@kernel
def _fewest(sets: Sets, arrangements: int) -> Allowance:
    return sets.numbers[arrangements + FEWEST_PILES], sets.numbers[arrangements + FEWEST_COLUMNS]
