"""The work that the table gives to the background process."""

from twodeck import solver
from twodeck.coach import hints
from twodeck.coach.review import Review, review
from twodeck.coach.worker_process import Watch
from twodeck.deals import grading
from twodeck.deals.catalogue import Level
from twodeck.rules.house_rules import HouseRules
from twodeck.rules.position import Position
from twodeck.rules.record import Record

VERDICT_SECONDS = 5


def hint(watch: Watch, record: Record) -> hints.Hint:
    return hints.hint(record)


def verdict(watch: Watch, position: Position) -> solver.Solution:
    return solver.solve(position, seconds=VERDICT_SECONDS, cancel=watch.cancelled)


def game_review(watch: Watch, record: Record) -> Review:
    return review(record, cancel=watch.cancelled, progress=watch.progress)


def winnable_deal(watch: Watch, rules: HouseRules, level: Level, search: str) -> int | None:
    """`search` names this search, so that the next one does not get a remembered answer."""
    return grading.find_deal(rules, level, watch.cancelled)
