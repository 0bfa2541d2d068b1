"""A position as a plain SVG diagram, for notebooks and papers. It shows what the player sees."""

import math
from collections.abc import Iterator
from html import escape
from typing import TYPE_CHECKING

from twodeck.rules.board_text import heading, stock_text
from twodeck.rules.cards import Card, Cards
from twodeck.rules.errors import IllegalMoveError
from twodeck.rules.moves import CELLS, COLUMNS, FOUNDATION, RESERVE, STOCK, WASTE, Move

if TYPE_CHECKING:
    from twodeck.rules.position import Position

Point = tuple[float, float]

_CARD_WIDTH, _CARD_HEIGHT, _GAP, _MARGIN, _LABEL_HEIGHT = 44, 26, 6, 14, 24
_ACROSS, _DOWN = _CARD_WIDTH + _GAP, _CARD_HEIGHT + 2
# The ten columns, a space and the reserve.
_PLACES_ACROSS = 12
_INK, _RED, _FAINT, _ARROW = "#1c1c1c", "#c0202a", "#666", "#0072b2"


class Svg(str):
    """SVG text that a notebook shows as a picture."""

    def _repr_svg_(self) -> str:
        return str(self)


class _Sheet:
    """Draws piles, and remembers where: a point for each card, or one for an empty pile."""

    def __init__(self) -> None:
        self.shapes: list[str] = []
        self.places: dict[str, list[Point]] = {}

    @property
    def bottom(self) -> float:
        return max(y for points in self.places.values() for _, y in points) + _CARD_HEIGHT

    def label(self, text: str, place: int, top: float) -> None:
        self.shapes.append(_text(text, (_MARGIN + place * _ACROSS, top - 5), 11, _FAINT))

    def pile(self, name: str, cards: Cards, place: int, top: float, across: int = 1) -> None:
        """Cards go downwards, in rows of so many."""
        self.places[name] = [
            (_MARGIN + (place + number % across) * _ACROSS, top + number // across * _DOWN)
            for number in range(len(cards) or 1)
        ]
        self.shapes += map(_card, cards or [None], self.places[name])


def diagram(position: "Position", move: Move | None = None) -> Svg:
    """The playable card of a column or the reserve is its lowest, and of the waste its last."""
    sheet = _Sheet()
    _draw_piles(sheet, position)
    if move:
        if objection := position.objection(move):
            raise IllegalMoveError(objection)
        sheet.shapes += _arrow(sheet.places, position, move)
    width = 2 * _MARGIN + _PLACES_ACROSS * _ACROSS - _GAP
    height, title = sheet.bottom + _MARGIN, heading(position)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" role="img">',
        f"<title>{escape(title)}</title>",
        f'<rect width="{width}" height="{height}" fill="#f7f6f1"/>',
        _text(title, (_MARGIN, _MARGIN + 10), 14, _INK),
        *sheet.shapes,
        "</svg>",
    ]
    # In ASCII, so that no way of saving it can spoil the suits.
    return Svg("\n".join(lines).encode("ascii", "xmlcharrefreplace").decode())


def _draw_piles(sheet: _Sheet, position: "Position") -> None:
    top: float = _MARGIN + 16 + _LABEL_HEIGHT
    sheet.label("foundations", 0, top)
    for place, pile in enumerate(position.foundations.piles):
        sheet.pile(f"{FOUNDATION}{place}", pile[-1:], place, top)
    for place, (name, cell) in enumerate(zip(CELLS, position.cells, strict=False), 9):
        sheet.label(name, place, top)
        sheet.pile(name, cell, place, top)
    top = sheet.bottom + _LABEL_HEIGHT
    sheet.label(f"stock: {stock_text(position)}", 0, top)
    sheet.pile(STOCK, (), 0, top)
    if position.stock:
        sheet.shapes.append(_box(sheet.places[STOCK][0], 'fill="#b9c6d3" stroke="#555"'))
    sheet.label("waste, top card last", 3, top)
    sheet.pile(WASTE, position.waste, 3, top, across=_PLACES_ACROSS - 3)
    top = sheet.bottom + _LABEL_HEIGHT
    for place, (name, column) in enumerate(zip(COLUMNS, position.columns, strict=True)):
        sheet.label(name, place, top)
        sheet.pile(name, column, place, top)
    if position.variant.reserve:
        sheet.label("reserve", _PLACES_ACROSS - 1, top)
        sheet.pile(RESERVE, position.reserve, _PLACES_ACROSS - 1, top)


def _arrow(places: dict[str, list[Point]], position: "Position", move: Move) -> Iterator[str]:
    """An outline on each card that moves, and an arrow from the first to where it lands."""
    target = move.target
    if target == FOUNDATION:
        target += str(position.foundations.pile_for(position.pile(move.source)[-1]))
    lifted = places[move.source][-move.count :]
    for point in lifted:
        yield _box(point, f'fill="none" stroke="{_ARROW}" stroke-width="2.5"')
    (x, y), (to_x, to_y) = lifted[0], places[target][-1]
    angle = math.degrees(math.atan2(to_y - y, to_x - x))
    # It stops short of the middle of both cards, to leave their names clear.
    tail, tip = 12, math.hypot(to_x - x, to_y - y) - 12
    place = f"translate({x + _CARD_WIDTH / 2:g} {y + _CARD_HEIGHT / 2:g}) rotate({angle:.1f})"
    yield (
        f'<path d="M{tail} -2H{tip - 12:.0f}v-5l12 7l-12 7v-5H{tail}z" transform="{place}" '
        f'fill="{_ARROW}" opacity="0.75"><title>{move}</title></path>'
    )


def _card(card: Card | None, corner: Point) -> str:
    if card is None:
        return _box(corner, 'fill="none" stroke="#999" stroke-dasharray="3"')
    middle = corner[0] + _CARD_WIDTH / 2, corner[1] + 18
    # The selector asks for the suit as text, and not as an emoji.
    name = _text(f"{card.name}\ufe0e", middle, 15, _RED if card.suit in "HD" else _INK, "middle")
    return _box(corner, 'fill="#fff" stroke="#555"') + name


def _box(corner: Point, style: str) -> str:
    size = f'width="{_CARD_WIDTH}" height="{_CARD_HEIGHT}" rx="4"'
    return f'<rect x="{corner[0]:g}" y="{corner[1]:g}" {size} {style}/>'


def _text(text: str, point: Point, size: int, colour: str, anchor: str = "start") -> str:
    style = f'font-size="{size}" fill="{colour}" text-anchor="{anchor}"'
    return f'<text x="{point[0]:g}" y="{point[1]:g}" {style}>{escape(text)}</text>'
