"""What the player is asked before an action that is allowed, but is not easily taken back."""

from twodeck.app.actions import Action, MoveCard
from twodeck.app.messages import Reply, Text
from twodeck.play.attempt import Attempt
from twodeck.rules.cards import rank_above, rank_name
from twodeck.rules.errors import counted
from twodeck.store.tables import Changed, Replacement


class Question(Reply):
    title: Text
    text: Text
    yes: Text
    no: Text


def question_about(action: Action, before: Attempt, after: Changed) -> Question | None:
    if isinstance(after, Replacement):
        return _about_leaving(before, after.attempt)
    if isinstance(action, MoveCard) and isinstance(after, Attempt):
        return _about_the_base(before, after)
    return None


def cost_of_leaving(attempt: Attempt) -> str | None:
    if not attempt.in_progress or attempt.can_finish:
        return None
    game, moves = attempt.start.rules.title, counted(attempt.cursor, "move")
    return f"Your game of {game}, {moves} in, will end as not won."


def _about_leaving(before: Attempt, after: Attempt) -> Question | None:
    if not (cost := cost_of_leaving(before)):
        return None
    if after.start == before.start and not after.cursor:
        return Question("Start this deal again?", cost, "Restart", "Keep playing")
    name = f"deal {after.deal}" if after.deal else "the game file"
    name = "the daily deal" if after.day else name
    place = f" from move {after.cursor}" if after.cursor else ""
    return Question(f"Play {name}{place}?", cost, "Play it", "Keep playing")


def _about_the_base(before: Attempt, after: Attempt) -> Question | None:
    base = after.position.foundations.base
    if before.position.foundations.base or not base:
        return None
    first, last = rank_name(base), rank_name(rank_above(base, -1))
    text = f"All eight foundations will run from the {first} up to the {last}, for the whole game."
    return Question(f"Make the {first} the base rank?", text, f"Choose the {first}", "Not yet")
