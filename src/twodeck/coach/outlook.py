"""What a player can tell of a card's future by looking at the table."""

from collections.abc import Iterable

from twodeck.rules.cards import Card, rank_above
from twodeck.rules.moves import CELLS, STOCK, WASTE
from twodeck.rules.position import Position
from twodeck.words.hints import Located
from twodeck.words.names import pile_name

SOON = 3  # cards that a foundation must take first


def wait(position: Position, card: Card) -> int:
    """How many cards must go home before this one can. It must not be home already."""
    steps = position.foundations.steps_from_base(card)
    return min(steps - high for high in position.foundations.heights(card.suit) if high <= steps)


def first_needed(position: Position, cards: Iterable[Card], than: Card) -> Card | None:
    """The lowest of the cards, if it is of the other's suit and comes before it on a foundation."""
    order = position.foundations.steps_from_base
    lower = (card for card in cards if card.suit == than.suit and order(card) < order(than))
    return min(lower, key=order, default=None)


def one_below(card: Card) -> Card:
    return Card(rank_above(card.rank, -1), card.suit)


def waiting_for(position: Position, host: Card) -> Located | None:
    """A card outside the columns that could be built on this one."""
    card = one_below(host)
    pile = where_is(position, card, (WASTE, *CELLS, STOCK))
    return located(card, pile) if pile and position.builds_on(card, host) else None


def where_is(position: Position, card: Card, piles: Iterable[str]) -> str | None:
    """The first of these piles to hold the card."""
    held = {pile: position.pile(pile) for pile in position.sources} | {STOCK: position.stock}
    return next((pile for pile in piles if card in held.get(pile, ())), None)


def located(card: Card, pile: str) -> Located:
    return Located(card, pile_name(pile))
