import mimetypes
import random
from dataclasses import replace
from datetime import date, timedelta
from unittest.mock import ANY

import pytest

import twodeck
from tests.support import EVERY_VARIANT, columns, game_file
from twodeck.deals import catalogue
from twodeck.rules.house_rules import HouseRules


def numbered(game, number):
    return twodeck.read(f"game: {game}\ndeal: {number}")


@pytest.mark.parametrize("game", ["squadron", "colonel"])
def test_the_view_tells_nothing_of_the_stocks_order(launch, game):
    start = twodeck.deal(game, 3)
    stock = (start.stock[0], *random.Random(1).sample(start.stock[1:], len(start.stock) - 1))
    views = []
    for position in (start, replace(start, stock=stock)):
        client = launch()
        client.act(game, "open", text=twodeck.write(position))
        views.append(client.act(game, "stock").json()["view"] | {"attempt": 0, "revision": 0})
    assert views[0] == views[1]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "rules"), EVERY_VARIANT)
def test_the_options_are_the_legal_moves_and_cards_keep_their_identity(client, tables, game, rules):
    client.post("/api/settings", json={"auto_play": False})
    chance = random.Random(rules)
    house = dict(rule.split("=") for rule in rules.split())
    view = client.act(game, "new", deal="5", rules=house).json()["view"]
    for _ in range(40):
        piles = view["scene"]["piles"]
        where = {
            card: (pile, len(cards) - n)
            for pile, cards in piles.items()
            for n, card in enumerate(cards)
        }
        assert len(where) + view["scene"]["stock"] == 104
        offered = [(card, t) for card, option in view["options"].items() for t in option["targets"]]
        moves = {
            twodeck.Move(where[card][0], "f" if target[0] == "f" else target, where[card][1])
            for card, target in offered
        }
        legal = tables.table(game).attempt.position.legal_moves()
        assert moves == {move for move in legal if str(move) != "draw"}
        if offered and chance.random() < 0.6:
            card, target = chance.choice(offered)
            view = client.act(game, "move", card=card, target=target).json()["view"]
            assert card in view["scene"]["piles"][target]
        else:
            view = client.act(game, "stock").json()["view"]


def test_a_refusal_names_the_rule_and_changes_nothing(launch):
    client = launch(numbered("colonel", 1))
    before = client.view("colonel")
    reply = client.act("colonel", "move", card=before["scene"]["piles"]["r"][-1], target="t1")
    assert reply.json() == {
        "settings": ANY,
        "view": before,
        "refusal": "A reserve card goes to a foundation and nowhere else.",
    }


def test_auto_play_and_its_undo_come_scene_by_scene(launch):
    client = launch(twodeck.read(game_file("squadron", **columns("AS AH 9D | TD"))))
    there = client.act("squadron", "move", card="9D0").json()
    back = client.act("squadron", "undo").json()
    for reply, lengths in ((there, [2, 1, 0]), (back, [1, 2, 3])):
        scenes = [*reply["via"], reply["view"]["scene"]]
        assert [len(scene["piles"]["t1"]) for scene in scenes] == lengths


def test_a_deal_from_the_command_line_waits_for_a_game_in_progress(launch):
    launch(numbered("squadron", 1)).act("squadron", "stock")
    assert launch(numbered("squadron", 1)).post("/api/start").json()["offer"] is None
    client = launch(numbered("squadron", 2))
    start = client.post("/api/start").json()
    assert (start["offer"]["link"], start["view"]["moves"]) == ("#squadron/2", 1)
    assert client.post("/api/start").json()["offer"] is None


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({"deal": "0"}, "not a deal number"), ({"rules": {"wrap": "off"}}, "not a house rule")],
)
def test_a_bad_new_game_leaves_the_old_one(client, fields, cause):
    before = client.act("squadron", "stock").json()["view"]
    reply = client.act("squadron", "new", **fields).json()
    assert cause in reply["refusal"]
    assert reply["view"] == before


@pytest.mark.parametrize("game", ["squadron", "colonel"])
@pytest.mark.parametrize("level", catalogue.LEVELS)
def test_a_new_game_comes_from_the_catalogue(client, game, level):
    view = client.act(game, "new", level=level).json()["view"]
    assert int(view["deal"]) in catalogue.deals(HouseRules(game), level)
    assert view["level"] == level


def test_a_catalogue_deal_is_not_dealt_twice_while_others_are_left(client, monkeypatch):
    monkeypatch.setattr(catalogue, "deals", lambda game, level: (1, 2, 3, 4))
    dealt = [client.act("colonel", "stock").json()["view"]["deal"]]
    for _ in range(3):
        client.act("colonel", "new", level="easy")
        dealt.append(client.act("colonel", "stock").json()["view"]["deal"])
    assert sorted(dealt) == ["1", "2", "3", "4"]


def test_the_daily_deal_is_under_the_default_rules_and_never_early(client):
    today = date.today()
    view = client.act("colonel", "new", day=str(today), rules={"wrap": "off"}).json()["view"]
    assert int(view["deal"]) == catalogue.daily_deal("colonel", today)
    assert (view["rules"]["wrap"], view["day"]) == ("on", str(today))
    early = client.act("colonel", "new", day=str(today + timedelta(days=2)))
    assert "not out yet" in early.json()["refusal"]


@pytest.mark.parametrize("changes", [{"felt": "plaid"}, {"volume": True}, {"sounds": "loud"}])
def test_a_setting_that_does_not_exist_is_refused(client, changes):
    before = client.post("/api/start").json()["settings"]
    assert client.post("/api/settings", json=changes).status_code == 422
    assert client.post("/api/start").json()["settings"] == before


@pytest.mark.parametrize(
    ("path", "media_type"),
    [("index.html", "html"), ("css/board.css", "css"), ("app/page.js", "javascript")],
)
def test_the_page_is_served_whatever_types_the_system_lists(launch, path, media_type):
    mimetypes.add_type("text/plain", path[path.index(".") :])
    assert launch().get(f"/{path}").headers["content-type"].startswith(f"text/{media_type}")
