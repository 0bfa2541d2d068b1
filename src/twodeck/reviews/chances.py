"""An ordinary player's chance of winning. Importing this loads neither Numba nor NumPy.

It is the share of games that the casual player wins when the unseen cards are reshuffled for each.
So it never depends on their true order, and it proves nothing.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, reduce

from twodeck.rules.deals import deal
from twodeck.rules.moves import Move
from twodeck.rules.position import Position
from twodeck.rules.record import Record
from twodeck.rules.safe_moves import safe_move
from twodeck.rules.view import Masked, View, masked, seen_in, unseen_cards

# Reshuffles go by number, and a number gives the same luck wherever it is used.
GRAPH_GAMES = range(64)


def chance(game: Record | Position | View) -> float:
    """An ordinary player's chance of winning, from 0 to 1. It never sees an unseen card."""
    position: Position = seen_in(game)
    # The player's first moves would be these, so many positions share one answer.
    while (move := safe_move(position)) and not turns_up_a_card(position, move):
        position = position.play(move)
    return share(wins(position, (), GRAPH_GAMES))


def chances(positions: Sequence[Position], every: int = 1) -> Iterator[float | None]:
    """One for each position, which is None but for the last and for `every` so many."""
    for number, position in enumerate(positions):
        is_wanted = number % every == 0 or number == len(positions) - 1
        yield chance(position) if is_wanted else None


def wins(position: Position, line: Sequence[Move], games: range) -> bytes:
    """For each of these reshuffles, 1 if the casual player wins after the line, and else 0.

    Only the line's last move may turn up an unseen card.
    """
    before_last = reduce(Position.play, line[:-1], position)
    return _wins(masked(before_last), line[-1] if line else None, games)


def share(won: bytes) -> float:
    return sum(won) / len(won)


def turns_up_a_card(position: Position, move: Move) -> bool:
    """Whether the move shows a card that was unseen: a draw, or a refill from the stock."""
    return unseen_cards(position.play(move)) < unseen_cards(position)


def warm_up(on_compile: Callable[[], None] | None = None) -> None:
    """Load the playouts. If they have to be compiled, call `on_compile` beforehand."""
    from twodeck.engine.compiling import announcing

    with announcing(on_compile):
        wins(deal("squadron", 1), (), range(1))


@lru_cache(maxsize=2048)
def _wins(position: Masked, move: Move | None, games: range) -> bytes:
    from twodeck.reviews import playouts

    return playouts.wins(position, move, games)
