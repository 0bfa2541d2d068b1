"""One attempt at a deal: its start, its moves and an undo cursor."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, Self

from twodeck.deals.catalogue import Level
from twodeck.play.standing import Result
from twodeck.rules.errors import InputError
from twodeck.rules.finish import finishing_moves
from twodeck.rules.moves import Move
from twodeck.rules.position import Position
from twodeck.rules.record import LONGEST_GAME, Record
from twodeck.rules.safe_moves import safe_move
from twodeck.rules.steps import Step
from twodeck.rules.stuck import is_stuck
from twodeck.words import refusals

Ending = Literal["won", "lost", "stuck"]
# What follows an automatic move in a line's text.
AUTOMATIC = "*"


# The steps played from a game's start, in order.
Line = tuple[Step, ...]
# Each request replays the whole of a try, so it must be short.
LONGEST_TRY = 600


def line_of(position: Position, moves: Iterable[tuple[Move, bool]]) -> Line:
    """The steps that (move, automatic) pairs take from a position."""
    steps = []
    for move, automatic in moves:
        steps.append(Step(position, move, position := position.play(move), automatic))
    return tuple(steps)


def line_text(line: Line) -> str:
    return " ".join(f"{step.move}{AUTOMATIC * step.automatic}" for step in line)


def line_from(start: Position, text: str) -> Line:
    """The line that has this `line_text`. Its first move is the player's own: undo stops there."""
    moves = (
        (Move.parse(word.removesuffix(AUTOMATIC)), index > 0 and word.endswith(AUTOMATIC))
        for index, word in enumerate(text.split())
    )
    return line_of(start, moves)


def shared_steps(one: Line, other: Line) -> int:
    """For how many steps two lines from the same start agree."""
    for number, (mine, theirs) in enumerate(zip(one, other, strict=False)):
        if mine is not theirs and (mine.move, mine.automatic) != (theirs.move, theirs.automatic):
            return number
    return min(len(one), len(other))


@dataclass(frozen=True, kw_only=True)
class Attempt:
    """One go at a deal, with its moves, the help that it has had, and its result.

    It is immutable, so that a change which fails to be saved leaves nothing behind.
    A method that the player may not use just now raises InputError with the reason.
    """

    start: Position
    deal: int | None
    level: Level | None = None  # given only for a deal that is proved winnable
    day: str | None = None  # the date whose daily deal this is
    strict: bool = False
    line: Line = ()
    cursor: int = 0  # the steps from here on are undone
    given: int = 0  # how many moves were made for the player before it began
    handed_over: bool = False  # whether the solver made any after that
    bookmark: Line | None = None  # a whole line, since play may branch off before its end
    help: Mapping[str, int] = field(default_factory=dict)  # how often each kind was used
    begun: bool = False
    result: Result | None = None

    @classmethod
    def of(cls, record: Record) -> Self:
        line = line_of(record.start, ((move, False) for move in record.moves))
        return cls(
            start=record.start,
            deal=record.deal,
            line=line,
            cursor=len(line),
            given=len(line),
        )

    @property
    def position(self) -> Position:
        return self.position_at(self.cursor)

    def position_at(self, cursor: int) -> Position:
        return self.line[cursor - 1].after if cursor else self.start

    @property
    def record(self) -> Record:
        """The game as it stands, without the moves that are undone."""
        return Record(self.start, tuple(step.move for step in self.line[: self.cursor]), self.deal)

    @property
    def in_progress(self) -> bool:
        return self.begun and self.result is None

    @cached_property
    def ending(self) -> Ending | None:
        status = self.position.status
        if status != "playing":
            return status
        return "stuck" if is_stuck(self.position) else None

    @property
    def may_go_back(self) -> bool:
        return not self.strict and not self._is_over

    @property
    def _is_over(self) -> bool:
        # A file can bring a game that is won already, which is nobody's result.
        return self.result is not None or self.position.foundations.full

    def play(self, move: Move, *, auto_play: bool) -> Self:
        self._check_not_over()
        steps = [Step(self.position, move, self.position.play(move))]
        while auto_play and (safe := safe_move(last := steps[-1].after)):
            steps.append(Step(last, safe, last.play(safe), automatic=True))
        return self._extended(tuple(steps))

    @cached_property
    def can_finish(self) -> bool:
        return not self._is_over and bool(finishing_moves(self.position))

    def finish(self) -> Self:
        self._check_not_over()
        moves = finishing_moves(self.position)
        if not moves:
            raise InputError(refusals.CANNOT_FINISH)
        automatic = ((move, number > 0) for number, move in enumerate(moves))
        return self._extended(line_of(self.position, automatic))

    def abandoned(self) -> Self:
        """How a game in progress ends when the player leaves it."""
        return self.finish() if self.can_finish else replace(self, result="not won")

    def undo(self) -> Self:
        self._check_may_go_back()
        if not self.cursor:
            raise InputError(refusals.NOTHING_TO_UNDO)
        cursor = self.cursor - 1
        while self.line[cursor].automatic:
            cursor -= 1
        return replace(self.helped("undo"), cursor=cursor)

    def redo(self) -> Self:
        self._check_may_go_back()
        if self.cursor == len(self.line):
            raise InputError(refusals.NOTHING_TO_REDO)
        cursor = self.cursor + 1
        while cursor < len(self.line) and self.line[cursor].automatic:
            cursor += 1
        return replace(self, cursor=cursor)

    def set_bookmark(self) -> Self:
        self._check_may_go_back()
        return replace(self, bookmark=self.line[: self.cursor])

    def go_to_bookmark(self) -> Self:
        self._check_may_go_back()
        if self.bookmark is None:
            raise InputError(refusals.NO_BOOKMARK)
        cursor = len(self.bookmark)
        if shared_steps(self.line, self.bookmark) < cursor:
            return replace(self.helped("undo"), line=self.bookmark, cursor=cursor)
        return replace(self.helped("undo") if cursor < self.cursor else self, cursor=cursor)

    def go_back_to(self, cursor: int) -> Self:
        self._check_may_go_back()
        return replace(self.helped("undo"), cursor=cursor) if cursor < self.cursor else self

    def take_up(self, line: Line, cursor: int) -> Self:
        """Leave this line for another of the same game, at so many moves in."""
        self._check_may_go_back()
        after = replace(self.helped("undo"), line=line, cursor=min(cursor, len(line)))
        after._check_not_over()
        return after

    def take_over(self, moves: Sequence[Move]) -> Self:
        """Carry on from where the solver's moves lead."""
        self.check_may_be_helped()
        self._check_not_over()
        after = self._extended(line_of(self.position, ((move, False) for move in moves)))
        if self.begun:
            return replace(after.helped("solver"), handed_over=True)
        return replace(after.helped("solver"), given=after.cursor)

    def again(self, cursor: int = 0) -> Self:
        """A new attempt at this deal, from so many moves in."""
        line = self.line[:cursor]
        if line and line[-1].after.foundations.full:
            raise InputError(refusals.WON_BY_THEN)
        return replace(
            self,
            line=line,
            cursor=len(line),
            given=len(line),
            handed_over=False,
            bookmark=None,
            help={},
            begun=False,
            result=None,
        )

    @property
    def may_be_helped(self) -> bool:
        return not self.strict or bool(self.result)

    def check_may_be_helped(self) -> None:
        if not self.may_be_helped:
            raise InputError(refusals.STRICT_HAS_NO_HELP)

    def helped(self, kind: str) -> Self:
        return replace(self, help={**self.help, kind: self.help.get(kind, 0) + 1})

    def _extended(self, steps: Line) -> Self:
        line = self.line[: self.cursor] + steps
        if len(line) > LONGEST_GAME:
            raise InputError(refusals.GameTooLong(LONGEST_GAME))
        after = replace(self, line=line, cursor=len(line), begun=True)
        if after.ending == "won":
            return replace(after, result="won")
        return replace(after, result="not won") if after.ending and self.strict else after

    def _check_not_over(self) -> None:
        if self._is_over:
            raise InputError(refusals.GAME_IS_OVER)

    def _check_may_go_back(self) -> None:
        self._check_not_over()
        if self.strict:
            raise InputError(refusals.STRICT_HAS_NO_UNDO)


def try_from(start: Position, text: str, cursor: int | None = None) -> Attempt:
    """A try at a puzzle or a slip, from its `line_text`, with the moves from `cursor` on undone.

    A try is an attempt that the page holds as text, and is no part of the history.
    """
    words = text.split()
    cursor = len(words) if cursor is None else cursor
    if not 0 <= cursor <= len(words) <= LONGEST_TRY:
        raise InputError(refusals.NOT_THIS_TRY)
    return Attempt(start=start, deal=None, line=line_from(start, text), cursor=cursor)
