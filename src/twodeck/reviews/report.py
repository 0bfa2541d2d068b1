"""A whole review, as the library and the command line give it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from twodeck.reviews import texts
from twodeck.reviews.assessment import Luck, assess
from twodeck.reviews.proofs import SECONDS, find_verdicts
from twodeck.rules.moves import Move
from twodeck.rules.position import Position
from twodeck.rules.record import Record, record_of
from twodeck.rules.view import masked


@dataclass(frozen=True)
class Slip:
    """A `move`, by its number from 1, that had a `cost` in chance, and the `better` one."""

    move: int
    better: Move
    plan: tuple[Move, ...]
    cost: float
    reason: str


@dataclass(frozen=True)
class Review:
    """What a game's player could have seen, and what the solver proves. It prints as text."""

    chances: tuple[float, ...]
    slips: tuple[Slip, ...]
    luck: tuple[Luck, ...]
    account: str
    losing_move: int | None
    better: Move | None
    last_winnable: int | None
    first_lost: int | None
    hint_avoids: bool | None
    reason: str
    _text: str = field(repr=False)

    def __str__(self) -> str:
        return self._text


def review(game: Record | Position, *, seconds: float = SECONDS) -> Review:
    """The chances and slips of a game, and the move that lost it if `seconds` can prove one."""
    return reviewed(record_of(game), seconds, lambda _: None)


def reviewed(record: Record, seconds: float, progress: Callable[[float], None]) -> Review:
    """`progress` is told the share done."""
    is_known = record.start.stock_order == "known"
    played = record if is_known else Record(masked(record.start), record.moves)
    judged = assess(played, lambda share: progress(share / 2))
    proved = find_verdicts(
        record, seconds=seconds, progress=lambda share: progress(0.5 + share / 2)
    )
    account = texts.account(record, judged)
    slips, lines = [], [account]
    for slip, reason in judged.slips:
        before = texts.before_move(record, slip.move)
        better = texts.tell_better(before, slip, reason)
        slips.append(Slip(slip.move, slip.better, slip.plan, slip.cost, better))
        lines += [texts.tell_slip(before, slip), f"  {better}"]
    lines += ["With every card known:", *(f"  {s}" for s in texts.tell_verdicts(record, proved))]
    return Review(
        chances=judged.chances,
        slips=tuple(slips),
        luck=judged.luck,
        account=account,
        losing_move=proved.losing_move,
        better=proved.better,
        last_winnable=proved.last_winnable,
        first_lost=proved.first_lost,
        hint_avoids=proved.hint_avoids,
        reason=proved.reason,
        _text="\n".join(lines),
    )
