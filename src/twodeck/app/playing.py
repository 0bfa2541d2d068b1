"""Playing: looking at a table, acting on it, and the settings."""

from typing import Annotated

from msgspec import Meta, ValidationError

from twodeck.app.actions import Action, GoToBookmark, NewGame, TakeUp
from twodeck.app.messages import Body, Json, Now, Whole
from twodeck.app.questions import Question, question_about
from twodeck.app.services import Services
from twodeck.app.setups import games
from twodeck.app.view import moves_made, scenes_between, view
from twodeck.play.attempt import Attempt
from twodeck.play.dealing import as_of
from twodeck.play.settings import is_setting
from twodeck.rules.errors import InputError
from twodeck.rules.games import Game
from twodeck.store.files import Transaction
from twodeck.store.tables import Changed, Replacement, Request, StaleError, Table


class Act(Body):
    """A `careful` action that would cost the player something gets a question and is not done."""

    id: Annotated[str, Meta(pattern=r"^[0-9a-z-]{1,64}\Z")]
    revision: Whole
    action: Action
    now: Now
    clock: Whole = 0
    careful: bool = False

    def apply(self, attempt: Attempt, sql: Transaction) -> Changed:
        today = self.now.date()
        if isinstance(self.action, NewGame) and (self.action.day or today) > today:
            raise InputError("That day's deal is not out yet.")
        changed = self.action.apply(attempt, sql)
        if isinstance(changed, Replacement):
            changed = changed._replace(attempt=as_of(today, changed.attempt))
        elif isinstance(changed, Attempt) and changed.begun and not attempt.begun:
            # It may have been dealt yesterday, or by the command line.
            changed = as_of(today, changed)
        if self.careful and (question := question_about(self.action, attempt, changed)):
            raise _UnconfirmedError(question)
        return changed


class _UnconfirmedError(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class ClockReport(Body):
    game: Game
    revision: Whole
    clock: Whole


def start(services: Services) -> Json:
    reply = look(services, services.tables.settings().game)
    offer, services.offer = services.offer, None
    return {**reply, "games": games(), "offer": offer}


def look(services: Services, game: Game) -> Json:
    return _shown(services, services.tables.table(game))


def act(services: Services, game: Game, body: Act) -> Json:
    """A refusal is an ordinary part of play, so it is an answer and not an error."""
    request = Request(body.id, body.revision, body.clock, body.now)
    try:
        before, after = services.tables.change(game, request, body.apply)
    except InputError as refusal:
        return {**look(services, game), "refusal": str(refusal)}
    except StaleError:
        return {**look(services, game), "stale": True}
    except _UnconfirmedError as unconfirmed:
        return {**look(services, game), "question": unconfirmed.question._asdict()}
    reply = {**_shown(services, after), **_what_happened(before, after)}
    if isinstance(body.action, GoToBookmark | TakeUp) and before.attempt.line != after.attempt.line:
        reply["note"] = "The moves that you left are kept, under Statistics and history."
    return reply


def report_clock(services: Services, body: ClockReport) -> None:
    services.tables.advance_clock(body.game, body.revision, body.clock)


def settings(services: Services) -> Json:
    return {"settings": vars(services.tables.settings())}


def change_settings(services: Services, body: dict[str, str | bool]) -> None:
    if not all(is_setting(name, value) for name, value in body.items()):
        raise ValidationError("There is no such setting.")
    services.tables.settings(dict(body))


def _shown(services: Services, table: Table) -> Json:
    """With the settings, which another window or a restore may have changed."""
    return {"view": view(table), **settings(services)}


def _what_happened(before: Table, after: Table) -> Json:
    old, new = before.attempt, after.attempt
    if before.attempt_id == after.attempt_id:
        return {"via": scenes_between(old, new), "said": moves_made(old, new)}
    if old.in_progress and old.can_finish:
        return {"note": "Your last game was as good as won, so it has been finished for you."}
    return {}
