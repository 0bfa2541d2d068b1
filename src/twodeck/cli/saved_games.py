"""What the commands that report on the saved games share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from twodeck.cli.options import data_folder
from twodeck.cli.terminal import complain
from twodeck.rules.errors import InputError
from twodeck.store.database import FILE_NAME, Database
from twodeck.store.files import Transaction


@contextmanager
def reading_saved_games(data_dir: Path | None) -> Iterator[Transaction | None]:
    """If there are none, it says so, makes no folder and gives None."""
    if data_dir and not data_dir.is_dir():
        raise InputError(f"there are no saved games in {data_dir}: it is not a folder")
    folder = data_folder(data_dir)
    if not (folder / FILE_NAME).exists():
        complain(f"there are no saved games in {folder}")
        yield None
        return
    with closing(Database(folder)) as database, database.reading() as sql:
        yield sql


def time_text(seconds: int | None) -> str:
    return "-" if seconds is None else f"{seconds // 60}:{seconds % 60:02}"
