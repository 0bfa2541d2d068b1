"""The review of a kept game: its graph, its slips and its proofs."""

from typing import Annotated

from msgspec import Meta

from twodeck.app import jobs
from twodeck.app.coaching import LONG_JOB, AboutAttempt, poll
from twodeck.app.messages import Json
from twodeck.app.services import Job, Services
from twodeck.app.view import arrow, card_id, options
from twodeck.coach.assessment import Assessment
from twodeck.coach.slip_reasons import Reason
from twodeck.coach.slips import Slip
from twodeck.coach.verdicts import Verdicts
from twodeck.play import review_texts as texts
from twodeck.play.attempt import Attempt
from twodeck.play.clicks import cautious_moves
from twodeck.rules.position import Position
from twodeck.store.slip_counts import note_slips

_MOST_SLIPS_SHOWN = 4


class AboutGraph(AboutAttempt):
    every: Annotated[int, Meta(ge=1, le=1024)]  # positions: a rough graph comes sooner


def graph(services: Services, body: AboutGraph) -> Json:
    def worded(chances: list[float | None]) -> Json:
        services.tables.note_help(body.attempt, "review")
        return {"chances": chances}

    record = reviewable(services, body.attempt).record
    job = Job(jobs.graph, (record, body.every))
    return poll(services, job, body.attempt, LONG_JOB, worded)


def slips(services: Services, body: AboutAttempt) -> Json:
    attempt = reviewable(services, body.attempt)
    record = attempt.record

    def worded(found: Assessment) -> Json:
        services.tables.note_help(body.attempt, "review")
        with services.tables.database.transaction() as sql:
            note_slips(sql, body.attempt, len(found.slips))
        shown = sorted(found.slips[:_MOST_SLIPS_SHOWN], key=lambda each: each[0].move)
        return {
            "account": texts.account(record, found, _MOST_SLIPS_SHOWN),
            "isWon": attempt.ending == "won",
            "slips": [_slip(attempt.position_at(slip.move - 1), slip, why) for slip, why in shown],
            "luck": [
                {**luck._asdict(), "said": texts.tell_luck(record, luck)} for luck in found.luck
            ],
        }

    return poll(services, Job(jobs.assessment, (record,)), body.attempt, LONG_JOB, worded)


def proofs(services: Services, body: AboutAttempt) -> Json:
    attempt = reviewable(services, body.attempt)
    record = attempt.record

    def worded(found: Verdicts) -> Json:
        services.tables.note_help(body.attempt, "verdict")
        before = attempt.position_at(found.last_winnable or 0)
        return {
            "lastWinnable": found.last_winnable,
            "firstLost": found.first_lost,
            "said": texts.tell_verdicts(record, found),
            "losing": found.better and arrow(before, record.moves[found.last_winnable or 0]),
            "better": found.better and arrow(before, found.better),
        }

    return poll(services, Job(jobs.game_review, (record,)), body.attempt, LONG_JOB, worded)


def reviewable(services: Services, number: int) -> Attempt:
    attempt = services.tables.attempt(number)
    attempt.check_may_be_helped()
    return attempt


def _slip(before: Position, slip: Slip, reason: Reason) -> Json:
    return {
        "move": slip.move,
        "said": texts.tell_slip(before, slip),
        "why": texts.tell_better(before, slip, reason),
        "cards": [*map(card_id, reason.cards)],
        "arrow": arrow(before, slip.played[0]),
        "better": arrow(before, slip.better),
        "options": options(before, cautious_moves),
        "lines": {"plan": " ".join(map(str, slip.plan)), "played": " ".join(map(str, slip.played))},
    }
