"""The streak of days on which the player has won the day's deal or solved its puzzle."""

from collections.abc import Collection, Iterable
from datetime import date, timedelta

from twodeck.play.standing import counts_as_played, counts_as_won
from twodeck.puzzles.lists import daily_puzzle
from twodeck.record.statistics import Summary

_DAY = timedelta(days=1)


def days_won(daily_games: Iterable[Summary]) -> set[date]:
    """Those whose deal was begun on the day, and won by the end of the next."""
    return {
        day
        for each in daily_games
        if each.day
        and counts_as_played(each)
        and counts_as_won(each)
        and each.began_at[:10] <= each.day
        and each.ended_at[:10] <= _last_day_for(day := date.fromisoformat(each.day))
    }


def day_of_puzzle(number: int, begun_on: date | None, today: date) -> date:
    """The day that a puzzle counts for. A day's own puzzle may be finished on the next."""
    if begun_on and today - begun_on == _DAY and daily_puzzle(begun_on) == number:
        return begun_on
    return today


def _last_day_for(day: date) -> str:
    return (min(day, date.max - _DAY) + _DAY).isoformat()


def streak(days: Collection[date], today: date) -> int:
    """Today does not break it until it is over."""
    return _days_up_to(today if today in days else today - _DAY, days)


def best_streak(days: Collection[date]) -> int:
    return max((_days_up_to(day, days) for day in days if day + _DAY not in days), default=0)


def _days_up_to(day: date, days: Collection[date]) -> int:
    length = 0
    while day - length * _DAY in days:
        length += 1
    return length
