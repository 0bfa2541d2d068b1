"""`twodeck history`."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Any

import typer

from twodeck.cli.options import DataDir
from twodeck.cli.saved_games import reading_saved_games, time_text
from twodeck.cli.terminal import complain, refusing_bad_input, say
from twodeck.play.attempt import Attempt
from twodeck.play.standing import is_practice
from twodeck.record.statistics import Summary
from twodeck.rules.game_file import write
from twodeck.store.attempts import DamagedAttemptError, load_attempt
from twodeck.store.files import Transaction
from twodeck.store.history import every_game, other_lines

_ROW = "{:<17} {:<14} {:>8}  {:<12} {:>5} {:>7}  {}"


def history(
    data_dir: DataDir = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print a line of JSON for each, with its game file.")
    ] = False,
) -> None:
    """List your games as they began, those in progress too."""
    with refusing_bad_input(), reading_saved_games(data_dir) as sql:
        games = list(_games(sql)) if sql else []
    if games and not as_json:
        say(_ROW.format("Began", "Game", "Deal", "Result", "Moves", "Time", "").rstrip())
    for game in games:
        if as_json:
            typer.echo(json.dumps(game))
        else:
            say(_for_people(game))


def _games(sql: Transaction) -> Iterator[dict[str, Any]]:
    for summary in every_game(sql):
        try:
            attempt = load_attempt(sql, summary.id)
            lines = [load_attempt(sql, summary.id, v.branch) for v in other_lines(sql, summary.id)]
        except DamagedAttemptError:
            complain(f"the game that began at {summary.began_at} is damaged: restore a backup")
        else:
            yield _facts(summary, attempt) | {"other_lines": [*map(_game_file, lines)]}


def _facts(summary: Summary, attempt: Attempt) -> dict[str, Any]:
    return {
        "game": attempt.start.game,
        "title": attempt.start.rules.title,
        "rules": summary.rules,
        "deal": summary.deal,
        "level": summary.level,
        "day": summary.day,
        "strict": attempt.strict,
        "practice": is_practice(summary),
        "began": summary.began_at,
        "ended": summary.ended_at,
        "result": summary.result,
        "moves": summary.moves,
        "seconds": summary.clock // 1000,
        "help": summary.help,
        "record": _game_file(attempt),
    }


def _game_file(attempt: Attempt) -> str:
    """Until a strict game is over, it is only the cards in view."""
    if attempt.may_be_helped:
        return write(attempt.record)
    position = attempt.position
    return write(position if position.stock_is_seen else replace(position, stock_order="unknown"))


def _for_people(game: dict[str, Any]) -> str:
    notes = [
        "daily" if game["day"] else game["level"],
        game["rules"],
        game["strict"] and "strict",
        game["practice"] and "practice",
        game["help"] and f"helped by {' and '.join(game['help'])}",
    ]
    return _ROW.format(
        game["began"][:16].replace("T", " "),
        game["title"],
        game["deal"] or "-",
        game["result"] or "in progress",
        game["moves"],
        time_text(game["seconds"]),
        ", ".join(filter(None, notes)),
    ).rstrip()
