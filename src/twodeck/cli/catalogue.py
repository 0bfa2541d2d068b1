"""`twodeck catalogue`."""

from pathlib import Path
from typing import Annotated

import typer

from twodeck.cli.options import GameName, Rules
from twodeck.cli.terminal import announce_compiling, refusing_bad_input, say
from twodeck.coach.hints import warm_up
from twodeck.deals.catalogue import LEVELS, list_name
from twodeck.deals.cataloguing import graded_deals, write_list
from twodeck.rules.errors import naming
from twodeck.rules.house_rules import HouseRules


def catalogue(
    game: GameName,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the three lists.")],
    size: Annotated[int, typer.Option(min=1, metavar="N", help="Deals in each list.")] = 1000,
    rule: Rules = None,
) -> None:
    """List easy, medium and hard deals that are proved winnable. It takes a few minutes."""
    from rich.console import Console
    from rich.progress import track

    with refusing_bad_input():
        rules = HouseRules.named(game, rule or ())
        with naming(out):
            out.mkdir(parents=True, exist_ok=True)
        warm_up(announce_compiling)
        deals = graded_deals(rules, size)
        found = list(track(deals, "Grading", size * len(LEVELS), console=Console(stderr=True)))
        for level in LEVELS:
            path = out / list_name(rules, level)
            with naming(path):
                write_list(path, (number for grade, number in found if grade == level))
            say(str(path))
