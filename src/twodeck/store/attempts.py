"""Saves and loads attempts. Each function works inside the caller's transaction."""

import json
from dataclasses import replace
from datetime import datetime
from uuid import uuid4

from twodeck.play.attempt import Attempt, Line, line_text, shared_steps
from twodeck.record.merging import Copy, Version
from twodeck.rules.errors import InputError
from twodeck.rules.game_file import write
from twodeck.store import copies, deals
from twodeck.store.files import Transaction
from twodeck.words import record


class DamagedAttemptError(InputError):
    def __init__(self) -> None:
        super().__init__(record.MOVES_ARE_DAMAGED)


def add_attempt(sql: Transaction, attempt: Attempt) -> int:
    """Store an attempt that is not begun, with any moves and help that it was given."""
    start = attempt.start
    number = sql.execute(
        "INSERT INTO attempts (game, rules, deal, level, day, start, strict, given, cursor, help,"
        " first) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)",
        (
            start.game,
            str(start.rules),
            attempt.deal and str(attempt.deal),
            attempt.level,
            attempt.day,
            write(start),
            attempt.strict,
            attempt.given,
            attempt.cursor,
            json.dumps(attempt.help),
        ),
    ).lastrowid
    assert number is not None
    _update_line(sql, number, "played", (), attempt.line)
    return number


def update_attempt(
    sql: Transaction, number: int, before: Attempt, after: Attempt, now: datetime
) -> None:
    """`now` is the player's time, with its offset, which keeps both the instant and their date."""
    _update_line(sql, number, "played", before.line, after.line)
    if after.bookmark is not before.bookmark:
        _update_line(sql, number, "bookmark", before.bookmark or (), after.bookmark or ())
        sql.execute(
            "UPDATE attempts SET bookmarked = 1, bookmarked_at = max(bookmarked_at + 1, ?)"
            " WHERE id = ?",
            (_microseconds(now), number),
        )
    stamp = now.isoformat(timespec="microseconds")
    if after.begun and not before.begun:
        # The schema's trigger now gives it an identity.
        sql.execute(
            "UPDATE attempts SET began_at = ?, day = ? WHERE id = ?", (stamp, after.day, number)
        )
    # Only if it changed, since it includes a watch that `deals.settle` may yet find was too late.
    if after.help != before.help:
        sql.execute("UPDATE attempts SET help = ? WHERE id = ?", (json.dumps(after.help), number))
    sql.execute(
        "UPDATE attempts SET cursor = ?, given = ?, handed_over = ?, result = ?,"
        " ended_at = coalesce(ended_at, ?) WHERE id = ?",
        (
            after.cursor,
            after.given,
            after.handed_over,
            after.result,
            stamp if after.result else None,
            number,
        ),
    )
    if (after.begun, after.result) != (before.begun, before.result):
        deals.settle(sql, after.start.game, str(after.deal))


def note_play(sql: Transaction, number: int, before: Line, now: datetime, writer: str) -> None:
    """Note that a move or an undo has gone on from the line `before`, which a merge must know.

    `writer` names the running twodeck. It carries on a branch of its own, and else begins one.
    """
    row = sql.execute(
        "SELECT played_at, branch, superseded FROM attempts WHERE id = ?", (number,)
    ).fetchone()
    # Only a version with no branch needs its moves, and a long game's are slow to write out.
    old = copies.version_of(row, "" if row["branch"] else line_text(before))
    played_at = max(old.played_at + 1, _microseconds(now))
    # With the row's number, since a game that is deleted and then restored may have gone back.
    ours = f"{writer}-{number}-"
    branch = old.branch if old.branch.startswith(ours) else f"{ours}{played_at}"
    superseded = copies.superseded_of(row) | {old.branch: old.played_at}
    sql.execute(
        "UPDATE attempts SET played_at = ?, branch = ?, superseded = ? WHERE id = ?",
        (played_at, branch, json.dumps(superseded), number),
    )


def keep_line(sql: Transaction, number: int, line: Line, taken_up: Line) -> None:
    """Keep a line as one of the game's others, which `taken_up` is no longer."""
    row = sql.execute(
        "SELECT played_at, other_versions, superseded FROM attempts WHERE id = ?", (number,)
    ).fetchone()
    others, superseded = copies.other_versions_of(row), copies.superseded_of(row)
    texts = line_text(line), line_text(taken_up)
    gone = {each for each in others if each.moves in texts}
    superseded |= {each.branch: each.played_at for each in gone}
    # A branch of its own, so that no other copy can have gone on from it.
    others = others - gone | {Version(row["played_at"], uuid4().hex, texts[0])}
    sql.execute(
        "UPDATE attempts SET other_versions = ?, superseded = ? WHERE id = ?",
        (json.dumps(sorted(others)), json.dumps(superseded), number),
    )


def delete_attempt(sql: Transaction, number: int) -> None:
    its_deal = sql.execute("SELECT game, deal FROM attempts WHERE id = ?", (number,)).fetchone()
    sql.execute("DELETE FROM attempts WHERE id = ?", (number,))
    deals.settle(sql, *its_deal)


def advance_clock(sql: Transaction, number: int, clock_ms: int) -> None:
    """A clock only goes forward, and only in a game in progress, so a late report is harmless."""
    sql.execute(
        "UPDATE attempts SET clock_ms = :clock WHERE id = :id AND clock_ms < :clock"
        " AND began_at IS NOT NULL AND result IS NULL",
        {"id": number, "clock": clock_ms},
    )


def note_help(sql: Transaction, number: int, kind: str) -> None:
    """Help with a game that is already over cannot have helped."""
    sql.execute(
        "UPDATE attempts SET help = json_set(help, :at, coalesce(json_extract(help, :at), 0) + 1)"
        f" WHERE id = :id AND result IS NULL AND {copies.IS_SOUND}",
        {"id": number, "at": f"$.{kind}"},
    )


def load_attempt(sql: Transaction, number: int, branch: str | None = None) -> Attempt:
    """A kept attempt. With the `branch` of one of its other lines, it is as that line left it."""
    copy = sound_copy(sql, number)
    if branch is not None:
        version = next((each for each in copy.other_lines if each.branch == branch), None)
        if version is None:
            raise InputError(record.LINE_IS_GONE)
        cursor = len(version.moves.split())
        copy = replace(copy, progress=copy.progress._replace(version=version, cursor=cursor))
    if attempt := copies.attempt_of(copy):
        return attempt
    raise DamagedAttemptError


def sound_copy(sql: Transaction, number: int) -> Copy:
    if copy := copies.load_copy(sql, number):
        return copy
    if sql.execute("SELECT 1 FROM attempts WHERE id = ?", (number,)).fetchone():
        raise DamagedAttemptError
    raise InputError(record.GAME_IS_GONE)


def _update_line(sql: Transaction, number: int, name: str, before: Line, after: Line) -> None:
    """Write only the moves that changed, so that a long game saves as fast as a short one."""
    if after is not before:
        kept = shared_steps(before, after)
        copies.save_moves(sql, number, name, line_text(after[kept:]).split(), kept)


def _microseconds(now: datetime) -> int:
    return round(now.timestamp() * 1_000_000)
