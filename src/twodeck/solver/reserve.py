"""The reserve test, which a player can make at a glance and which needs no search.

The reserve leaves in a fixed order, and a suit has only two foundations, which only rise.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations

from twodeck.engine.features import RESERVE_TEST
from twodeck.rules.cards import ACE, KING, SUITS
from twodeck.rules.position import Position
from twodeck.words.findings import Finding
from twodeck.words.names import rank_name, suit_name
from twodeck.words.verdicts import EveryBaseBlocked, ThreeForTwoFoundations, TwoForOneFoundation


@dataclass(frozen=True)
class ReserveBlock:
    """Reserve cards that can never all go home: their `indexes` in the reserve, top card first."""

    indexes: tuple[int, ...]
    reason: Finding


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
    return ReserveBlock(
        tuple(indexes), EveryBaseBlocked(tuple(position.reserve[i] for i in indexes))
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
                two = TwoForOneFoundation(reserve[upper], reserve[lower], suit_name(suit))
                return ReserveBlock((upper, lower), two)
        for upper, middle, lower in combinations(places, 3):
            if steps[upper] >= steps[middle] >= steps[lower]:
                cards = reserve[upper], reserve[middle], reserve[lower]
                three = ThreeForTwoFoundations(
                    cards, rank_name(foundations.base or ACE), suit_name(suit)
                )
                return ReserveBlock((upper, middle, lower), three)
    return None
