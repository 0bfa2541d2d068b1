"""A survey file holds the games of one strategy."""

import json
import random
import threading
from dataclasses import dataclass
from functools import cache, partial

import numpy as np
import pytest

import twodeck
from tests.surveys.support import deals_in, running, whole_lines


def draw(view, most):
    return "draw" if len(view.waste) < most else None


def closure(most):
    return lambda view: draw(view, most)


def with_default(most):
    return lambda view, most=most: draw(view, most)


@dataclass
class Drawing:
    most: object

    def __call__(self, view):
        return draw(view, np.sum(self.most))

    def method(self, view):
        return self(view)


def with_a_lock(most):
    player = Drawing(most)
    player.lock = threading.Lock()
    return player


def with_a_seed(seed):
    chance = random.Random(seed)
    return lambda view: draw(view, chance.randrange(5))


def written(source):
    """As in a notebook, where a function has no file."""

    def make(most):
        exec(source.format(most), names := {"__name__": "__main__", "draw": draw, "cache": cache})
        return names["play"]

    return make


STRATEGIES = {
    "closure": closure,
    "default": with_default,
    "partial": lambda most: partial(draw, most=most),
    "object": Drawing,
    "method": lambda most: Drawing(most).method,
    "weights": lambda most: Drawing(np.array([most, 0.0])),
    "object that cannot be pickled": with_a_lock,
    "seed": with_a_seed,
    "global": written("MOST = {}\ndef play(view): return draw(view, MOST)"),
    "helper": written("def most(): return {}\ndef play(view): return draw(view, most())"),
    "cached helper": written("@cache\ndef most(): return {}\nplay = lambda v: draw(v, most())"),
    "class": written("class Rule:\n most = {}\ndef play(view): return draw(view, Rule.most)"),
}


def play(player, deals, out, **options):
    return twodeck.survey("squadron", deals, player=player, out=out, jobs=1, **options)


@pytest.mark.parametrize("make", STRATEGIES.values(), ids=STRATEGIES)
def test_only_the_same_strategy_resumes(tmp_path, make):
    out = tmp_path / "out"
    play(make(1), "1-2", out)
    assert play(make(1), "1-3", out).deals == 3
    before = out.read_bytes()
    for deals in ("1-3", "1-4", "7"):
        with pytest.raises(twodeck.InputError, match=r"other code or other values.*same_player"):
            play(make(2), deals, out)
    assert out.read_bytes() == before


def test_the_caller_need_vouch_for_a_change_only_once(tmp_path):
    out = tmp_path / "out"
    play(closure(1), "1", out)
    play(closure(2), "1-2", out, same_player=True)
    assert [row["length"] for row in play(closure(2), "1-3", out).rows] == [1, 2, 2]
    with pytest.raises(twodeck.InputError, match="other code"):
        play(closure(1), "1-4", out)


def test_what_a_strategy_remembers_from_its_games_does_not_make_it_another(tmp_path):
    seen = []
    for deals in ("1", "1-2", "1-3"):
        play(lambda view: seen.append(view), deals, tmp_path / "out")
    assert deals_in(tmp_path / "out") == [1, 2, 3]


def test_a_strategy_that_cannot_be_looked_into_plays_but_must_be_vouched_for(tmp_path):
    out, nested = tmp_path / "out", []
    for _ in range(5000):
        nested = [nested]
    play(lambda view: draw(view, len(nested)), "1", out)
    with pytest.raises(twodeck.InputError, match="same_player"):
        play(lambda view: draw(view, len(nested)), "1-2", out)


def test_a_file_of_the_last_release_opens_and_says_how_to_resume(tmp_path):
    out = tmp_path / "out"
    [row] = play(closure(1), "1", None).rows
    out.write_text(json.dumps({**row, "code": "v0123456789"}) + "\n")
    assert twodeck.compare(out, out).deals == 1
    with pytest.raises(twodeck.InputError, match=r"earlier release.*--same-player"):
        play(closure(1), "1-2", out)
    assert play(closure(1), "1-2", out, same_player=True).deals == 2


MINE = """
import random, helper
PILES, CHANCE = {"w", "t1", "t2", "t3", "t4"}, random.Random(%s)
class Rule:
    def allows(self, view):
        import late
        return len(view.waste) < helper.most() + late.MORE and PILES and CHANCE
def play(view, rule=Rule()):
    return "draw" if rule.allows(view) else None
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("player", "seed"), [("'mine.py:play'", ""), ("'mine:play'", ""), ("mine.play", "1")]
)
def test_another_run_resumes_until_a_helper_is_edited(tmp_path, monkeypatch, player, seed):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    files = {"mine": MINE % seed, "helper": "def most(): return 1", "late": "MORE = 1"}

    def run(deals, **edits):
        for name, source in (files | edits).items():
            (tmp_path / f"{name}.py").write_text(source)
        call = f"twodeck.survey('squadron', '{deals}', player={player}, out='out', jobs=1)"
        with running("-c", f"import twodeck, mine; {call}") as process:
            return process.communicate()[1]

    assert run("1") == run("1-2") == ""
    assert "other code" in run("1-3", helper="def most(): return 2")
    assert "other code" in run("1-3", late="MORE = 2")
    assert [row["length"] for row in whole_lines(tmp_path / "out")] == [2, 2]
