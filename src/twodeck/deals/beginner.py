"""A beginner at a game with a reserve, who gives its order no thought and never looks ahead."""

from random import Random

from twodeck.rules.moves import COLUMNS, DRAW, FOUNDATION, REDEAL, RESERVE, WASTE, Move
from twodeck.rules.position import Position
from twodeck.rules.safe_moves import foundation_moves


def beginner_wins(position: Position, chance: Random) -> bool:
    """It sends up whatever can go, or else builds, or else draws. Each of those is progress."""
    position = with_obvious_base(position)
    while moves := foundation_moves(position) or _builds(position) or _turns(position):
        position = position.play(moves[int(chance.random() * len(moves))])
    return position.foundations.full


def with_obvious_base(position: Position) -> Position:
    """Hardly a deal can be won from every base, so given the choice it takes the reserve's."""
    is_open = position.foundations.base is None
    return position.play(Move(RESERVE, FOUNDATION)) if is_open else position


def _builds(position: Position) -> list[Move]:
    """The waste's card to a column, or one whole column onto another."""
    hosts = {name: position.pile(name) for name in COLUMNS}
    sources = {WASTE: position.waste[-1:], **hosts}
    moves = (
        Move(source, target, len(cards))
        for source, cards in sources.items()
        for target, host in hosts.items()
        if cards and (position.builds_on(cards[0], host[-1]) if host else source == WASTE)
    )
    return [move for move in moves if not position.refusal(move)]


def _turns(position: Position) -> list[Move]:
    return [move for move in (DRAW, REDEAL) if not position.refusal(move)]
