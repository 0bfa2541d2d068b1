"""One-click finish: a win by foundation moves alone."""

from twodeck.rules.moves import Move
from twodeck.rules.position import Position
from twodeck.rules.safe_moves import foundation_moves

# This runs after every late move, so it must be brief. Giving up only delays the offer.
_MOST_TRIES = 160


def finishing_moves(start: Position) -> list[Move] | None:
    """Foundation moves that win, offered only once no card is unseen."""
    if not start.stock_is_seen:
        return None
    tries = 0

    def search(position: Position) -> list[Move] | None:
        nonlocal tries
        if position.foundations.full:
            return []
        for move in _lowest_card_and_its_twin(position):
            tries += 1
            if tries > _MOST_TRIES:
                return None
            if (rest := search(position.play(move))) is not None:
                return [move, *rest]
        return None

    return search(start)


def _lowest_card_and_its_twin(position: Position) -> list[Move]:
    """Other cards can wait their turn; which twin goes first is the choice that matters."""
    moves = foundation_moves(position)
    cards = [position.pile(move.source)[-1] for move in moves]
    return [move for move, card in zip(moves, cards, strict=True) if card == cards[0]]
