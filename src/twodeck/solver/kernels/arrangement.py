"""How one suit's loose cards lie on each other, on its fixed tops and on its foundations.

An arrangement is one number. Each rank has two slots, one in each of two lanes, and a pile keeps to
its lane. A slot's card is loose, or heads a pile, or both. One that only heads is a fixed top.
"""

from twodeck.engine.compiling import kernel
from twodeck.engine.kernels.board import COLUMNS, NONE, STEPS, SUIT_SPAN, WASTE, Board, run_length
from twodeck.engine.kernels.card_sets import size_of

# From the lowest bits up: the two foundations' heights, the loose slots, and the heads.
_HEIGHT_BITS = 4
_HEIGHT = (1 << _HEIGHT_BITS) - 1
LANE = STEPS + 1  # a slot is `lane * LANE + step`, and a gap keeps the lanes apart
_LOOSE, _HEADS = 2 * _HEIGHT_BITS, 2 * _HEIGHT_BITS + 2 * LANE
_SLOTS, _FIRST_LANE = (1 << 2 * LANE) - 1, (1 << STEPS) - 1
_BOTH_LANES = 1 | 1 << LANE

# What a slot can hold, as bits for slot 0.
_ON_A_CARD, FIXED_TOP = 1 << _LOOSE, 1 << _HEADS
OWN_PILE = _ON_A_CARD | FIXED_TOP

# A card goes on the card above it in the first lane or the second, to a place of its own, or home.
TARGETS = 4
_EMPTY_PLACE, _HOME = 2, 3


@kernel
def arrangement_of(board: Board, suit: int) -> int:
    arrangement: int = board.taller[suit] | board.shorter[suit] << _HEIGHT_BITS
    # From the highest head down, a lane that is free at a pile's head is free all the way.
    for head in range(STEPS - 1, -1, -1):
        for pile in range(WASTE):
            top = board.tops[pile]
            if top == NONE or top + run_length(board, pile) - 1 != suit * SUIT_SPAN + head:
                continue
            slot = _free_slot(arrangement, head)
            arrangement |= (
                FIXED_TOP if pile < COLUMNS and board.covered[pile] else OWN_PILE
            ) << slot
            for below in range(1, run_length(board, pile)):
                arrangement |= _ON_A_CARD << slot - below
    return arrangement


@kernel
def places_taken(arrangement: int) -> tuple[int, int]:
    """Its piles, and how many of those need a column. A lone loose card could be in a cell."""
    heads = arrangement >> _HEADS
    return size_of(heads), size_of(heads & ~movable(arrangement))


@kernel
def movable(arrangement: int) -> int:
    """The slots of the loose cards that have nothing on them."""
    return _exposed(arrangement) & arrangement >> _LOOSE


@kernel
def exposed_fixed_tops(arrangement: int) -> int:
    return _exposed(arrangement) & ~(arrangement >> _LOOSE)


@kernel
def _exposed(arrangement: int) -> int:
    taken = (arrangement >> _LOOSE | arrangement >> _HEADS) & _SLOTS
    return taken & ~(_on_cards(arrangement) << 1)


@kernel
def _on_cards(arrangement: int) -> int:
    return arrangement >> _LOOSE & ~(arrangement >> _HEADS) & _SLOTS


@kernel
def without(arrangement: int, slot: int) -> int:
    return arrangement & ~(OWN_PILE << slot)


@kernel
def with_pile(arrangement: int, step: int, kind: int) -> int:
    return arrangement | kind << _free_slot(arrangement, step)


@kernel
def _free_slot(arrangement: int, step: int) -> int:
    return step + LANE if arrangement & OWN_PILE << step else step


@kernel
def placed(arrangement: int, step: int, target: int) -> int:
    """With one more loose card, or NONE if that target cannot take it."""
    if target == _HOME:
        return arrangement + 1 if step == arrangement & _HEIGHT else _on_shorter(arrangement, step)
    if target == _EMPTY_PLACE:
        return with_pile(arrangement, step, OWN_PILE)
    slot = target * LANE + step
    if not _exposed(arrangement) >> slot + 1 & 1:
        return NONE
    if arrangement & OWN_PILE << slot:  # by the twin, which heads a pile and can change lanes
        arrangement = _lanes_swapped(arrangement, (2 << step) - 1)
    return arrangement | _ON_A_CARD << slot


@kernel
def _on_shorter(arrangement: int, step: int) -> int:
    fits = step == arrangement >> _HEIGHT_BITS & _HEIGHT
    return arrangement + (1 << _HEIGHT_BITS) if fits else NONE


@kernel
def after_safe_moves(arrangement: int) -> int:
    while True:
        step = arrangement >> _HEIGHT_BITS & _HEIGHT
        slot = step if arrangement & _ON_A_CARD << step else step + LANE
        if not arrangement & _ON_A_CARD << slot:
            return arrangement
        arrangement = placed(without(arrangement, slot), step, _HOME)


@kernel
def in_standard_lanes(arrangement: int) -> int:
    """The same number for arrangements that differ only in their lanes."""
    on_cards, first = _on_cards(arrangement), _FIRST_LANE * OWN_PILE
    # Lanes can be swapped from just above one of these steps up to the next.
    breaks = _FIRST_LANE & ~(on_cards | on_cards >> LANE)
    differences = (arrangement ^ arrangement >> LANE) & first
    steps, done = (differences >> _LOOSE | differences >> _HEADS) & _FIRST_LANE, 0
    while steps:
        later = breaks & -(steps & -steps)
        stretch = (later ^ later - 1) & ~done
        if arrangement & stretch * OWN_PILE < arrangement >> LANE & stretch * OWN_PILE:
            arrangement = _lanes_swapped(arrangement, stretch)
        steps, done = steps & ~stretch, done | stretch
    return arrangement


@kernel
def _lanes_swapped(arrangement: int, steps: int) -> int:
    differences = (arrangement ^ arrangement >> LANE) & steps * OWN_PILE
    return arrangement ^ differences * _BOTH_LANES
