"""A user's strategy as a survey's player. It gets a `View`, and each of its moves is checked."""

import sysconfig
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from traceback import extract_tb
from typing import Any

from twodeck.rules.errors import InputError
from twodeck.rules.moves import Move
from twodeck.rules.position import Position
from twodeck.rules.record import Record
from twodeck.rules.view import View, view_after
from twodeck.surveys.players import Outcome, play_game

Strategy = Callable[[View], Move | str | None]

_NOT_THE_USERS = (str(Path(__file__).parents[1]), sysconfig.get_path("stdlib"), "<frozen")


class PlayerError(InputError):
    """A strategy raised an error or gave a bad move. `record` is its game up to there."""

    def __init__(self, message: str, record: Record | None = None) -> None:
        super().__init__(message)
        self.record = record


@dataclass(frozen=True)
class OwnPlayer:
    name: str
    load: Callable[[], Strategy]
    code: str | None  # its fingerprint, or None if it was only read from a file

    @property
    def measure(self) -> str:
        return f"won by {self.name}"

    def warm_up(self, on_compile: Callable[[], None]) -> None:
        self.strategy()

    def strategy(self) -> Strategy:
        try:
            return self.load()
        except (Exception, SystemExit) as error:
            raise PlayerError(f"{self.name} cannot be loaded: {_cause(error)}") from error

    def play(self, start: Position, cancel: Callable[[], bool]) -> dict[str, object]:
        return {"code": self.code, **play_game(start, _game(self.strategy(), start), cancel)}

    def outcome(self, line: Mapping[str, Any]) -> Outcome:
        return "won" if line["won"] else "lost"


def _game(strategy: Strategy, start: Position) -> Iterator[tuple[Move, Position]]:
    record, view = Record(start), View.of(start)
    while record.position.status == "playing" and (move := _chosen(strategy, view, record)):
        record = record.play(move)
        view = view_after(view, record.position)
        yield move, record.position


def _chosen(strategy: Strategy, view: View, record: Record) -> Move | None:
    try:
        answer: object = strategy(view)
    except (Exception, SystemExit) as error:
        raise PlayerError(f"it raised {_cause(error)}", record) from error
    if answer is None:
        return None
    if not isinstance(answer, Move | str):
        raise PlayerError(f"it gave a {type(answer).__name__}, and not a move or None", record)
    try:
        # By its text, since that is what the survey keeps.
        move = Move.parse(str(answer))
    except InputError as error:
        raise PlayerError(str(error), record) from None
    if objection := record.position.objection(move):
        raise PlayerError(f"{move} is illegal. {objection}", record)
    return move


def _cause(error: BaseException) -> str:
    """The error, and the last line of the strategy's own file that it passed through."""
    said = f"{type(error).__name__}: {error}".removesuffix(": ")
    frames = [
        f for f in extract_tb(error.__traceback__) if not f.filename.startswith(_NOT_THE_USERS)
    ]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    return f"{said} ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else said
