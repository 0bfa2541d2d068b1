"""Text from a file, or from its name, stays text in the terminal."""

import json

import pytest
from typer.testing import CliRunner

from tests.support import keep_game
from twodeck.cli.app import app
from twodeck.cli.terminal import print_qr_code
from twodeck.play.dealing import numbered_deal
from twodeck.rules.house_rules import HouseRules

ODD = "a\x1b]0;b\x07\r\n\x9b\u202e[bold]:x:"
SHOWN = r"a\x1b]0;b\x07\r\n\x9b\u202e[bold]:x:"
GAME = "game: colonel\ndeal: 1\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")


def printed(*arguments, encoding="utf-8"):
    result = CliRunner(encoding).invoke(app, [*map(str, arguments)], catch_exceptions=False)
    output = (result.stdout_bytes + result.stderr_bytes).decode(encoding)
    assert output.replace("\n", "").isprintable()
    return output


@pytest.mark.parametrize(
    ("content", "command"),
    [
        (GAME, "show @ @"),
        (GAME, "show @/missing"),
        ("game: spider", "solve @"),
        (GAME, "play squadron --file @ --data-dir data"),
        (GAME, "stats --data-dir @"),
        (GAME, "catalogue colonel --out @"),
        (GAME, "survey colonel --deals 1 --out @"),
        (GAME, "survey colonel --deals 1 --out out --chart @"),
    ],
)
def test_a_files_name_is_escaped(tmp_path, content, command):
    (tmp_path / ODD).write_text(content)
    assert SHOWN in printed(*(word.replace("@", ODD) for word in command.split()))


def test_the_names_of_files_that_are_written_are_escaped():
    assert printed("catalogue", "colonel", "--size", 1, "--out", ODD).count(SHOWN) == 3


@pytest.mark.parametrize("key", ["game", "deal", "rules", "base", "moves", "@"])
def test_a_game_files_content_is_escaped(tmp_path, key):
    lines = {"game": "colonel", "deal": "1", key: "@"}
    text = "".join(f"{key}: {value}\n" for key, value in lines.items())
    (tmp_path / "game").write_text(text.replace("@", "\x1b[2J[/b]"))
    assert r"\x1b[2J[/b]" in printed("show", "game")


@pytest.mark.parametrize("flags", [[], ["--csv"]])
def test_a_databases_content_is_escaped(database, flags):
    keep_game(database, numbered_deal(HouseRules("colonel"), 1), won=False)
    with database.transaction() as sql:
        sql.execute("UPDATE attempts SET rules = ?", (ODD,))
    assert SHOWN in printed("stats", "--data-dir", database.path.parent, *flags)


def test_a_name_that_is_not_unicode_is_escaped():
    assert "caf\\udce9: " in printed("show", "caf\udce9")


def test_json_keeps_a_name_as_it_is():
    assert json.loads(printed("show", "--json", ODD).splitlines()[0])["file"] == ODD


@pytest.mark.parametrize(("encoding", "shown"), [("utf-8", "é♥語"), ("cp437", r"éH\u8a9e")])
def test_a_name_is_shown_as_far_as_the_console_can(encoding, shown):
    assert shown in printed("show", "é♥語", encoding=encoding)


def test_a_console_without_half_blocks_gets_the_large_qr_code():
    with CliRunner("cp1252").isolation() as (output, *_):
        print_qr_code("http://127.0.0.1:8104/")
        assert output.getvalue().count(b"\n") == 29
        assert b"\x1b[7m" in output.getvalue()


def test_statistics_fit_a_narrow_console_that_is_not_utf_8(monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    assert "unaided" in printed("stats", "--data-dir", ".", encoding="cp437")
