"""What the end of a game tells: the cards home, the par and the player's bests."""

from twodeck.app import jobs
from twodeck.app.coaching import LONG_JOB, AboutAttempt, poll
from twodeck.app.messages import Json, Whole
from twodeck.app.services import Job, Services
from twodeck.record.bests import bests
from twodeck.rules.cards import DECK
from twodeck.store.history import games_begun


def result(services: Services, attempt: Whole) -> Json:
    position = services.tables.attempt(attempt).position
    with services.tables.database.transaction() as sql:
        found = bests(position.game, games_begun(sql, position.game), attempt)
    return {
        "home": position.foundations.home,
        "cards": 2 * len(DECK),
        "bests": found and found._asdict(),
    }


def par(services: Services, body: AboutAttempt) -> Json:
    attempt = services.tables.attempt(body.attempt)
    attempt.check_may_be_helped()
    job = Job(jobs.par, (attempt.start,))
    return poll(services, job, body.attempt, LONG_JOB, lambda moves: {"par": moves})
