"""Tells when moves remain but none of them leads anywhere.

The search plays the variant's own moves, so it holds for any cells, passes, run moves, base and
wrap. Its short cuts need three things: that columns are interchangeable, as are cells; that a
redeal or a refill needs a card in the stock or the waste; and that only a move to a foundation
uncovers a card of the reserve.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from heapq import heappop, heappush
from itertools import count

from twodeck.rules.cards import Cards
from twodeck.rules.moves import CELLS, DRAW, FOUNDATION, REDEAL, WASTE, Move
from twodeck.rules.position import Position
from twodeck.rules.record import Record, position_of

# Played games have a few dozen. A made-up one with spaces beside deep columns can have millions.
_MOST_ARRANGEMENTS = 500


def is_stuck(position: Position | Record) -> bool:
    """Whether legal moves remain, yet no sequence of them makes progress.

    Progress is a draw, a redeal, a card sent to a foundation or a card taken from the waste.
    True is a proof. A table with too many arrangements to try is not called stuck.
    """
    position = position_of(position)
    return position.status == "playing" and not _can_progress(position)


def _can_progress(start: Position) -> bool:
    if start.stock:
        return True
    if not start.waste and _cover(start) is None:
        # No arrangement can uncover a needed card, however much room there is.
        return False
    order = count()
    queue = [(0, next(order), start)]
    met = {_arrangement(start)}
    while queue:
        if len(met) > _MOST_ARRANGEMENTS:
            return True
        position = heappop(queue)[-1]
        moves = position.legal_moves()
        if any(move in (DRAW, REDEAL) or move.target == FOUNDATION for move in moves):
            return True
        for after in map(position.play, _distinct(position, moves)):
            if len(after.waste) < len(position.waste):
                return True
            if (arrangement := _arrangement(after)) not in met:
                met.add(arrangement)
                heappush(queue, (_cover(after) or 0, next(order), after))
    return False


def _cover(position: Position) -> int | None:
    """The fewest cards over one that a foundation needs, among those that moves can uncover."""
    return min(
        (
            depth
            for source in position.sources
            for depth, card in enumerate(reversed(position.pile(source)))
            if position.foundations.accepts(card) and (depth == 0 or source in position.targets)
        ),
        default=None,
    )


def _distinct(position: Position, moves: list[Move]) -> Iterator[Move]:
    """The moves, less those that differ only in which empty cell or column they take."""
    met = set()
    for move in moves:
        effect = (move.source, move.count, move.target in CELLS, position.pile(move.target))
        if effect not in met:
            met.add(effect)
            yield move


def _arrangement(position: Position) -> Hashable:
    """The table without regard to which column or cell is which."""
    piles: Counter[tuple[bool, Cards]] = Counter(
        (name in CELLS, position.pile(name)) for name in position.sources if name != WASTE
    )
    return frozenset(piles.items())
