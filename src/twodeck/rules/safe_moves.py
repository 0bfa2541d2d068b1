"""Foundation moves that never turn a winnable game into a lost one.

docs/rules.md proves the conditions. The proof needs columns built down in suit and a stock drawn
one card at a time. It asks whether the variant `wraps` and `refills`, and holds for any cells,
reserve, rows, passes, run moves and base.
"""

from twodeck.rules.cards import Card, rank_above
from twodeck.rules.moves import FOUNDATION, RESERVE, WASTE, Move
from twodeck.rules.position import Position


def foundation_moves(position: Position) -> list[Move]:
    """The legal moves to a foundation, lowest card first."""
    foundations = position.foundations
    tops = [
        (foundations.steps_from_base(pile[-1]), source)
        for source in position.sources
        if (pile := position.pile(source)) and foundations.accepts(pile[-1])
    ]
    return [Move(source, FOUNDATION) for _, source in sorted(tops)]


def safe_move(position: Position) -> Move | None:
    """A foundation move that cannot cost the game, if there is one."""
    return next((move for move in foundation_moves(position) if is_safe(position, move)), None)


def after_safe_moves(position: Position) -> Position:
    """Where auto-play leaves a position."""
    while move := safe_move(position):
        position = position.play(move)
    return position


def is_safe(position: Position, move: Move) -> bool:
    """Whether a legal move to a foundation is proved harmless."""
    foundations = position.foundations
    card = position.pile(move.source)[-1]
    steps = foundations.steps_from_base(card)
    # Until both foundations are this high, the twin may be the one that has to go first.
    if foundations.base is None or min(foundations.heights(card.suit)) < steps:
        return False
    if move.source == RESERVE:
        return True
    # A base card is where the last rank lands in a column, unless that takes a wrap that is off.
    last_rank = Card(rank_above(card.rank, -1), card.suit)
    if steps == 0 and position.builds_on(last_rank, card):
        return False
    # A lone card keeps its column for a later refill, and a waste card may come to do so.
    holds_a_space = move.source == WASTE or len(position.pile(move.source)) == 1
    return not (position.variant.refills and holds_a_space and (position.stock or position.waste))
