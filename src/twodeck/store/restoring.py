"""Adds a backup's games to the saved ones. It removes nothing, and a second time changes nothing.

Two files hold the same game if it has the same cards and began at the same instant.
"""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from twodeck.play.attempt import shared_steps
from twodeck.rules.games import GAMES
from twodeck.store import salvage
from twodeck.store.attempts import delete_attempt, load_stored, note_watched, was_begun
from twodeck.store.database import FILE_NAME, Database, Transaction
from twodeck.store.files import explaining_failure, log_of
from twodeck.store.history import waiting_games
from twodeck.store.puzzles import add_solves, add_tries
from twodeck.store.rows import IS_SOUND, Stored, attempt_of
from twodeck.store.settings import add_settings
from twodeck.store.tables import put_on_table

# All but `id` and `first`, which depend on the other games of the file.
_COLUMNS = (
    *("game", "rules", "deal", "level", "day", "start", "strict", "given", "handed_over"),
    *("cursor", "bookmarked", "help", "clock_ms", "began_at", "ended_at", "result"),
)


@dataclass
class Restored:
    """How many of a backup's games met each fate."""

    added: int = 0
    mended: int = 0  # those that were damaged here, or not as far on
    already_here: int = 0
    is_damaged: bool = False
    puzzles: int = 0  # those added to the solved ones

    def __str__(self) -> str:
        said = f"Added {self.added:,} game{'s' * (self.added != 1)}"
        if self.puzzles:
            said += f" and {self.puzzles:,} solved puzzle{'s' * (self.puzzles != 1)}"
        if self.mended:
            said += f", and mended or brought up to date {self.mended:,}"
        if self.already_here:
            said += (
                f". {self.already_here:,} {'were' if self.already_here > 1 else 'was'} here already"
            )
        if self.is_damaged:
            said += ". Some of the file is damaged: restore an older backup too, to fill the gaps"
        return f"{said}."


def restore(database: Database, file: Path | bytes) -> Restored:
    restored = Restored()
    with salvage.opened(file) as backup, database.transaction() as sql:
        # A list, since the first format has the instant only to the second.
        here = defaultdict(list)
        for number, *key in sql.execute("SELECT id, began_at, start FROM attempts ORDER BY id"):
            here[tuple(key)].append(number)
        for stored in backup.attempts():
            if stored.row["began_at"] is not None:
                _take(sql, stored, here[stored.row["began_at"], stored.row["start"]], restored)
        add_settings(sql, backup.settings())
        sql.executemany("INSERT OR IGNORE INTO watched VALUES (?, ?, ?)", backup.watched())
        restored.puzzles = add_solves(sql, backup.puzzle_solves())
        add_tries(sql, backup.puzzle_tries())
        _resume_on_idle_tables(sql)
        restored.is_damaged |= backup.is_damaged
    return restored


def set_aside(folder: Path) -> Path:
    """Move a damaged database out of the way, and give its new name."""
    path = folder / FILE_NAME
    aside = folder / f"damaged-{datetime.now():%Y-%m-%d-%H%M%S}.sqlite3"
    with explaining_failure(path):
        with suppress(FileNotFoundError):
            log_of(path).rename(log_of(aside))
        return path.rename(aside)


def _take(sql: Transaction, theirs: Stored, copies: list[int], restored: Restored) -> None:
    """`copies` are the games here that may be this one. Each stands for one of the backup's."""
    if not _is_sound(sql, theirs):
        restored.is_damaged = True
        return
    ours = [load_stored(sql, number) for number in copies]
    # A game that was carried on in both places has two results, and neither may be lost.
    same_end = [each for each in ours if each.row["ended_at"] == theirs.row["ended_at"]]
    copy = next(iter(same_end or [each for each in ours if _is_one_game(each, theirs)]), None)
    if copy is None:
        _add(sql, theirs)
        restored.added += 1
        return
    copies.remove(copy.row["id"])
    if _is_behind(copy, theirs):
        _write(sql, copy.row["id"], theirs)
        restored.mended += 1
    else:
        restored.already_here += 1


def _is_sound(sql: Transaction, stored: Stored) -> bool:
    row = stored.row
    values = ", ".join(f":{column} AS {column}" for column in (*_COLUMNS, "first"))
    is_known = row["game"] in GAMES and row["result"] in ("won", "not won", None)
    return is_known and bool(
        sql.execute(f"SELECT {IS_SOUND} FROM (SELECT {values})", row).fetchone()[0]
    )


def _is_one_game(ours: Stored, theirs: Stored) -> bool:
    return theirs.row["result"] is None or (ours.row["result"] is None and _is_behind(ours, theirs))


def _is_behind(ours: Stored, theirs: Stored) -> bool:
    """Whether their copy has all that ours has, and more."""
    if ours.moves == theirs.moves and all(ours.row[name] == theirs.row[name] for name in _COLUMNS):
        return False
    mine, other = attempt_of(ours) if ours.row["is_sound"] else None, attempt_of(theirs)
    if not mine or not other:
        return bool(other and (other.result or not ours.row["result"]))
    is_further = other.result or other.cursor > mine.cursor
    is_later = theirs.row["clock_ms"] >= ours.row["clock_ms"]
    has_our_moves = shared_steps(mine.line, other.line) == len(mine.line)
    return bool(not mine.result and is_further and is_later and has_our_moves)


def _add(sql: Transaction, stored: Stored) -> None:
    row = stored.row
    is_first = row["first"] and not was_begun(sql, row["game"], row["rules"], row["deal"])
    number = sql.execute(
        "INSERT INTO attempts (game, rules, start, strict, given, first)"
        " VALUES ('', '', '', 0, 0, ?)",
        (is_first,),
    ).lastrowid
    assert number is not None
    _write(sql, number, stored)


def _write(sql: Transaction, number: int, stored: Stored) -> None:
    row = {**stored.row, "id": number, "bookmarked": bool(stored.row["bookmarked"])}
    if not row["result"]:
        # A game whose last moves are lost goes on from those before them.
        row["cursor"] = min(row["cursor"], sum(move.line == "played" for move in stored.moves))
    values = ", ".join(f"{column} = :{column}" for column in _COLUMNS)
    sql.execute(f"UPDATE attempts SET {values} WHERE id = :id", row)
    sql.execute("DELETE FROM moves WHERE attempt = ?", (number,))
    sql.executemany(
        "INSERT OR IGNORE INTO moves VALUES (?, ?, ?, ?, ?)",
        ((number, *move) for move in stored.moves),
    )
    sql.execute("UPDATE tables SET revision = revision + 1 WHERE attempt = ?", (number,))
    if "solver" in row["help"]:
        note_watched(sql, number)


def _resume_on_idle_tables(sql: Transaction) -> None:
    for game in GAMES:
        table = sql.execute(
            "SELECT id, began_at, result FROM tables JOIN attempts ON attempt = id"
            " WHERE tables.game = ?",
            (game,),
        ).fetchone()
        is_busy = table and table["began_at"] and not table["result"]
        if not is_busy and (waiting := waiting_games(sql, game)):
            put_on_table(sql, game, waiting[0].id, None)
            if table and not table["began_at"]:
                delete_attempt(sql, table["id"])
