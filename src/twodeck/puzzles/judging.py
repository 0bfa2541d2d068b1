"""Whether a try at a puzzle can still be won and, if it cannot, which move lost it."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from twodeck.puzzles.lists import Puzzle
from twodeck.puzzles.natural_moves import gist, natural_moves
from twodeck.rules.finish import finishing_moves
from twodeck.rules.moves import Move
from twodeck.rules.position import Position
from twodeck.rules.safe_moves import after_safe_moves, safe_move
from twodeck.solver import Verdict


class Judgement(NamedTuple):
    """A lost try was winnable after `back_to` moves, and was proved lost after `lost_by`."""

    verdict: Verdict
    back_to: int = 0
    lost_by: int = 0
    reason: str | None = None


def judge(
    puzzle: Puzzle,
    moves: Sequence[Move],
    search: Callable[[Position], Verdict] = lambda _: "unknown",
) -> Judgement:
    """With no `search`, it goes only by what was proved when the puzzle was made."""
    start = puzzle.start
    positions = list(accumulate(moves, Position.play, initial=start))
    natural = {gist(start, move) for move in natural_moves(start)}
    if moves and gist(start, moves[0]) in natural:
        return Judgement("unwinnable", 0, 1)

    def verdict_after(made: int) -> Verdict:
        position = positions[made]
        return "winnable" if _is_known_win(puzzle, position) else search(position)

    if (verdict := verdict_after(len(moves))) != "unwinnable":
        return Judgement(verdict)
    back_to, lost_by = len(moves) - 1, len(moves)
    while (earlier := verdict_after(back_to)) != "winnable":
        if earlier == "unwinnable":
            lost_by = back_to
        back_to -= 1
    return Judgement("unwinnable", back_to, lost_by)


def known_move(puzzle: Puzzle, position: Position, plan: Sequence[Move] = ()) -> Move | None:
    """A move that wins, if the solution passes this way, or the `plan`, which is a whole win.

    Keeping to one win for as long as the player does is what stops hints from going in circles.
    """
    if finish := finishing_moves(position):
        return finish[0]
    if after_safe_moves(position) in puzzle.winning_moves:
        return safe_move(position) or puzzle.winning_moves[position]
    planned, reached = {}, puzzle.start
    for move in plan:
        planned[reached] = move
        reached = reached.play(move)
    return planned.get(position) if reached.foundations.full else None


def _is_known_win(puzzle: Puzzle, position: Position) -> bool:
    return (
        after_safe_moves(position) in puzzle.winning_moves or finishing_moves(position) is not None
    )
