"""The one text format for a deal, a position and a record."""

from twodeck.rules.game_file.reading import MOST_BYTES, playable, read
from twodeck.rules.game_file.writing import write

__all__ = ["MOST_BYTES", "playable", "read", "write"]
