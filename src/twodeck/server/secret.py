"""Keeps the secret that lets a page in. It has a file of its own, so no backup has it."""

import re
import secrets
from pathlib import Path

from twodeck.rules.errors import naming

FILE_NAME = "twodeck-secret"
_BYTES = 16
# Anything shorter, as an empty file after a power cut, would let anyone in.
_WHOLE = re.compile(rb"[\w-]{22}")


def new_secret() -> str:
    return secrets.token_urlsafe(_BYTES)


def kept_secret(folder: Path) -> str:
    """The secret of earlier launches, or else a new one."""
    file = folder / FILE_NAME
    with naming(file):
        if file.exists() and _WHOLE.fullmatch(kept := file.read_bytes()):
            return kept.decode()
        file.unlink(missing_ok=True)
        file.touch(0o600)
        file.write_text(secret := new_secret(), "ascii")
        return secret


def forget_secret(folder: Path) -> None:
    with naming(folder / FILE_NAME):
        (folder / FILE_NAME).unlink(missing_ok=True)
