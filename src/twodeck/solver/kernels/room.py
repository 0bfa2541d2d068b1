"""Whether cards fit on the table, if the loose ones may be rearranged at will.

Loose cards may lie on each other, on the fixed tops and on the foundations. Every other pile takes
a place: a column or a cell. tests/solver/test_room.py holds these against plain twins.
"""

from twodeck.engine.compiling import kernel
from twodeck.engine.kernels.board import COLUMNS, NONE
from twodeck.engine.kernels.card_sets import (
    ACES,
    PACK,
    Copies,
    from_the_aces,
    joined,
    left_out,
    size_of,
)


@kernel
def room(loose: Copies, fixed_tops: Copies, cells: int) -> tuple[int, int]:
    """At most how many places can be empty, and the set of cards that may need none to move."""
    taller, (once, twice) = from_the_aces(loose[0]), left_out(loose)
    hosts = joined((once, twice), fixed_tops)
    fit_once, fit_twice = hosts[0] >> 1, hosts[1] >> 1
    piles = size_of(fixed_tops[0]) + size_of(fixed_tops[1])
    piles += size_of(once & ~fit_once) + size_of(twice & ~fit_twice)
    wanted = fit_once & ~once | fit_twice & ~twice
    # Sending a card home costs a place in one case: if it could lie on a fixed top, under others.
    on_a_fixed_top = _suits_in(wanted & taller & ~(taller >> 1))
    piles -= size_of(on_a_fixed_top & _suits_in(once & taller))
    return COLUMNS + cells - piles, wanted | taller | (taller + ACES)


@kernel
def fits(loose: Copies, fixed_tops: Copies, cells: int) -> bool:
    """False only if no arrangement fits. A cell takes one card, so a pile may need several."""
    too_many = -room(loose, fixed_tops, 0)[0]
    if not 0 < too_many <= cells:
        return too_many <= 0
    once, twice = left_out(loose)
    hosts = joined((once, twice), fixed_tops)
    heads, twin_heads = once & ~(hosts[0] >> 1), twice & ~(hosts[1] >> 1)
    ends, twin_ends = hosts[0] & ~(once << 1), hosts[1] & ~(twice << 1)
    heads, twin_heads = heads | twin_heads, heads & twin_heads
    ends, twin_ends = (ends | twin_ends) & once, ends & twin_ends & twice
    # The shortest piles go to the cells first. `ends` moves up to the card that would head one.
    for length in range(1, cells + 1):
        piles = min(size_of(heads & ends) + size_of(twin_heads & twin_ends), cells // length)
        too_many, cells = too_many - piles, cells - piles * length
        ends, twin_ends = ends << 1 & once, twin_ends << 1 & twice
    return too_many <= 0


@kernel
def pile_ends(loose: Copies, fixed_tops: Copies) -> Copies:
    """The copies above the Aces that no lower card is left to lie on. Each ends a pile."""
    hosts = joined(loose, fixed_tops)
    return hosts[0] & ~(loose[0] << 1 | ACES), hosts[1] & ~(loose[1] << 1 | ACES)


@kernel
def still_unjoined(loose: Copies, fixed_tops: Copies, cells: int, exposed: int) -> int:
    """Of some cards with nothing on them, those that no lower card can get onto. NONE if none fit.

    Each that is no pile's end means one pile more, until a run joins it. With no empty place, only
    a card with nothing on it can move.
    """
    (ends, twin_ends), can_go_home = pile_ends(loose, fixed_tops), from_the_aces(loose[0]) << 1
    unjoined = exposed & ~(ends | twin_ends | can_go_home | ACES)
    empty = COLUMNS + cells - size_of(ends) - size_of(twin_ends) - size_of(unjoined)
    if empty < 0:
        return NONE
    can_move = (ends | twin_ends | unjoined) & loose[0]
    return 0 if empty or can_move << 1 & unjoined else unjoined


@kernel
def _suits_in(cards: int) -> int:
    """A bit for each suit that has a card in the set."""
    return (cards + PACK) & ~PACK
