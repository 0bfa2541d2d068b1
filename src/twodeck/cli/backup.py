"""`twodeck backup` and `twodeck restore`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from twodeck.cli.options import DataDir, data_folder
from twodeck.cli.terminal import complain, refusing_bad_input, say
from twodeck.rules.errors import InputError
from twodeck.store import restoring
from twodeck.store.backups import automatic_backups, back_up
from twodeck.store.database import FILE_NAME, Database
from twodeck.store.files import DamagedFileError
from twodeck.store.salvage import UnreadableBackupError, opened


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The backup to write.")],
    data_dir: DataDir = None,
) -> None:
    """Write all your games and settings to one file. twodeck may be running meanwhile."""
    with refusing_bad_input():
        folder = data_folder(data_dir)
        if not (folder / FILE_NAME).exists():
            raise InputError(f"there are no saved games in {folder}")
        with closing(Database(folder)) as database:
            back_up(database, file)
    say(f"Your games are backed up in {file}")


def restore(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="A backup; else those that twodeck made itself."),
    ] = None,
    data_dir: DataDir = None,
) -> None:
    """Merge a backup into your saved games. It also rescues damaged saved games."""
    with refusing_bad_input():
        folder = data_folder(data_dir)
        if not file and not (folder / FILE_NAME).exists() and not automatic_backups(folder):
            raise InputError(f"there are no saved games or backups in {folder}: name a file")
        try:
            database, damaged = Database(folder), None
        except DamagedFileError:
            file = _checked(file, folder / FILE_NAME)
            damaged = restoring.set_aside(folder)
            say(f"The saved games were damaged. That file is kept as {damaged}")
            database = Database(folder)
        with closing(database):
            if damaged:
                _rescue(database, damaged)
            if file:
                say(f"{file}: {restoring.restore(database, file)}")
            elif files := automatic_backups(folder):
                say(f"{database.backups}: {restoring.restore_all(database, files)}")
            elif not damaged:
                raise InputError("twodeck has made no backup of its own yet: name a file")


def _checked(file: Path | None, damaged: Path) -> Path | None:
    """A mistyped name must be refused before anything is moved. The damaged file needs no name."""
    if not file or (file.exists() and file.samefile(damaged)):
        return None
    with opened(file):
        return file


def _rescue(database: Database, damaged: Path) -> None:
    try:
        say(f"{damaged}: {restoring.restore(database, damaged)}")
    except UnreadableBackupError:
        complain("nothing in the damaged file could be read")
