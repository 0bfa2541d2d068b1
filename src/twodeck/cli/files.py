"""Loads game files, and prints a command's answer for each."""

import json
import sys
from collections.abc import Callable, Mapping
from typing import NamedTuple

import typer

from twodeck.cli.terminal import BAD_INPUT, complain, say
from twodeck.files import bytes_of
from twodeck.rules.errors import InputError, naming
from twodeck.rules.game_file import MOST_BYTES, read
from twodeck.rules.record import Record


class Answer(NamedTuple):
    """One file's answer, for programs and for people."""

    fields: Mapping[str, object]
    text: str


def load(file: str) -> Record:
    """Read a game file, taking in no more of it than shows that it is over the limit."""
    if file == "-":
        with naming("standard input"):
            return read(sys.stdin.buffer.read(MOST_BYTES + 1))
    content = bytes_of(file)
    with naming(file):
        return read(content)


def answer_each(files: list[str], as_json: bool, answer: Callable[[Record], Answer]) -> None:
    """Print each file's answer in order. A bad file does not keep the others from theirs."""
    failed = False
    for file in files:
        try:
            fields, text = answer(load(file))
        except InputError as error:
            failed = True
            complain(error)
            fields, text = {"error": str(error)}, ""
        if as_json:
            typer.echo(json.dumps({"file": file, **fields}))
        elif lines := text.splitlines():
            say(*(lines if len(files) == 1 else [f"# {file}", *lines, ""]))
    if failed:
        raise typer.Exit(BAD_INPUT)
