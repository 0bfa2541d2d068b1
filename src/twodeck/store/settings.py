"""The player's preferences, a row each."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from twodeck.play.settings import Settings, is_setting
from twodeck.store.files import Transaction


def load_settings(sql: Transaction) -> Settings:
    return Settings(**dict(_readable(sql.execute("SELECT name, value FROM settings"))))


def save_settings(sql: Transaction, changes: Mapping[str, object]) -> None:
    sql.executemany(
        "INSERT OR REPLACE INTO settings VALUES (?, ?)",
        ((name, json.dumps(value)) for name, value in changes.items()),
    )


def add_settings(sql: Transaction, rows: Iterable[tuple[str, str]]) -> None:
    """Take those of a backup's settings that have not been set here."""
    ours = dict(_readable(sql.execute("SELECT name, value FROM settings")))
    save_settings(sql, dict(_readable(rows)) | ours)


def _readable(rows: Iterable[tuple[str, str]]) -> Iterator[tuple[str, Any]]:
    """A setting that is damaged goes back to its default."""
    for name, text in rows:
        with suppress(ValueError, TypeError):
            if is_setting(name, value := json.loads(text)):
                yield name, value
