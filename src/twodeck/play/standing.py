"""What a game counts for in the player's record."""

from collections.abc import Collection
from typing import Literal, Protocol

Result = Literal["won", "not won"]


class Played(Protocol):
    """An attempt, whole or as the history lists it."""

    @property
    def deal(self) -> int | str | None: ...
    @property
    def given(self) -> int: ...
    @property
    def handed_over(self) -> bool: ...
    @property
    def help(self) -> Collection[str]: ...
    @property
    def result(self) -> Result | None: ...


def is_practice(game: Played) -> bool:
    """Whether a file, a review or the solver made some of its moves."""
    return bool(game.given or game.handed_over)


def counts_as_played(game: Played) -> bool:
    """One that the player began does, or handing a lost cause to the solver would erase it."""
    return game.deal is not None and not game.given


def counts_as_won(game: Played) -> bool:
    return game.result == "won" and not is_practice(game)


def is_unaided(game: Played) -> bool:
    return not game.help and not is_practice(game)
