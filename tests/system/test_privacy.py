"""The record is its owner's alone. The network is made up, and the server is on loopback."""

import os
import re
import stat
import webbrowser
from contextlib import closing
from queue import Queue

import pytest
from starlette.testclient import TestClient
from typer.testing import CliRunner

from tests.support import keep_game
from twodeck.cli.app import app
from twodeck.play.dealing import numbered_deal
from twodeck.rules.house_rules import HouseRules
from twodeck.server import listening, running, secret
from twodeck.store.database import Database


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


@pytest.fixture(autouse=True)
def _usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


@pytest.fixture
def launch(folder, monkeypatch):
    """Runs `twodeck` on a new port. Gives a browser at the last address printed, and its secret."""
    served = []
    monkeypatch.setattr(listening, "EVERY_NETWORK", listening.LOOPBACK)
    monkeypatch.setattr(listening, "home_addresses", lambda: ["127.0.0.2"])
    monkeypatch.setattr(running, "serve", lambda *server_and_port: served.append(server_and_port))

    def launched(*options):
        options = ["--no-browser", "--port", "0", "--data-dir", str(folder), *options]
        printed = CliRunner().invoke(app, options, catch_exceptions=False).stdout
        assert re.match(r"twodeck is at http://127\.0\.0\.1:\d+/\?secret=[\w-]{22}\n", printed)
        address, its_secret = re.findall(r"(http://\S+)/\?secret=(\S+)", printed)[-1]
        return TestClient(served[-1][0], address), its_secret

    yield launched
    for _, listener in served:
        listener.close()


def lets_in(browser, offered):
    # The command has ended and closed its database, so this is a route that does not need it.
    status = browser.get("/api/nothing", headers={"Authorization": f"Bearer {offered}"}).status_code
    return {404: True, 401: False}[status]


def open_to_others(*paths):
    return [path.name for path in paths if stat.S_IMODE(path.stat().st_mode) & 0o077]


def test_one_secret_holds_from_launch_to_launch_until_it_is_unpaired(launch):
    _, first = launch()
    phone, second = launch("--lan")
    assert (phone.base_url.host, second, lets_in(phone, first)) == ("127.0.0.2", first, True)
    phone, third = launch("--lan", "--unpair")
    assert (lets_in(phone, first), lets_in(phone, third)) == (False, True)


def test_the_browsers_command_line_does_not_have_the_secret(launch, monkeypatch):
    opened = Queue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    browser, its_secret = launch("--browser")
    address = opened.get(timeout=60)
    assert its_secret not in address
    assert browser.get(address).url.params["secret"] == its_secret


def test_the_secret_is_in_no_backup_and_no_file_is_open_to_others(launch, folder, tmp_path):
    with closing(Database(folder)) as database:
        keep_game(database, numbered_deal(HouseRules("colonel"), 1), won=True)
        its_secret = launch()[1].encode()
        backup = ["backup", str(tmp_path / "backup"), "--data-dir", str(folder)]
        assert CliRunner().invoke(app, backup).exit_code == 0
        paths = [*tmp_path.rglob("*")]
        assert {"backups", "twodeck.sqlite3-wal"} < {path.name for path in paths}
        assert open_to_others(*paths) == []
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert [file for file in files if its_secret in file.read_bytes()] == [
        folder / secret.FILE_NAME
    ]


@pytest.mark.parametrize("is_shared", [False, True])
def test_an_open_folder_is_closed_unless_it_holds_other_things_too(folder, is_shared):
    Database(folder).close()
    (folder / "backups").mkdir()
    for path in (folder, folder / "twodeck.sqlite3"):
        path.chmod(0o755)
    if is_shared:
        (folder / "notes.txt").touch()
    Database(folder).close()
    assert open_to_others(folder, *folder.iterdir()) == ["data", "notes.txt"] * is_shared


@pytest.mark.parametrize("content", [b"", b"abc", bytes(22), b"\xff" * 22], ids=repr)
def test_a_damaged_secret_is_replaced_and_lets_nobody_in(launch, folder, content):
    folder.mkdir()
    (file := folder / secret.FILE_NAME).write_bytes(content)
    browser, its_secret = launch()
    assert not any(lets_in(browser, offered) for offered in ("", "abc"))
    assert (file.read_text(), open_to_others(file)) == (its_secret, [])
