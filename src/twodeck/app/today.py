"""The day's deal and puzzle, and the streak of days."""

from datetime import date

from twodeck.app.messages import Json
from twodeck.app.services import Services
from twodeck.deals.puzzles import daily_puzzle, levels
from twodeck.record.days import best_streak, days_won, streak
from twodeck.record.statistics import daily_results
from twodeck.rules.errors import InputError
from twodeck.rules.games import GAMES, Game
from twodeck.store import puzzles
from twodeck.store.history import daily_games


def today(services: Services, game: Game, day: date) -> Json:
    """`day` is by the player's own calendar. Either game keeps the streak up."""
    if not date.min < day < date.max:
        raise InputError("That is not a day on which twodeck can be played.")
    number = daily_puzzle(day)
    with services.tables.database.transaction() as sql:
        deals = {each: daily_games(sql, each) for each in GAMES}
        solved = {each: puzzles.daily_puzzle_days(sql, each) for each in GAMES}
        is_begun = number in puzzles.begun_puzzles(sql, game)
    days = set[date]().union(*map(days_won, deals.values()), *solved.values())
    is_won = daily_results(deals[game]).get(day.isoformat())
    return {
        "deal": {"done": bool(is_won), "begun": is_won is not None},
        "puzzle": {
            "done": day in solved[game],
            "begun": is_begun,
            "number": number,
            "level": levels(game)[number],
        },
        "streak": streak(days, day),
        "bestStreak": best_streak(days),
        "keptUp": day in days,
    }
