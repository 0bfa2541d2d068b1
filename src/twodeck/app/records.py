"""Whole games: statistics, the history, replays, game files and the lessons."""

from typing import Annotated

from msgspec import Meta

from twodeck.app.frames import playback
from twodeck.app.messages import Body, Json, Reply, Whole
from twodeck.app.offer import offer_of
from twodeck.app.services import Services
from twodeck.app.setups import rule_names
from twodeck.play.lessons import lesson
from twodeck.play.standing import is_practice
from twodeck.record import statistics
from twodeck.record.slip_trend import recent_games, slip_trend
from twodeck.rules.errors import InputError
from twodeck.rules.game_file import playable, read, write
from twodeck.rules.games import Game
from twodeck.rules.links import read_link, read_puzzle_link
from twodeck.store.history import (
    finished_games,
    game_on_table,
    games_begun,
    other_lines,
    waiting_games,
)
from twodeck.store.slip_counts import slip_counts


class Link(Body):
    text: Annotated[str, Meta(max_length=2000)]


def game_statistics(services: Services, game: Game) -> Json:
    with services.tables.database.transaction() as sql:
        begun, counts = games_begun(sql, game), slip_counts(sql)
    played = statistics.counted(begun)
    recent = {each.id: counts.get(each.id) for each in recent_games(played)}
    return {
        "tallies": [
            {**vars(tally), "ruleNames": rule_names(game, tally.rules)}
            for tally in statistics.tallies(game, played)
        ],
        "trend": statistics.trend(played)._asdict(),
        "days": statistics.daily_results(begun),
        "slips": {
            "games": [{"attempt": number, "count": count} for number, count in recent.items()],
            "said": slip_trend([count for count in recent.values() if count is not None]),
        },
    }


def history(services: Services, game: Game, count: Whole = 30) -> Json:
    """The game on the table is listed only if it has other lines, which are reached from here."""

    def listed(summary: statistics.Summary) -> Json:
        lines = other_lines(sql, summary.id)
        return {
            **summary._asdict(),
            "practice": is_practice(summary),
            "ruleNames": rule_names(game, summary.rules),
            "lines": [{"line": each.branch, "moves": len(each.moves.split())} for each in lines],
        }

    with services.tables.database.transaction() as sql:
        finished = finished_games(sql, game, count + 1)
        playing = [each for each in game_on_table(sql, game) if other_lines(sql, each.id)]
        games = [*playing, *waiting_games(sql, game), *finished[:count]]
        return {"games": [*map(listed, games)], "more": len(finished) > count}


def replay(services: Services, attempt: Whole, line: str | None = None) -> Json:
    record = services.tables.attempt(attempt, line).record
    return {**playback(record), "deal": record.deal and str(record.deal)}


def export(services: Services, attempt: Whole) -> Reply:
    kept = services.tables.attempt(attempt)
    if not kept.may_be_helped:
        raise InputError("A game file shows the stock, so strict play has none until it is over.")
    name = f"{kept.start.game}-{kept.deal or 'game'}.txt"
    return Reply(200, write(kept.record).encode(), "text/plain", name)


def delete(services: Services, attempt: Whole) -> None:
    services.tables.forget(attempt)


def read_file(services: Services, file: bytes) -> Json:
    return offer_of(playable(read(file)))


def follow_link(services: Services, body: Link) -> Json | None:
    """Nothing for text that is no link. One that names no deal offers only its game."""
    if named := read_puzzle_link(body.text):
        return {"game": named[0], "text": None, "link": None, "puzzle": named[1]}
    if not (link := read_link(body.text)):
        return None
    game, record = link
    return offer_of(record) if record else {"game": game, "text": None, "link": None}


def first_lesson(services: Services, game: Game, rules: str = "") -> Json:
    record, says = lesson(game, rules)
    return {**playback(record), "says": says}
