"""A phone that `--lan` has paired. The network is made up, and the server is on loopback."""

import re
import stat
from http.cookiejar import CookieJar
from urllib.parse import urlsplit

import pytest
from starlette.testclient import TestClient
from typer.testing import CliRunner

from twodeck.cli.app import app
from twodeck.server import listening, pairing, running

YEAR = 365 * 24 * 3600


@pytest.fixture
def phone():
    return CookieJar()


@pytest.fixture
def launch(tmp_path, monkeypatch, phone):
    """Runs `twodeck --lan` on a new port. Gives the phone's browser, and the link's path."""
    served = []
    monkeypatch.setattr(listening, "EVERY_NETWORK", listening.LOOPBACK)
    monkeypatch.setattr(listening, "home_addresses", lambda: ["127.0.0.2"])
    monkeypatch.setattr(running, "serve", lambda *server_and_port: served.append(server_and_port))

    def launched(*options, folder=tmp_path):
        options = ["--lan", "--no-browser", "--port", "0", "--data-dir", str(folder), *options]
        printed = CliRunner().invoke(app, options, catch_exceptions=False).stdout
        link = urlsplit(re.search(r"http://127\.0\.0\.2\S+", printed)[0])
        # The browser has been closed since the last launch.
        phone.clear_session_cookies()
        return TestClient(served[-1][0], f"http://{link.netloc}", cookies=phone), f"/?{link.query}"

    yield launched
    for _, listener in served:
        listener.close()


def is_paired(browser):
    return {200: True, 403: False}[browser.get("/app/page.js").status_code]


def test_a_phone_stays_paired_on_another_port_until_it_is_unpaired(launch):
    first, link = launch()
    assert not is_paired(first)
    first.get(link)
    second, _ = launch()
    assert second.base_url.port != first.base_url.port
    assert is_paired(second)

    third, new_link = launch("--unpair")
    assert third.get(link).text.startswith("This device is not paired.")
    assert not is_paired(third)
    third.get(new_link)
    assert is_paired(launch()[0])


def test_each_visit_renews_the_pairing_and_no_refusal_gives_it(launch):
    browser, link = launch()
    assert "set-cookie" not in browser.get("/").headers
    assert "set-cookie" not in browser.get(link, headers={"Host": "other.example"}).headers
    browser.get(link)
    cookie = browser.get("/").headers["set-cookie"]
    assert int(re.search(r"Max-Age=(\d+)", cookie)[1]) > YEAR
    assert "HttpOnly" in cookie


def test_two_data_folders_are_paired_apart(launch, tmp_path):
    one, link = launch()
    other, other_link = launch(folder=tmp_path / "other")
    one.get(link)
    assert not is_paired(other)
    other.get(other_link)
    assert (is_paired(one), is_paired(other)) == (True, True)


def test_the_secret_is_the_users_alone_and_is_in_no_backup(launch, tmp_path):
    secret = launch()[1].removeprefix("/?secret=").encode()
    backup = ["backup", str(tmp_path / "backup"), "--data-dir", str(tmp_path)]
    assert CliRunner().invoke(app, backup).exit_code == 0
    files = [file for file in tmp_path.rglob("*") if file.is_file() and secret in file.read_bytes()]
    assert files == [tmp_path / pairing.FILE_NAME]
    assert stat.S_IMODE(files[0].stat().st_mode) == 0o600


@pytest.mark.parametrize("content", [b"", b"abc", bytes(22), b"\xff" * 22], ids=repr)
def test_a_damaged_secret_is_replaced_and_lets_nobody_in(launch, tmp_path, content):
    file = tmp_path / pairing.FILE_NAME
    file.write_bytes(content)
    file.chmod(0o644)
    browser, link = launch()
    assert not is_paired(browser)
    assert link == f"/?secret={file.read_text()}"
    assert (len(file.read_text()), stat.S_IMODE(file.stat().st_mode)) == (22, 0o600)
