"""Whether a try at a puzzle can still be won and, if it cannot, which move lost it."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from twodeck.puzzles.lists import Puzzle
from twodeck.puzzles.natural_moves import gist, natural_moves
from twodeck.rules.finish import finishing_moves
from twodeck.rules.moves import Move
from twodeck.rules.position import Position
from twodeck.rules.record import Record
from twodeck.rules.safe_moves import after_safe_moves, safe_move
from twodeck.solver import Verdict
from twodeck.solver.losing_move import LosingMoveFinder
from twodeck.words.findings import Finding


class Judgement(NamedTuple):
    """A lost try was winnable after `back_to` moves, and was proved lost after `lost_by`."""

    verdict: Verdict
    back_to: int = 0
    lost_by: int = 0
    stuck_card: Finding | None = None


def judge(
    puzzle: Puzzle, moves: Sequence[Move], search: Callable[[Position], Verdict] | None = None
) -> Judgement:
    """Judge a try. With no `search`, it goes only by what was proved when the puzzle was made."""
    start = puzzle.start
    natural = {gist(start, move) for move in natural_moves(start)}

    @cache
    def verdict_of(position: Position) -> Verdict:
        if _is_known_win(puzzle, position):
            return "winnable"
        return search(position) if search else "unknown"

    if moves and gist(start, moves[0]) in natural:
        back_to, lost_by = 0, 1
    elif (verdict := verdict_of(Record(start, tuple(moves)).position)) != "unwinnable":
        return Judgement(verdict)
    else:
        finder = LosingMoveFinder(start, moves)
        # A try is judged after each move, so it is most often the last one that lost.
        finder.narrow(verdict_of, from_the_end=2)
        back_to, lost_by = finder.last_winnable or 0, finder.first_lost or len(moves)
    if not search:
        return Judgement("unwinnable", back_to, lost_by)
    from twodeck.solver.dead_ends import stuck_card

    lost = Record(start, tuple(moves[:lost_by])).position
    return Judgement("unwinnable", back_to, lost_by, stuck_card(lost))


def known_move(puzzle: Puzzle, position: Position, win: Sequence[Move] = ()) -> Move | None:
    """A move that wins, if the solution passes this way, or another `win` from the start does.

    Keeping to one win for as long as the player does is what stops hints from going in circles.
    """
    if finish := finishing_moves(position):
        return finish[0]
    if after_safe_moves(position) in puzzle.winning_moves:
        return safe_move(position) or puzzle.winning_moves[position]
    along_win, reached = {}, puzzle.start
    for move in win:
        along_win[reached] = move
        reached = reached.play(move)
    return along_win.get(position) if reached.foundations.full else None


def _is_known_win(puzzle: Puzzle, position: Position) -> bool:
    return (
        after_safe_moves(position) in puzzle.winning_moves or finishing_moves(position) is not None
    )
