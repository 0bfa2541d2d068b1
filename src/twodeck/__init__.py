"""Squadron and Colonel, two two-deck solitaires.

The names in `__all__` are the library; docs/library.md lists what each promises.
Everything in the subpackages is internal.
"""

from twodeck.coach.hints import Hint, hint
from twodeck.files import read
from twodeck.rules.cards import Card
from twodeck.rules.deals import deal
from twodeck.rules.errors import GameFileError, IllegalMoveError, InputError
from twodeck.rules.game_file import write
from twodeck.rules.moves import Move
from twodeck.rules.position import Position
from twodeck.rules.position_classes import Colonel, Squadron
from twodeck.rules.record import Record
from twodeck.rules.stuck import is_stuck
from twodeck.solver import Solution, solve

__all__ = [
    "Card",
    "Colonel",
    "GameFileError",
    "Hint",
    "IllegalMoveError",
    "InputError",
    "Move",
    "Position",
    "Record",
    "Solution",
    "Squadron",
    "deal",
    "hint",
    "is_stuck",
    "read",
    "solve",
    "write",
]
