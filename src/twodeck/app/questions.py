"""What the player is asked before an action that is allowed, but is not easily taken back."""

from twodeck.app.actions import Action, MoveCard
from twodeck.app.messages import Reply
from twodeck.play.attempt import Attempt
from twodeck.rules.cards import rank_above
from twodeck.store.tables import Changed, Replacement
from twodeck.words import questions
from twodeck.words.findings import Finding
from twodeck.words.names import rank_name


class Question(Reply):
    title: Finding
    text: Finding
    yes: Finding
    no: Finding


def question_about(action: Action, before: Attempt, after: Changed) -> Question | None:
    if isinstance(after, Replacement):
        return _about_leaving(before, after.attempt)
    if isinstance(action, MoveCard) and isinstance(after, Attempt):
        return _about_the_base(before, after)
    return None


def cost_of_leaving(attempt: Attempt) -> Finding | None:
    """What the player loses by starting another game, if anything."""
    if not attempt.in_progress or attempt.can_finish:
        return None
    return questions.EndsAsNotWon(attempt.start.rules.name, attempt.cursor)


def _about_leaving(before: Attempt, after: Attempt) -> Question | None:
    if not (cost := cost_of_leaving(before)):
        return None
    if after.start == before.start and not after.cursor:
        return Question(questions.RESTART_DEAL, cost, questions.RESTART, questions.KEEP_PLAYING)
    return Question(_play_it(after), cost, questions.PLAY_IT, questions.KEEP_PLAYING)


def _play_it(attempt: Attempt) -> Finding:
    deal, move = attempt.deal, attempt.cursor
    if attempt.day:
        return questions.PlayDailyDealFrom(move) if move else questions.PLAY_DAILY_DEAL
    if deal:
        return questions.PlayDealFrom(deal, move) if move else questions.PlayDeal(deal)
    return questions.PlayFileFrom(move) if move else questions.PLAY_FILE


def _about_the_base(before: Attempt, after: Attempt) -> Question | None:
    base = after.position.foundations.base
    if before.position.foundations.base or not base:
        return None
    first, last = rank_name(base), rank_name(rank_above(base, -1))
    text = questions.FoundationsWillRun(first, last)
    return Question(
        questions.MakeBaseRank(first), text, questions.ChooseRank(first), questions.NOT_YET
    )
