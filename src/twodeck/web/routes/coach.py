"""Help. Each route answers quickly with how its job stands, and the page asks until it is done."""

from collections.abc import Callable, Hashable
from typing import Annotated, Any

from fastapi import APIRouter
from fastapi.responses import JSONResponse
from pydantic import Field

from twodeck.coach import worker_jobs
from twodeck.coach.hints import Hint
from twodeck.coach.review import Review
from twodeck.coach.worker import Worker
from twodeck.coach.worker_process import Job
from twodeck.deals.catalogue import Level, has_catalogue
from twodeck.play.narration import describe, explain_review
from twodeck.play.tables import Table, Tables
from twodeck.rules.house_rules import Game
from twodeck.rules.record import Record
from twodeck.solver import Solution
from twodeck.web.actions import Body, Whole, house_rules
from twodeck.web.films import film
from twodeck.web.view import Json, arrow

# Who waits for whom: the always-on verdict for everything, and everything for a hint.
_VERDICT, _LONG_JOB, _HINT = range(3)


class AboutTable(Body):
    game: Game
    revision: Whole


class AboutAttempt(Body):
    attempt: Whole


class DealSearch(Body):
    game: Game
    rules: dict[str, str]
    level: Level
    search: Annotated[str, Field(max_length=64)]


def coach_routes(tables: Tables, worker: Worker) -> APIRouter:
    routes = APIRouter(prefix="/coach")

    def poll(
        job: Job, topic: Hashable, urgency: int, answer: Callable[[Any], Json]
    ) -> JSONResponse:
        state, progress, found = worker.ask(job, topic=(job.work, topic), urgency=urgency)
        done = answer(found) if state == "done" else None
        return JSONResponse({"state": state, "progress": progress, "answer": done})

    def help_with(
        asked: AboutTable, kind: str, urgency: int, answer: Callable[[Table, Any], Json]
    ) -> JSONResponse:
        table = tables.table(asked.game)
        if table.revision != asked.revision:
            return JSONResponse({"state": "stale"})
        table.attempt.check_may_be_helped()
        if kind == "hint":
            job = Job(worker_jobs.hint, (table.attempt.record,))
        else:
            job = Job(worker_jobs.verdict, (table.attempt.position,))

        def noted(found: object) -> Json:
            tables.note_help(table.attempt_id, kind)
            return answer(table, found)

        return poll(job, asked.game, urgency, noted)

    @routes.post("/wake", status_code=204)
    def wake() -> None:
        worker.wake()

    @routes.post("/hint")
    def hint(asked: AboutTable) -> JSONResponse:
        return help_with(asked, "hint", _HINT, _hint)

    @routes.post("/verdict")
    def verdict(asked: AboutTable) -> JSONResponse:
        return help_with(asked, "verdict", _VERDICT, _verdict)

    @routes.post("/win")
    def win(asked: AboutTable) -> JSONResponse:
        return help_with(asked, "solver", _VERDICT, _win)

    @routes.post("/review")
    def review(asked: AboutAttempt) -> JSONResponse:
        attempt = tables.attempt(asked.attempt)
        attempt.check_may_be_helped()
        record = attempt.record

        def answer(found: Review) -> Json:
            tables.note_help(asked.attempt, "verdict")
            before = attempt.position_at(found.last_winnable or 0)
            return {
                "lastWinnable": found.last_winnable,
                "firstLost": found.first_lost,
                "said": explain_review(record, found),
                "losing": found.better and arrow(before, record.moves[found.last_winnable or 0]),
                "better": found.better and arrow(before, found.better),
            }

        return poll(Job(worker_jobs.game_review, (record,)), asked.attempt, _LONG_JOB, answer)

    @routes.post("/deal")
    def deal(asked: DealSearch) -> JSONResponse:
        rules = house_rules(asked.game, asked.rules)
        if has_catalogue(rules):
            return JSONResponse({"state": "done", "answer": {"deal": None}})
        job = Job(worker_jobs.winnable_deal, (rules, asked.level, asked.search))
        return poll(job, asked.search, _LONG_JOB, lambda number: {"deal": str(number)})

    return routes


def _hint(table: Table, hint: Hint) -> Json:
    if not hint.move:
        return {"arrow": None, "said": hint.reason}
    position = table.attempt.position
    move = describe(position, hint.move)
    return {
        "arrow": arrow(position, hint.move),
        "said": f"{move[0].upper()}{move[1:]}: {hint.reason}.",
    }


def _verdict(table: Table, solution: Solution) -> Json:
    return {"verdict": solution.verdict, "said": solution.reason}


def _win(table: Table, solution: Solution) -> Json:
    return {"film": film(Record(table.attempt.position, solution.moves))}
