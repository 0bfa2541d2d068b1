"""A try at finding better than a slip. Nothing is stored: each request brings the try."""

from twodeck.app import jobs
from twodeck.app.actions import MoveCard, TurnStock
from twodeck.app.coaching import HINT, poll
from twodeck.app.messages import Body, Json, Moves, Whole
from twodeck.app.reviewing import reviewable
from twodeck.app.services import Job, Services
from twodeck.app.view import arrow, moves_made, options, scene, scenes_between
from twodeck.coach.retries import Mark
from twodeck.coach.slips import Line
from twodeck.coach.steps import steps_of
from twodeck.play.attempt import Attempt, line_text
from twodeck.play.clicks import cautious_moves
from twodeck.play.tries import try_from
from twodeck.rules.errors import InputError
from twodeck.rules.moves import Move
from twodeck.rules.position import Position
from twodeck.rules.view import unseen_cards
from twodeck.solver.reserve import reserve_block

_WORDS: dict[Mark, str] = {
    "good": "Yes, that is as good as the coach's play.",
    "unfinished": "Good so far. Do not draw yet: there is more to gain.",
    "worse": "No, there is better than that.",
    "unknown": "The solver cannot tell whether that still wins.",
}


class AboutRetry(Body):
    """`move` is the slip's number, and `plan` and `played` are its lines."""

    attempt: Whole
    move: Whole
    plan: Moves
    played: Moves
    line: Moves

    def so_far(self, services: Services) -> Attempt:
        game = reviewable(services, self.attempt)
        if not 1 <= self.move <= game.cursor:
            raise InputError("This game has changed since its review. Review it again.")
        return try_from(game.position_at(self.move - 1), self.line)


class Retry(AboutRetry):
    action: MoveCard | TurnStock


def play(services: Services, body: Retry) -> Json:
    before = body.so_far(services)
    try:
        if _is_over(before):
            raise InputError("That is the end of this turn. Play on from here to go further.")
        with services.tables.database.transaction() as sql:
            after = body.action.apply(before, sql)
    except InputError as refusal:
        return {"refusal": str(refusal)}
    position = after.position
    planned = {
        step.before: step.move for step in steps_of(after.start, _line(after.start, body.plan))
    }
    onward = None if _is_over(after) else planned.get(position)
    return {
        "line": line_text(after.line),
        "via": scenes_between(before, after),
        "scene": scene(position),
        "options": options(position, cautious_moves),
        "said": moves_made(before, after),
        "onward": onward and arrow(position, onward),
    }


def mark(services: Services, body: AboutRetry) -> Json:
    tried = body.so_far(services)
    start, line = tried.start, tried.record.moves
    plan, played = _line(start, body.plan), _line(start, body.played)
    if not (line and plan and played):
        raise InputError("There is no move to judge.")

    def worded(found: Mark) -> Json:
        if found == "worse" and line[0] == played[0]:
            return {"mark": found, "said": "That is the move that you made in the game."}
        block = reserve_block(tried.position)
        return {"mark": found, "said": f"No. {block.reason}" if block else _WORDS[found]}

    job = Job(jobs.retry_mark, (start, plan, played, line))
    return poll(services, job, body.attempt, HINT, worded)


def _is_over(tried: Attempt) -> bool:
    return unseen_cards(tried.position) < unseen_cards(tried.start)


def _line(start: Position, text: str) -> Line:
    """It raises unless the moves are legal."""
    return tuple(step.move for step in steps_of(start, [*map(Move.parse, text.split())]))
