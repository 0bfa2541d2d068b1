"""What a puzzle needs of the solver, once the player has left the solution that it ships with."""

from twodeck.app import jobs
from twodeck.app.coaching import HINT, poll
from twodeck.app.messages import Body, Json, Moves, Whole
from twodeck.app.puzzles import worded
from twodeck.app.services import Job, Services
from twodeck.app.view import arrow
from twodeck.deals.puzzles import puzzle
from twodeck.play.attempt import Attempt
from twodeck.play.narration import describe
from twodeck.play.puzzle_judging import Judgement, known_move
from twodeck.play.tries import try_from
from twodeck.rules.games import Game
from twodeck.rules.moves import Move
from twodeck.solver import Solution
from twodeck.store.puzzles import note_aid


class AboutTry(Body):
    game: Game
    number: Whole
    line: Moves
    cursor: Whole

    def attempt(self) -> Attempt:
        return try_from(puzzle(self.game, self.number).start, self.line, self.cursor)

    def note(self, services: Services, **aids: bool) -> None:
        with services.tables.database.transaction() as sql:
            note_aid(sql, self.game, self.number, **aids)


class AboutHint(AboutTry):
    plan: Moves = ""  # as the last hint gave it


def check(services: Services, body: AboutTry) -> Json:
    attempt = body.attempt()

    def noted(found: Judgement) -> Json:
        if found.verdict == "unwinnable":
            body.note(services, corrected=True)
        return worded(attempt, found)

    job = Job(jobs.puzzle_judgement, (body.game, body.number, attempt.record.moves))
    return poll(services, job, (body.game, body.number), HINT, noted)


def hint(services: Services, body: AboutHint) -> Json:
    attempt = body.attempt()
    position = attempt.position

    def shown(move: Move, plan: str) -> Json:
        body.note(services, hinted=True)
        said = f"{describe(position, move)} keeps the win."
        return {"arrow": arrow(position, move), "said": said, "plan": plan}

    def searched(found: Solution) -> Json:
        if found.moves:
            return shown(found.moves[0], " ".join(map(str, attempt.record.moves + found.moves)))
        return {"arrow": None, "said": found.reason, "plan": body.plan}

    plan = [*map(Move.parse, body.plan.split())]
    if move := known_move(puzzle(body.game, body.number), position, plan):
        return {"state": "done", "answer": shown(move, body.plan)}
    job = Job(jobs.puzzle_win, (position,))
    return poll(services, job, (body.game, body.number), HINT, searched)
