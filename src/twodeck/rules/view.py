"""What the player has seen, which is all that a hint, a strategy or a picture may go by."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from random import Random
from typing import NewType, Self

from twodeck.rules.board_text import board_text
from twodeck.rules.cards import DECK, SUITS, Card, Cards
from twodeck.rules.diagram import diagram
from twodeck.rules.foundations import Foundations
from twodeck.rules.house_rules import Game, HouseRules
from twodeck.rules.moves import Move
from twodeck.rules.position import Position
from twodeck.rules.record import Record, position_of

# A position with no way to tell twins apart, whose unseen cards lie sorted in its stock.
# Which cards they are is no secret: they are nowhere else.
Masked = NewType("Masked", Position)

_CARDS = {suit: {card.rank: card for card in DECK if card.suit == suit} for suit in SUITS}


@dataclass(frozen=True, repr=False)
class View:
    """A position as its player knows it: every pile but the stock. Get one from `View.of`."""

    _position: Masked
    # Since a card was last turned up. They show which plan the hints are on.
    _earlier: tuple[Masked, ...] = field(compare=False)

    @classmethod
    def of(cls, game: Record | Position) -> Self:
        *earlier, now = map(masked, turn_so_far(game))
        return cls(now, tuple(earlier))

    @property
    def game(self) -> Game:
        return self._position.game

    @property
    def rules(self) -> HouseRules:
        return self._position.rules

    @property
    def foundations(self) -> Foundations:
        return self._position.foundations

    @property
    def columns(self) -> tuple[Cards, ...]:
        return self._position.columns

    @property
    def cells(self) -> tuple[Cards, ...]:
        return self._position.cells

    @property
    def reserve(self) -> Cards:
        return self._position.reserve

    @property
    def waste(self) -> Cards:
        return self._position.waste

    @property
    def redeals(self) -> int:
        return self._position.redeals

    @property
    def unseen(self) -> Cards:
        """The stock's cards, sorted, until a redeal has shown their order."""
        return () if self._position.stock_is_seen else self._position.stock

    @property
    def seen_stock(self) -> Cards:
        """The stock in drawing order, once a redeal has shown it."""
        return self._position.stock if self._position.stock_is_seen else ()

    def pile(self, name: str) -> Cards:
        """The cards of a column, a cell, the reserve or the waste, by its name in a move."""
        return self._position.pile(name)

    def legal_moves(self) -> list[Move]:
        return self._position.legal_moves()

    def objection(self, move: Move | str) -> str | None:
        return self._position.objection(move)

    def sample(self, random: Random | None = None) -> Position:
        """A position that this could be, with the unseen cards shuffled, to look ahead in."""
        shuffled = (random or Random()).sample(self.unseen, len(self.unseen))
        return replace(self._position, stock=(*shuffled, *self.seen_stock), stock_order="known")

    def __repr__(self) -> str:
        return f"<View of {repr(self._position)[1:]}"

    def __str__(self) -> str:
        return board_text(self._position)

    def _repr_svg_(self) -> str:
        return diagram(self._position)


def view_after(view: View, position: Position) -> View:
    """`View.of` the game one move on, without masking the whole turn again."""
    is_same_turn = unseen_cards(position) == len(view.unseen)
    return View(masked(position), (*view._earlier, view._position) if is_same_turn else ())


def turn_so_far(game: Record | Position | View) -> Sequence[Position]:
    """The positions since an unseen card was last turned up, the present one last."""
    if isinstance(game, View):
        return (*game._earlier, game._position)
    if isinstance(game, Position):
        return (game,)
    _, turn = next(groupby(game.backwards(), unseen_cards))
    return list(turn)[::-1]


def seen_in(game: Record | Position | View) -> Masked:
    return game._position if isinstance(game, View) else masked(position_of(game))


def masked(position: Position) -> Masked:
    stock = position.stock if position.stock_is_seen else sorted(position.stock, key=str)
    foundations = position.foundations
    return Masked(
        type(position)(
            rules=position.rules,
            foundations=Foundations(foundations.base, tuple(map(_plain, foundations.piles))),
            columns=tuple(map(_plain, position.columns)),
            waste=_plain(position.waste),
            stock=_plain(stock),
            cells=tuple(map(_plain, position.cells)),
            reserve=_plain(position.reserve),
            redeals=position.redeals,
            stock_order="known" if position.stock_order == "known" else "assumed",
        )
    )


def unseen_cards(position: Position) -> int:
    return 0 if position.stock_is_seen else len(position.stock)


def _plain(cards: Sequence[Card]) -> Cards:
    """With nothing that tells twins apart."""
    return tuple([_CARDS[card.suit][card.rank] for card in cards])


def svg(game: Record | Position | View, move: Move | str | None = None) -> str:
    """The position as SVG text that a notebook shows, with an arrow for a legal `move`."""
    return diagram(seen_in(game), Move.parse(move) if isinstance(move, str) else move)
