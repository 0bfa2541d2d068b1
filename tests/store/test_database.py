import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import pytest

from twodeck.store.database import FILE_NAME, Database
from twodeck.store.files import StoreError


@pytest.mark.slow
def test_a_new_folder_can_be_opened_by_several_at_once(tmp_path):
    together = Barrier(4)

    def open_and_close(folder):
        together.wait()
        Database(folder).close()

    with ThreadPoolExecutor(together.parties) as pool:
        # About one round in fifteen has a clash over the switch to WAL.
        for attempt in range(150):
            list(pool.map(open_and_close, [tmp_path / str(attempt)] * together.parties))


def test_the_file_is_in_wal_mode(database):
    with closing(sqlite3.connect(database.path)) as sql:
        assert sql.execute("PRAGMA journal_mode").fetchone() == ("wal",)


def test_a_refused_file_is_not_held_open(tmp_path):
    with closing(Database(tmp_path)) as database, database.transaction() as sql:
        sql.execute("PRAGMA user_version = 999")
    with pytest.raises(StoreError) as refusal:
        Database(tmp_path)
    assert "newer twodeck" in str(refusal.value)
    # SQLite keeps its -wal and -shm files for as long as a connection is open.
    assert [file.name for file in tmp_path.iterdir()] == [FILE_NAME]
