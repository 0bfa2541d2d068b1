"""The keys of a game file, and which of them each game has."""

from collections.abc import Callable

from twodeck.rules.games import GAMES, GameDefinition
from twodeck.rules.moves import COLUMNS
from twodeck.rules.variant import Variant

PILE_KEYS = ("foundations", "cells", "reserve", *COLUMNS, "waste", "stock")
KEYS = ("game", "rules", "deal", "base", "redeals", *PILE_KEYS, "moves")
UNKNOWN_STOCK = "?"

_IS_NEEDED: dict[str, Callable[[Variant], bool]] = {
    "cells": lambda variant: variant.cells > 0,
    "base": lambda variant: variant.base != "ace",
    "redeals": lambda variant: variant.redeals > 0,
    "reserve": lambda variant: variant.reserve > 0,
}


def _foreign_keys(game: GameDefinition) -> tuple[str, ...]:
    """The keys that no house rule of the game needs. Its files have the same keys under all."""
    variants = [game.variant] + [
        game.variant_under({name: value})
        for name, rule in game.house_rules.items()
        for value in rule.choices
    ]
    return tuple(key for key, is_needed in _IS_NEEDED.items() if not any(map(is_needed, variants)))


FOREIGN_KEYS = {game: _foreign_keys(definition) for game, definition in GAMES.items()}
