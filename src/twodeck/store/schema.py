"""The database's format. Its version, `PRAGMA user_version`, counts the migrations applied.

A released migration never changes: add another, and a fixture of the new version to the tests.
On Linux, Python uses the system's SQLite, so all SQL keeps to 3.24: no RETURNING and no iif.
"""

APPLICATION_ID = int.from_bytes(b"2dck")

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        # AUTOINCREMENT, so that a page left open never mistakes a new attempt for a deleted one.
        """CREATE TABLE attempts (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            game TEXT NOT NULL,
            rules TEXT NOT NULL,
            deal TEXT,
            level TEXT,
            day TEXT,
            first INTEGER NOT NULL,
            strict INTEGER NOT NULL,
            given INTEGER NOT NULL,
            cursor INTEGER NOT NULL DEFAULT 0,
            bookmarked INTEGER NOT NULL DEFAULT 0,
            help TEXT NOT NULL DEFAULT '{}',
            clock_ms INTEGER NOT NULL DEFAULT 0,
            began_at TEXT,
            ended_at TEXT,
            result TEXT CHECK (result IN ('won', 'not won')),
            start TEXT NOT NULL
        )""",
        "CREATE INDEX attempts_by_deal ON attempts (game, deal)",
        """CREATE TABLE moves (
            attempt INTEGER NOT NULL REFERENCES attempts ON DELETE CASCADE,
            line TEXT NOT NULL CHECK (line IN ('played', 'bookmark')),
            number INTEGER NOT NULL,
            move TEXT NOT NULL,
            automatic INTEGER NOT NULL,
            PRIMARY KEY (attempt, line, number)
        ) WITHOUT ROWID""",
        """CREATE TABLE tables (
            game TEXT PRIMARY KEY,
            attempt INTEGER NOT NULL REFERENCES attempts,
            revision INTEGER NOT NULL,
            request TEXT
        )""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
    (
        "ALTER TABLE attempts ADD COLUMN handed_over INTEGER NOT NULL DEFAULT 0",
        # The deals whose win the solver has shown. This outlasts the attempt in which it did.
        """CREATE TABLE watched (
            game TEXT NOT NULL,
            deal TEXT NOT NULL,
            rules TEXT NOT NULL,
            PRIMARY KEY (game, deal, rules)
        ) WITHOUT ROWID""",
        "INSERT OR IGNORE INTO watched SELECT game, deal, rules FROM attempts"
        " WHERE help LIKE '%solver%'",
        """CREATE TABLE puzzle_tries (
            game TEXT NOT NULL,
            number INTEGER NOT NULL,
            line TEXT NOT NULL,
            cursor INTEGER NOT NULL,
            corrected INTEGER NOT NULL,
            hinted INTEGER NOT NULL,
            played_at TEXT NOT NULL,
            PRIMARY KEY (game, number)
        ) WITHOUT ROWID""",
        """CREATE TABLE puzzle_solves (
            game TEXT NOT NULL,
            number INTEGER NOT NULL,
            day TEXT NOT NULL,
            corrected INTEGER NOT NULL,
            hinted INTEGER NOT NULL,
            PRIMARY KEY (game, number, day)
        ) WITHOUT ROWID""",
        """CREATE TABLE slip_counts (
            attempt INTEGER PRIMARY KEY REFERENCES attempts ON DELETE CASCADE,
            slips INTEGER NOT NULL
        )""",
    ),
)
