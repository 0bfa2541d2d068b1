"""`twodeck compare`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from twodeck.cli.terminal import refusing_bad_input, say


def compare(
    first: Annotated[Path, typer.Argument(metavar="FIRST", help="A survey file.")],
    second: Annotated[Path, typer.Argument(metavar="SECOND", help="Another, of the same deals.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
) -> None:
    """Compare two surveys deal by deal, with an interval for the difference."""
    from twodeck.surveys import comparison

    with refusing_bad_input():
        found = comparison.compare(first, second)
    if as_json:
        fields = {key: value for key, value in vars(found).items() if not key.startswith("_")}
        typer.echo(json.dumps(fields))
    else:
        say(*str(found).splitlines())
