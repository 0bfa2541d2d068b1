"""A position as a board in plain text. It shows only what the player sees."""

import textwrap
from itertools import zip_longest
from typing import TYPE_CHECKING

from twodeck.rules.cards import Cards
from twodeck.rules.errors import counted
from twodeck.rules.moves import CELLS, COLUMNS
from twodeck.words.names import rank_name

if TYPE_CHECKING:
    from twodeck.rules.position import Position

_EMPTY = "--"
_WIDTH = 78
_LABEL_WIDTH = 13


def board_text(position: "Position") -> str:
    rows = {"foundations": " ".join(_cards(pile[-1:]) for pile in position.foundations.piles)}
    if position.cells:
        cells = zip(CELLS, position.cells, strict=False)
        rows["cells"] = "  ".join(f"{name} {_cards(cell)}" for name, cell in cells)
    if position.variant.reserve:
        rows["reserve"] = _cards(position.reserve)
    rows |= {"stock": stock_text(position), "waste": _cards(position.waste)}
    piles = [
        textwrap.fill(
            text,
            _WIDTH,
            initial_indent=label.ljust(_LABEL_WIDTH),
            subsequent_indent=" " * _LABEL_WIDTH,
        )
        for label, text in rows.items()
    ]
    cards = zip_longest(*(column or [_EMPTY] for column in position.columns), fillvalue="")
    columns = ["".join(f"{word!s:<5}" for word in row).rstrip() for row in (COLUMNS, *cards)]
    return "\n".join([heading(position), "", *piles, "", *columns])


def heading(position: "Position") -> str:
    """The game, its house rules and its base rank."""
    parts = [position.rules.title, *(str(name).lower() for name in position.rules.short_names)]
    if position.variant.base != "ace":
        base = position.foundations.base
        parts.append(f"base {rank_name(base)}" if base else "base not yet chosen")
    return ", ".join(parts)


def stock_text(position: "Position") -> str:
    cards = counted(len(position.stock), "card")
    return f"{cards}, {counted(position.redeals, 'redeal')}" if position.variant.redeals else cards


def _cards(cards: Cards) -> str:
    return " ".join(map(str, cards)) or _EMPTY
