"""`twodeck deal` and `twodeck show`, which print a game."""

from functools import partial
from typing import Annotated

import typer

from twodeck.cli.files import Answer, answer_each
from twodeck.cli.options import AsJson, Files, GameName, Rules
from twodeck.cli.terminal import refusing_bad_input
from twodeck.rules import deals
from twodeck.rules.errors import InputError
from twodeck.rules.game_file import write
from twodeck.rules.record import Record
from twodeck.rules.stuck import is_stuck
from twodeck.rules.view import svg


def show(
    files: Files,
    as_json: AsJson = False,
    as_board: Annotated[bool, typer.Option("--board", help="Lay it out as a text board.")] = False,
    as_svg: Annotated[bool, typer.Option("--svg", help="Draw it as an SVG picture.")] = False,
    arrow: Annotated[
        str | None, typer.Option(metavar="MOVE", help="With --svg, draw an arrow for this move.")
    ] = None,
) -> None:
    """Print the position after a game file's moves, with its status and legal moves."""
    with refusing_bad_input():
        if as_board and as_svg:
            raise InputError("choose one of --board and --svg")
        if arrow is not None and not as_svg:
            raise InputError("--arrow goes with --svg")
        if as_svg and len(files) > 1 and not as_json:
            raise InputError("--svg prints one picture: give one file, or add --json")
    answer = partial(_picture, arrow=arrow) if as_svg else _board if as_board else _game_file
    answer_each(files, as_json, answer)


def _game_file(record: Record) -> Answer:
    fields, remarks = _facts(record)
    # The remarks are comments, so that the output is itself a game file.
    return Answer(fields, str(fields["position"]) + "\n".join(f"# {line}" for line in remarks))


def _board(record: Record) -> Answer:
    fields, remarks = _facts(record)
    return Answer({**fields, "board": str(record)}, "\n".join([str(record), "", *remarks]))


def _picture(record: Record, arrow: str | None) -> Answer:
    picture = svg(record, arrow)
    return Answer({**_facts(record)[0], "svg": picture}, picture)


def _facts(record: Record) -> tuple[dict[str, object], list[str]]:
    position = record.position
    text = write(Record(position, deal=record.deal if position == record.start else None))
    status, stuck = position.status, is_stuck(position)
    legal = [str(move) for move in position.legal_moves()]
    return {"position": text, "status": status, "stuck": stuck, "legal": legal}, [
        f"status: {status}{', but stuck: no move leads anywhere' if stuck else ''}",
        f"legal moves: {' '.join(legal) or 'none'}",
    ]


def deal(
    game: GameName,
    number: Annotated[str, typer.Argument(metavar="N", help="A deal number of up to 20 digits.")],
    rules: Rules = None,
) -> None:
    """Print the game file of a numbered deal."""
    with refusing_bad_input():
        start = deals.deal(game, number, rules or ())
    typer.echo(write(Record(start, deal=deals.parse_deal_number(number))), nl=False)
