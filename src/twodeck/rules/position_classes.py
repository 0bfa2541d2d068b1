"""The library's class for each game's positions. Nothing in the rules depends on which it is."""

from collections.abc import Mapping

from twodeck.rules.games import Game
from twodeck.rules.position import Position


class Squadron(Position):
    """A position of Squadron, which has `cells`."""


class Colonel(Position):
    """A position of Colonel, which has a `reserve` and `redeals`."""


POSITION_CLASSES: Mapping[Game, type[Position]] = {"squadron": Squadron, "colonel": Colonel}
