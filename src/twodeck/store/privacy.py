"""Closes the data folder to the computer's other accounts."""

import stat
from contextlib import suppress
from pathlib import Path

_OURS = ("twodeck.sqlite3*", "damaged-*.sqlite3*", "backups", "*secret")


def make_private(folder: Path) -> None:
    """A folder that holds other things as well is left as it is, but for our own files in it."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    ours = {path for pattern in _OURS for path in folder.glob(pattern)}
    is_all_ours = ours.issuperset(folder.iterdir())
    for path in [*ours, folder] if is_all_ours else ours:
        # Some disks have no permissions, and a log comes and goes with other processes.
        with suppress(OSError):
            path.chmod(stat.S_IMODE(path.stat().st_mode) & stat.S_IRWXU)
