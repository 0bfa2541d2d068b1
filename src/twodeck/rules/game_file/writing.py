"""Writes a game file in its clean form."""

from collections.abc import Iterable

from twodeck.rules.cards import RANKS
from twodeck.rules.game_file.keys import FOREIGN_KEYS, UNKNOWN_STOCK
from twodeck.rules.moves import COLUMNS
from twodeck.rules.position import Position
from twodeck.rules.record import Record, record_of


def write(game: Record | Position) -> str:
    """The game file of a record or of a bare position."""
    record = record_of(game)
    lines = {"game": record.start.game, "rules": str(record.start.rules), "deal": record.deal}
    lines = {key: value for key, value in lines.items() if value}
    lines |= position_lines(record.start)
    if record.moves:
        lines["moves"] = _spaced(record.moves)
    return "".join(f"{key}: {value}".rstrip() + "\n" for key, value in lines.items())


def position_lines(position: Position) -> dict[str, str]:
    """The text after each key that describes a position, in the order of the file."""
    base = position.foundations.base
    lines = {
        "base": "-" if base is None else RANKS[base - 1],
        "redeals": str(position.redeals),
        "foundations": _spaced(
            sorted(str(pile[-1]) for pile in position.foundations.piles if pile)
        ),
        "reserve": _spaced(position.reserve),
        "cells": _spaced(_spaced(cell) or "-" for cell in position.cells),
        **{column: _spaced(position.pile(column)) for column in COLUMNS},
        "waste": _spaced(position.waste),
        "stock": _spaced(position.stock) if position.stock_order == "known" else UNKNOWN_STOCK,
    }
    return {key: line for key, line in lines.items() if key not in FOREIGN_KEYS[position.game]}


def _spaced(words: Iterable[object]) -> str:
    return " ".join(map(str, words))
