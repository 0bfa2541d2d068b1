"""Help. Each route answers quickly with how its job stands, and the page asks until it is done."""

from collections.abc import Callable, Hashable, Sequence
from typing import Annotated, Any

from msgspec import Meta

from twodeck.app import jobs
from twodeck.app.frames import playback
from twodeck.app.messages import Body, Json, Now, Whole
from twodeck.app.services import Job, Services
from twodeck.app.view import arrow
from twodeck.coach.hints import Hint
from twodeck.coach.steps import steps_of
from twodeck.deals.catalogue import Level, has_catalogue
from twodeck.play.attempt import Attempt
from twodeck.play.narration import advise, describe
from twodeck.rules.errors import InputError
from twodeck.rules.games import Game
from twodeck.rules.house_rules import HouseRules
from twodeck.rules.moves import Move
from twodeck.rules.position import Position
from twodeck.rules.record import Record
from twodeck.solver import Solution
from twodeck.store.tables import Table

# Who waits for whom: the always-on verdict for everything, and everything for a hint.
_VERDICT, LONG_JOB, HINT = range(3)
# The first search for a verdict, and the longer ones that are offered when it is not sure.
_SECONDS = (5, 30, 180)


class AboutTable(Body):
    game: Game
    revision: Whole


class AboutVerdict(AboutTable):
    seconds: Annotated[int, Meta(ge=1, le=_SECONDS[-1])] = _SECONDS[0]

    def job(self, attempt: Attempt) -> Job:
        return Job(jobs.verdict, (attempt.position, self.seconds))


class AboutWin(AboutVerdict, kw_only=True):
    now: Now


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

    def worded(table: Table, found: Hint) -> Json:
        if not found.move:
            return {"arrow": None, "said": found.reason}
        position = table.attempt.position
        return {
            "arrow": arrow(position, found.move),
            "said": advise(position, found.move, found.reason),
            "plan": _plan_in_words(position, found.plan),
        }

    return _help(services, body, "hint", job, worded)


def verdict(services: Services, body: AboutVerdict) -> Json:
    def worded(table: Table, found: Solution) -> Json:
        answer: Json = {"verdict": found.verdict, "said": found.reason, "seconds": body.seconds}
        if found.verdict == "unknown":
            answer["said"] = (
                f"In {body.seconds} seconds the solver found no win and no proof of a loss."
            )
            answer["longer"] = next((each for each in _SECONDS if each > body.seconds), None)
        return answer

    return _help(services, body, "verdict", body.job, worded)


def win(services: Services, body: AboutWin) -> Json:
    def worded(table: Table, found: Solution) -> Json:
        if found.verdict != "winnable":
            raise InputError("The solver has no win to show from here.")
        services.tables.note_watched(table.attempt_id, body.now)
        return playback(Record(table.attempt.position, found.moves))

    return _help(services, body, "solver", body.job, worded)


def find_deal(services: Services, body: DealSearch) -> Json:
    rules = HouseRules.parse(body.game, body.rules)
    if has_catalogue(rules):
        return {"state": "done", "answer": {"deal": None}}
    job = Job(jobs.winnable_deal, (rules, body.level, body.search))
    return poll(services, job, body.search, LONG_JOB, lambda number: {"deal": str(number)})


def _plan_in_words(position: Position, plan: Sequence[Move]) -> list[str]:
    """As far as the next card, though with every card seen a plan goes on to the end."""
    steps = steps_of(position, plan)
    turned = (
        n for n, step in enumerate(steps, 1) if len(step.after.stock) != len(step.before.stock)
    )
    return [describe(step.before, step.move) for step in steps[: next(turned, None)]]


def _help(
    services: Services,
    asked: AboutTable,
    kind: str,
    job: Callable[[Attempt], Job],
    worded: Callable[[Table, Any], Json],
) -> Json:
    """Help with the position on a table, which goes on its record once it has been given."""
    table = services.tables.table(asked.game)
    if table.revision != asked.revision:
        return {"state": "stale"}
    table.attempt.check_may_be_helped()

    def noted(found: object) -> Json:
        answer = worded(table, found)
        services.tables.note_help(table.attempt_id, kind)
        return answer

    urgency = HINT if kind == "hint" else _VERDICT
    return poll(services, job(table.attempt), asked.game, urgency, noted)


def poll(
    services: Services, job: Job, topic: Hashable, urgency: int, worded: Callable[[Any], Json]
) -> Json:
    state, progress, found = services.searcher.ask(job, topic=(job.work, topic), urgency=urgency)
    answer = worded(found) if state == "done" else None
    return {"state": state, "progress": progress, "answer": answer}
