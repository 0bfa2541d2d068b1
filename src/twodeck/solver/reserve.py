"""The reserve test, which a player can make at a glance and which needs no search.

The reserve leaves in a fixed order, and a suit has only two foundations, which only rise.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations

from twodeck.engine.features import RESERVE_TEST
from twodeck.rules.cards import ACE, KING, SUIT_NAMES, SUITS, rank_name
from twodeck.rules.position import Position


@dataclass(frozen=True)
class ReserveBlock:
    """Reserve cards that can never all go home: their `indexes` in the reserve, top card first."""

    indexes: tuple[int, ...]
    reason: str


def reserve_block(position: Position) -> ReserveBlock | None:
    """Why the reserve makes the game hopeless, or None if it does not (or there is no reserve)."""
    if not position.reserve:
        return None
    RESERVE_TEST.require(position.variant)
    if position.foundations.base is not None:
        return _block(position)
    blocks = [_block(choice) for choice in with_each_base(position)]
    if not all(blocks):
        return None
    indexes = sorted({index for block in blocks if block for index in block.indexes}, reverse=True)
    suits = dict.fromkeys(SUIT_NAMES[position.reserve[index].suit] for index in indexes)
    return ReserveBlock(
        tuple(indexes),
        f"Whichever base is chosen, three {' or three '.join(suits)} among the reserve's "
        f"{_listed(position, indexes)} each need a foundation of their own, "
        "and a suit has only two.",
    )


def with_each_base(position: Position) -> list[Position]:
    """The games that a position may turn into: thirteen if its base is still to be chosen."""
    if position.foundations.base is not None:
        return [position]
    return [
        replace(position, foundations=replace(position.foundations, base=base))
        for base in range(ACE, KING + 1)
    ]


def hopeful_bases(position: Position) -> Iterator[Position]:
    """Those of `with_each_base` that pass the test."""
    return (game for game in with_each_base(position) if not reserve_block(game))


def _block(position: Position) -> ReserveBlock | None:
    """Find cards of which each lies on one that is no higher, so that no two share a foundation.

    By Dilworth's theorem, if no such cards outnumber the foundations left to them, there is a way.
    """
    reserve, foundations = position.reserve, position.foundations
    for suit in SUITS:
        places = [index for index in reversed(range(len(reserve))) if reserve[index].suit == suit]
        steps = {index: foundations.steps_from_base(reserve[index]) for index in places}
        taller, _ = foundations.heights(suit)
        for upper, lower in combinations(places, 2):
            if taller > steps[upper] >= steps[lower]:
                return _two_for_one(position, (upper, lower))
        for upper, middle, lower in combinations(places, 3):
            if steps[upper] >= steps[middle] >= steps[lower]:
                return _three_for_two(position, (upper, middle, lower))
    return None


def _two_for_one(position: Position, indexes: tuple[int, ...]) -> ReserveBlock:
    upper, lower = (position.reserve[index] for index in indexes)
    return ReserveBlock(
        indexes,
        f"The reserve's {upper.name} must leave before its {lower.name}, so they need different "
        f"foundations, but one of the two for {SUIT_NAMES[upper.suit]} is already past them both.",
    )


def _three_for_two(position: Position, indexes: tuple[int, ...]) -> ReserveBlock:
    suit = SUIT_NAMES[position.reserve[indexes[0]].suit]
    return ReserveBlock(
        indexes,
        f"The reserve's {_listed(position, list(indexes))} must leave in that order. Building up "
        f"from the {rank_name(position.foundations.base or ACE)}, each needs a foundation of its "
        f"own, and {suit} have only two.",
    )


def _listed(position: Position, indexes: list[int]) -> str:
    *others, last = (position.reserve[index].name for index in indexes)
    return f"{', '.join(others)} and {last}"
