"""The command line. A benchmark is a function, whose defaults give the figures of the docs."""

from typing import Annotated, Literal

import typer

Game = Annotated[Literal["squadron", "colonel"], typer.Argument(metavar="GAME")]
Rules = Annotated[str, typer.Option(help="House rules, such as cells=0.")]

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode="markdown")
# By a benchmark's name, the options that make it as quick as it can be.
TINY: dict[str, dict[str, object]] = {}


def benchmark(**tiny: object):
    """Offer a function under its own name. `--tiny` makes these the defaults of its options."""

    def add(function):
        name = function.__name__.replace("_", "-")
        TINY[name] = tiny
        return app.command(name)(function)

    return add


@app.callback(invoke_without_command=True)
def choose(
    context: typer.Context,
    tiny: Annotated[bool, typer.Option("--tiny", help="Only show that it runs.")] = False,
) -> None:
    """Measure one of the figures of docs/figures.md. Use a quiet machine."""
    if tiny:
        context.default_map = TINY
    if not context.invoked_subcommand:
        typer.echo(context.get_help())
