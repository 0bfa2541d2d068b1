"""The arguments and options that several commands take."""

import math
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from twodeck.rules.house_rules import GAME_NAMES


def finite(number: float) -> float:
    if not math.isfinite(number):
        raise typer.BadParameter("it must be a finite number")
    return number


GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"{GAME_NAMES}.")]
Files = Annotated[
    list[str], typer.Argument(metavar="FILE...", help="Game files; - is standard input.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one line of JSON for each file.")]
Seconds = Annotated[
    float, typer.Option(min=0, callback=finite, metavar="S", help="How long to search each file.")
]
Rules = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="RULE", help="A house rule such as base=chosen; repeatable."),
]
DataDir = Annotated[
    Path | None, typer.Option(metavar="DIR", help="The folder that holds the saved games.")
]


def data_folder(asked_for: Path | None) -> Path:
    return asked_for or user_data_path("twodeck", appauthor=False)
