"""Help. Each route answers quickly with how its job stands, and the page asks until it is done."""

from collections.abc import Callable, Hashable
from typing import Annotated, Any

from msgspec import Meta

from twodeck.app import jobs
from twodeck.app.frames import playback
from twodeck.app.messages import Body, Json, Whole
from twodeck.app.services import Job, Services
from twodeck.app.view import arrow
from twodeck.coach.hints import Hint
from twodeck.coach.review import Review
from twodeck.deals.catalogue import Level, has_catalogue
from twodeck.play.attempt import Attempt
from twodeck.play.narration import describe, explain_review
from twodeck.rules.errors import InputError
from twodeck.rules.games import Game
from twodeck.rules.house_rules import HouseRules
from twodeck.rules.record import Record
from twodeck.solver import Solution

# Who waits for whom: the always-on verdict for everything, and everything for a hint.
_VERDICT, _LONG_JOB, _HINT = range(3)
# The first search for a verdict, and the longer ones that are offered when it is not sure.
_SECONDS = (5, 30, 180)


class AboutTable(Body):
    game: Game
    revision: Whole


class AboutVerdict(AboutTable):
    seconds: Annotated[int, Meta(ge=1, le=_SECONDS[-1])] = _SECONDS[0]

    def job(self, attempt: Attempt) -> Job:
        return Job(jobs.verdict, (attempt.position, self.seconds))


class AboutAttempt(Body):
    attempt: Whole


class DealSearch(Body):
    game: Game
    rules: dict[str, str]
    level: Level
    search: Annotated[str, Meta(max_length=64)]


def wake(services: Services) -> None:
    services.searcher.wake()


def hint(services: Services, body: AboutTable) -> Json:
    def job(attempt: Attempt) -> Job:
        return Job(jobs.hint, (attempt.record,), needs_solver=False)

    def worded(attempt: Attempt, found: Hint) -> Json:
        if not found.move:
            return {"arrow": None, "said": found.reason}
        move = describe(attempt.position, found.move)
        said = f"{move[0].upper()}{move[1:]}: {found.reason}."
        return {"arrow": arrow(attempt.position, found.move), "said": said}

    return _help(services, body, "hint", job, worded)


def verdict(services: Services, body: AboutVerdict) -> Json:
    def worded(attempt: Attempt, found: Solution) -> Json:
        answer: Json = {"verdict": found.verdict, "said": found.reason, "seconds": body.seconds}
        if found.verdict == "unknown":
            answer["said"] = (
                f"In {body.seconds} seconds the solver found no win and no proof of a loss."
            )
            answer["longer"] = next((each for each in _SECONDS if each > body.seconds), None)
        return answer

    return _help(services, body, "verdict", body.job, worded)


def win(services: Services, body: AboutVerdict) -> Json:
    def worded(attempt: Attempt, found: Solution) -> Json:
        if found.verdict != "winnable":
            raise InputError("The solver has no win to show from here.")
        return playback(Record(attempt.position, found.moves))

    return _help(services, body, "solver", body.job, worded)


def review(services: Services, body: AboutAttempt) -> Json:
    attempt = services.tables.attempt(body.attempt)
    attempt.check_may_be_helped()
    record = attempt.record

    def worded(found: Review) -> Json:
        services.tables.note_help(body.attempt, "verdict")
        before = attempt.position_at(found.last_winnable or 0)
        return {
            "lastWinnable": found.last_winnable,
            "firstLost": found.first_lost,
            "said": explain_review(record, found),
            "losing": found.better and arrow(before, record.moves[found.last_winnable or 0]),
            "better": found.better and arrow(before, found.better),
        }

    return _poll(services, Job(jobs.game_review, (record,)), body.attempt, _LONG_JOB, worded)


def find_deal(services: Services, body: DealSearch) -> Json:
    rules = HouseRules.parse(body.game, body.rules)
    if has_catalogue(rules):
        return {"state": "done", "answer": {"deal": None}}
    job = Job(jobs.winnable_deal, (rules, body.level, body.search))
    return _poll(services, job, body.search, _LONG_JOB, lambda number: {"deal": str(number)})


def _help(
    services: Services,
    asked: AboutTable,
    kind: str,
    job: Callable[[Attempt], Job],
    worded: Callable[[Attempt, Any], Json],
) -> Json:
    """Help with the position on a table, which goes on its record once it has been given."""
    table = services.tables.table(asked.game)
    if table.revision != asked.revision:
        return {"state": "stale"}
    table.attempt.check_may_be_helped()

    def noted(found: object) -> Json:
        answer = worded(table.attempt, found)
        services.tables.note_help(table.attempt_id, kind)
        return answer

    urgency = _HINT if kind == "hint" else _VERDICT
    return _poll(services, job(table.attempt), asked.game, urgency, noted)


def _poll(
    services: Services, job: Job, topic: Hashable, urgency: int, worded: Callable[[Any], Json]
) -> Json:
    state, progress, found = services.searcher.ask(job, topic=(job.work, topic), urgency=urgency)
    answer = worded(found) if state == "done" else None
    return {"state": state, "progress": progress, "answer": answer}
