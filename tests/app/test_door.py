"""The app with no server round it."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest

import twodeck
from tests.support import EVERY_VARIANT
from twodeck.app.door import answer
from twodeck.app.services import Services, Status
from twodeck.app.setups import setup
from twodeck.app.view import scene

RELEASED = Path(__file__).with_name("released_routes.jsonl").read_text("utf-8").splitlines()


class InPlace:
    """The simplest searcher that a host could have."""

    def wake(self):
        pass

    def ask(self, job, *, topic, urgency):
        control = SimpleNamespace(
            memory_mb=64, cancelled=lambda: False, progress=lambda share: None
        )
        return Status("done", 1, job.work(control, *job.arguments))


def keys_of(reply, path=""):
    if isinstance(reply, list):
        return {key for each in reply for key in keys_of(each, f"{path}[]")}
    if not isinstance(reply, dict) or path.endswith(".options"):
        return {path}
    return {path}.union(*(keys_of(value, f"{path}.{key}") for key, value in reply.items()))


def test_the_released_routes_answer_their_requests_with_their_keys(tables):
    """Each line is a request to the first release, with the status and keys of its reply."""
    services = Services(tables, InPlace())
    for asked in map(json.loads, RELEASED):
        reply = answer(services, asked["method"], asked["route"], asked["body"].encode())
        is_json = reply.content and reply.media_type == "application/json"
        keys = keys_of(json.loads(reply.content)) if is_json else set()
        assert (reply.status, set(asked["keys"]) - keys) == (asked["status"], set()), asked


@pytest.mark.parametrize(("game", "rules"), EVERY_VARIANT)
def test_the_page_is_told_each_pile_and_a_rule_for_it(game, rules):
    start = twodeck.deal(game, 1, rules)
    told = setup(start)
    assert {pile["name"] for pile in told["piles"]} == {*scene(start)["piles"], "s"}
    assert {pile["kind"] for pile in told["piles"]} == set(told["pileRules"])
    text = " ".join(text for _, text in told["sections"])
    assert ("a King goes on an Ace" in text) == (start.rules.get("wrap") == "on")
    assert ("no redeal" in text) == (start.redeals == 0)
    assert ("one at a time, even" in text) == (start.rules.get("supermoves") == "off")
