"""The review of a kept game: its graph, its slips and its proofs, and tries at doing better."""

from typing import Annotated

from msgspec import Meta

from twodeck.app import jobs
from twodeck.app.actions import MoveCard, Redo, TurnStock, Undo
from twodeck.app.coaching import HINT, LONG_JOB, AboutAttempt, Polled, poll
from twodeck.app.messages import Body, Moves, Refused, Reply, Whole
from twodeck.app.services import Job, Services
from twodeck.app.view import (
    Arrow,
    Places,
    Scene,
    arrow,
    hopeless,
    moves_made,
    options,
    scene,
    scenes_between,
)
from twodeck.play.attempt import Attempt, line_text, try_from
from twodeck.play.clicks import cautious_moves
from twodeck.reviews.assessment import Assessment, about_luck, account
from twodeck.reviews.proofs import Verdicts
from twodeck.reviews.retries import Mark
from twodeck.reviews.slips import Slip
from twodeck.rules.errors import InputError
from twodeck.rules.moves import Move
from twodeck.rules.position import Position
from twodeck.rules.steps import steps_of
from twodeck.rules.view import unseen_cards
from twodeck.solver.reserve import reserve_block
from twodeck.store.history import note_slips
from twodeck.words import reviews as words
from twodeck.words.findings import Finding, sentences

_MOST_SLIPS_SHOWN = 4


class AboutGraph(AboutAttempt):
    every: Annotated[int, Meta(ge=1, le=1024)]  # positions: a rough graph comes sooner


class AboutRetry(Body):
    """`move` is the slip's number, and `plan` and `played` are its lines."""

    attempt: Whole
    move: Whole
    plan: Moves
    played: Moves
    line: Moves
    cursor: Whole | None = None  # or else at the line's end

    def so_far(self, services: Services) -> Attempt:
        game = _reviewable(services, self.attempt)
        if not 1 <= self.move <= game.cursor:
            raise InputError(words.GAME_HAS_CHANGED)
        return try_from(game.position_at(self.move - 1), self.line, self.cursor)


class Retry(AboutRetry, kw_only=True):
    action: MoveCard | TurnStock | Undo | Redo


class Graph(Reply):
    """A chance for each frame, or None where it is still to come."""

    chances: list[float | None]


class ShownSlip(Reply):
    """What the `move` of this number was, and `why` the `better` one is. Both lines go with a try.

    The `cards` are those of the reserve that the reason names.
    """

    move: int
    said: Finding
    why: Finding
    cards: list[str]
    arrow: Arrow
    better: Arrow
    options: dict[str, Places]
    plan: str
    played: str


class ShownLuck(Reply):
    move: int
    change: float
    said: Finding


class Account(Reply):
    account: Finding
    is_won: bool
    slips: list[ShownSlip]
    luck: list[ShownLuck]


class ShownProofs(Reply):
    last_winnable: int | None
    first_lost: int | None
    said: list[Finding]
    losing: Arrow | None
    better: Arrow | None


class Retried(Reply):
    """The try after a move. `onward` is the better play's next move, while the try keeps to it."""

    line: str
    cursor: int
    via: list[Scene]
    scene: Scene
    options: dict[str, Places]
    said: Finding
    onward: Arrow | None


class Marked(Reply):
    mark: Mark
    said: Finding


def graph(services: Services, body: AboutGraph) -> Polled[Graph]:
    def shown(chances: list[float | None]) -> Graph:
        services.tables.note_help(body.attempt, "review")
        return Graph(chances)

    record = _reviewable(services, body.attempt).record
    return poll(services, Job(jobs.graph, (record, body.every)), body.attempt, LONG_JOB, shown)


def slips(services: Services, body: AboutAttempt) -> Polled[Account]:
    attempt = _reviewable(services, body.attempt)
    record = attempt.record

    def shown(found: Assessment) -> Account:
        services.tables.note_help(body.attempt, "review")
        with services.tables.database.transaction() as sql:
            note_slips(sql, body.attempt, len(found.slips))
        worst = sorted(found.slips[:_MOST_SLIPS_SHOWN], key=lambda slip: slip.move)
        return Account(
            account=account(record, found, _MOST_SLIPS_SHOWN),
            is_won=attempt.ending == "won",
            slips=[_slip(attempt.position_at(slip.move - 1), slip) for slip in worst],
            luck=[ShownLuck(*luck, about_luck(record, luck)) for luck in found.luck],
        )

    return poll(services, Job(jobs.assessment, (record,)), body.attempt, LONG_JOB, shown)


def proofs(services: Services, body: AboutAttempt) -> Polled[ShownProofs]:
    attempt = _reviewable(services, body.attempt)
    record = attempt.record

    def shown(found: Verdicts) -> ShownProofs:
        services.tables.note_help(body.attempt, "verdict")
        before = attempt.position_at(found.last_winnable or 0)
        return ShownProofs(
            last_winnable=found.last_winnable,
            first_lost=found.first_lost,
            said=[*found.said],
            losing=arrow(before, record.moves[found.last_winnable or 0]) if found.better else None,
            better=arrow(before, found.better) if found.better else None,
        )

    return poll(services, Job(jobs.game_review, (record,)), body.attempt, LONG_JOB, shown)


def retry(services: Services, body: Retry) -> Retried | Refused:
    """Play a move of a try at a slip. Nothing is stored: each request brings the try."""
    before = body.so_far(services)
    try:
        if _is_over(before) and not isinstance(body.action, Undo):
            raise InputError(words.TURN_IS_OVER)
        with services.tables.database.transaction() as sql:
            after = body.action.apply(before, sql)
    except InputError as refusal:
        return Refused(refusal.finding)
    position = after.position
    planned = {
        step.before: step.move for step in steps_of(after.start, _line(after.start, body.plan))
    }
    onward = None if _is_over(after) else planned.get(position)
    return Retried(
        line=line_text(after.line),
        cursor=after.cursor,
        via=scenes_between(before, after),
        scene=scene(position),
        options=options(position, cautious_moves),
        said=moves_made(before, after),
        onward=arrow(position, onward) if onward else None,
    )


def mark(services: Services, body: AboutRetry) -> Polled[Marked]:
    tried = body.so_far(services)
    start, line = tried.start, tried.record.moves
    plan, played = _line(start, body.plan), _line(start, body.played)
    if not (line and plan and played):
        raise InputError(words.NOTHING_TO_JUDGE)

    def shown(found: Mark) -> Marked:
        if found == "worse" and line[0] == played[0]:
            return Marked(found, words.SAME_MOVE)
        if block := reserve_block(tried.position):
            return Marked(found, sentences(words.BLOCKS_THE_RESERVE, block.reason))
        return Marked(found, words.MARKS[found])

    job = Job(jobs.retry_mark, (start, plan, played, line))
    return poll(services, job, body.attempt, HINT, shown)


def _is_over(tried: Attempt) -> bool:
    return unseen_cards(tried.position) < unseen_cards(tried.start)


def _line(start: Position, text: str) -> tuple[Move, ...]:
    """Read moves from their text. It raises unless they are legal."""
    return tuple(step.move for step in steps_of(start, [*map(Move.parse, text.split())]))


def _reviewable(services: Services, number: int) -> Attempt:
    attempt = services.tables.attempt(number)
    attempt.check_may_be_helped()
    return attempt


def _slip(before: Position, slip: Slip) -> ShownSlip:
    blocked = hopeless(before.play(slip.played[0]))
    return ShownSlip(
        move=slip.move,
        said=slip.what,
        why=slip.why,
        cards=blocked.cards if blocked else [],
        arrow=arrow(before, slip.played[0]),
        better=arrow(before, slip.better),
        options=options(before, cautious_moves),
        plan=" ".join(map(str, slip.plan)),
        played=" ".join(map(str, slip.played)),
    )
