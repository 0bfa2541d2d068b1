"""Devices that play Colonel and exchange backups, on one made-up clock."""

from datetime import UTC, datetime, timedelta, timezone
from functools import cache
from itertools import count

import twodeck
from tests.support import change, playout
from twodeck.play.attempt import Attempt
from twodeck.record.statistics import counted, tallies
from twodeck.store.backups import backup_bytes
from twodeck.store.copies import load_copy
from twodeck.store.database import Database
from twodeck.store.history import every_game, games_begun, other_lines
from twodeck.store.restoring import restore
from twodeck.store.tables import Replacement, Tables

GAME = "colonel"
_minutes = count()


@cache
def winning():
    return twodeck.Record(twodeck.deal(GAME, 680), playout(GAME, "won").moves, 680)


class Device:
    """Its clock is so many `hours` from Greenwich, and `slow` by so many minutes."""

    def __init__(self, folder, hours=0, slow=0):
        self.database = Database(folder)
        with self.database.transaction() as sql:
            sql.commit()
            sql.execute("PRAGMA synchronous = OFF")
        self.tables = Tables(self.database)
        self._start = datetime(2026, 3, 1, tzinfo=UTC) - timedelta(minutes=slow)
        self._zone = timezone(timedelta(hours=hours))

    def close(self):
        self.database.close()

    def now(self):
        return (self._start + timedelta(minutes=next(_minutes))).astimezone(self._zone)

    @property
    def table(self):
        return self.tables.table(GAME)

    def act(self, how):
        """It takes a second on the game's clock."""
        change(self.tables, GAME, how, self.table.clock_ms + 1000, self.now())
        return self

    def deal(self, number=None):
        number = number or winning().deal
        return self.act(
            lambda _: Replacement(Attempt(start=twodeck.deal(GAME, number), deal=number))
        )

    def play(self, *moves):
        for move in map(twodeck.Move.parse, map(str, moves)):
            self.act(lambda game, move=move: game.play(move, auto_play=False))
        return self

    def play_well(self, moves=None):
        """So many more of the winning moves, or all that are left."""
        return self.play(*winning().moves[self.table.attempt.cursor :][:moves])

    def undo(self):
        return self.act(Attempt.undo)

    def leave_open(self, seconds):
        self.tables.advance_clock(GAME, self.table.revision, self.table.clock_ms + 1000 * seconds)
        return self

    def watch(self):
        self.tables.note_help(self.table.attempt_id, "solver")
        self.tables.note_watched(self.table.attempt_id, self.now())
        return self

    def backup(self):
        return backup_bytes(self.database)

    def restore(self, other):
        return str(restore(self.database, other.backup() if isinstance(other, Device) else other))

    def games(self):
        with self.database.transaction() as sql:
            return every_game(sql)

    def total(self):
        with self.database.transaction() as sql:
            return tallies(GAME, counted(games_begun(sql, GAME)))[0]

    def other_lines(self):
        """The moves of each, of all games."""
        with self.database.transaction() as sql:
            return [line.moves for game in every_game(sql) for line in other_lines(sql, game.id)]

    def record(self):
        """All that a restore carries, without the numbers that each file gives its games."""
        with self.database.transaction() as sql:
            games = [(each._replace(id=0), load_copy(sql, each.id)) for each in every_game(sql)]
            tables = ("watched", "puzzle_tries", "puzzle_solves")
            rows = [[*map(tuple, sql.execute(f"SELECT * FROM {table}"))] for table in tables]
        return games, rows, self.total()
