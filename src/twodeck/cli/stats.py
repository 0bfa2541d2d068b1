"""`twodeck stats`."""

import csv
import json
import sys
from dataclasses import fields, replace
from typing import Annotated

import typer

from twodeck.cli.options import DataDir
from twodeck.cli.saved_games import reading_saved_games, time_text
from twodeck.cli.terminal import printable, refusing_bad_input
from twodeck.record.statistics import Tally, counted, tallies
from twodeck.rules.errors import InputError
from twodeck.rules.games import GAMES
from twodeck.store.history import games_begun


def stats(
    data_dir: DataDir = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
) -> None:
    """Print your statistics for each game, level and set of house rules."""
    with refusing_bad_input():
        if as_json and as_csv:
            raise InputError("choose --json or --csv, not both")
        with reading_saved_games(data_dir) as sql:
            begun = {game: games_begun(sql, game) if sql else [] for game in GAMES}
    rows = [row for game in GAMES for row in tallies(game, counted(begun[game]))]
    rows = [replace(row, rules=printable(row.rules, sys.stdout.encoding)) for row in rows]
    if as_json:
        typer.echo(json.dumps({"statistics": [vars(row) for row in rows]}))
    elif as_csv:
        names = [field.name for field in fields(Tally)]
        writer = csv.DictWriter(sys.stdout, names, lineterminator="\n")
        writer.writeheader()
        writer.writerows(map(vars, rows))
    else:
        _print_table(rows)


def _print_table(rows: list[Tally]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    figures = ("Played", "Won", "Streak\n(best)", "Best time", "Fewest\nmoves")
    # Folding, because a cell that is cut short ends in an ellipsis, which some consoles lack.
    table = Table(
        Column("Game", overflow="fold"),
        *(Column(heading, justify="right", overflow="fold") for heading in figures),
        caption="Wins, times and moves in brackets are unaided.",
    )
    for row in rows:
        table.add_row(
            GAMES[row.game].title if row.level == "all" else f"  {row.level} {row.rules}",
            str(row.played),
            f"{row.won} ({row.unaided})",
            f"{row.streak} ({row.best_streak})",
            f"{time_text(row.best_seconds)} ({time_text(row.best_unaided_seconds)})",
            f"{row.fewest_moves or '-'} ({row.fewest_unaided_moves or '-'})",
            style="bold" if row.level == "all" else None,
        )
    Console(markup=False, emoji=False).print(table)
