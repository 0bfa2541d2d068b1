"""The work that the app gives to its searcher."""

from twodeck import solver
from twodeck.app.services import Control
from twodeck.coach import hints
from twodeck.coach.review import Review, review
from twodeck.deals import grading
from twodeck.deals.catalogue import Level
from twodeck.rules.house_rules import HouseRules
from twodeck.rules.position import Position
from twodeck.rules.record import Record


def hint(control: Control, record: Record) -> hints.Hint:
    return hints.hint(record)


def verdict(control: Control, position: Position, seconds: int) -> solver.Solution:
    return solver.solve(
        position, seconds=seconds, memory_mb=control.memory_mb, cancel=control.cancelled
    )


def game_review(control: Control, record: Record) -> Review:
    return review(
        record, memory_mb=control.memory_mb, cancel=control.cancelled, progress=control.progress
    )


def winnable_deal(control: Control, rules: HouseRules, level: Level, search: str) -> int | None:
    """`search` names this search, so that the next one does not get a remembered answer."""
    return grading.find_deal(rules, level, control.cancelled)
