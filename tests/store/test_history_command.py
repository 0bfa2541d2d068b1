import json
from dataclasses import replace

from typer.testing import CliRunner

import twodeck
from tests.support import change, draw, keep_game
from twodeck.cli.app import app
from twodeck.play.dealing import numbered_deal
from twodeck.rules.house_rules import HouseRules
from twodeck.store.tables import Replacement


def history(database, *flags):
    arguments = ["history", "--data-dir", str(database.path.parent), *flags]
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def begin(tables, **fields):
    dealt = replace(numbered_deal(HouseRules("squadron"), 5), **fields)
    change(tables, "squadron", lambda _: Replacement(dealt))
    change(tables, "squadron", draw)


def test_each_game_is_listed_as_it_began_with_its_game_file(database, tables):
    keep_game(database, numbered_deal(HouseRules("colonel"), 2), won=False, seconds=75, moves=2)
    begin(tables)
    tables.table("colonel")
    games = [*map(json.loads, history(database, "--json").stdout.splitlines())]
    assert [(twodeck.read(game["record"]), game["result"]) for game in games] == [
        (twodeck.read("game: colonel\ndeal: 2\nmoves: draw draw"), "not won"),
        (twodeck.read("game: squadron\ndeal: 5\nmoves: draw"), None),
    ]
    assert games[0]["began"] < games[1]["began"]
    rows = [line.split()[2:] for line in history(database).stdout.splitlines()[1:]]
    assert rows == [
        ["Colonel", "2", "not", "won", "2", "1:15"],
        ["Squadron", "5", "in", "progress", "1", "0:00"],
    ]


def test_a_strict_game_in_progress_does_not_show_its_stock(database, tables):
    begin(tables, strict=True)
    file = json.loads(history(database, "--json").stdout)["record"]
    assert "stock: ?" in file
    assert twodeck.read(file).position.waste == twodeck.deal("squadron", 5).play("draw").waste


def test_a_damaged_game_is_named_and_costs_no_other(database):
    for number in (1, 2):
        keep_game(database, numbered_deal(HouseRules("colonel"), number), won=False)
    with database.transaction() as sql:
        sql.execute("UPDATE moves SET move = 'x' WHERE attempt = 1")
    listed = history(database, "--json")
    assert (json.loads(listed.stdout)["deal"], "is damaged" in listed.stderr) == ("2", True)
