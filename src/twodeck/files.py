"""Reads a game file from the disk, which the rules themselves never touch."""

from os import PathLike
from pathlib import Path

from twodeck.rules import game_file
from twodeck.rules.errors import GameFileError, naming
from twodeck.rules.record import Record


def read(file: str | bytes | PathLike[str]) -> Record:
    """The record in a game file, given as its text, its bytes or its `Path`.

    Raises GameFileError with the line and cause, or InputError if the file cannot be opened.
    """
    if isinstance(file, str) and "\n" not in file and file.lower().endswith(".txt"):
        raise GameFileError("this is a file's name and not its text: pass it as a Path")
    return game_file.read(bytes_of(file) if isinstance(file, PathLike) else file)


def bytes_of(path: str | PathLike[str]) -> bytes:
    """No more of a file than shows that it is over the limit."""
    with naming(path), Path(path).open("rb") as stream:
        return stream.read(game_file.MOST_BYTES + 1)
