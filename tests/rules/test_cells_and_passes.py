"""The house rules `cells` and `passes`."""

from collections import Counter

import pytest

import twodeck
from tests.refusing import refused
from tests.support import columns, game_file, position, random_game
from twodeck.rules.moves import DRAW, REDEAL
from twodeck.words import games, refusals
from twodeck.words.findings import sentences


def test_with_no_cells_squadron_is_forty_thieves():
    rules = twodeck.deal("squadron", 1, "supermoves=off cells=0").rules
    assert (rules.title, rules.short_names) == ("Forty Thieves", [games.NO_SUPERMOVES])
    rules = twodeck.deal("squadron", 1, "cells=1").rules
    assert (rules.title, rules.short_names) == ("Squadron", [games.ONE_CELL])


@pytest.mark.parametrize(
    ("rules", "move", "rule"),
    [
        ("cells=2", "t1-c3", refusals.NoSuchCell(2)),
        ("cells=1", "c2-t1", refusals.NoSuchCell(1)),
        ("cells=0", "t1-c1", refusals.NoSuchTarget(games.FORTY_THIEVES, "c1")),
        (
            "cells=1",
            "t1-t2x3",
            sentences(refusals.RunTooLong(2, 3), refusals.FreeCells(1), refusals.SpareColumns(0)),
        ),
        ("cells=0", "t1-t2x3", sentences(refusals.RunTooLong(1, 3), refusals.SpareColumns(0))),
    ],
)
def test_a_refusal_counts_the_cells_that_there_are(rules, move, rule):
    table = columns("9S 8S 7S | TS | 2H | 2H | 4H | 4H | 6H | 6H | 8H | 8H")
    with refused(rule):
        position("squadron", rules=rules, **table).play(move)


@pytest.mark.parametrize(
    ("passes", "refusal"),
    [(1, refusals.NO_REDEAL), (2, refusals.ONE_REDEAL_USED), (3, refusals.LAST_REDEAL_USED)],
)
def test_the_stock_comes_so_many_times_and_is_seen_after_the_first(passes, refusal):
    now, seen = twodeck.deal("colonel", 1, f"passes={passes}"), []
    while not now.objection(move := DRAW if now.stock else REDEAL):
        if move == DRAW:
            seen.append(now.stock_is_seen)
        now = now.play(move)
    assert seen == [False] * 82 + [True] * 82 * (passes - 1)
    assert now.refusal(REDEAL) == refusal


COLONEL = {"base": "A", **columns("2S | 2S | 2H | 2H | 4H | 4H | 6H | 6H | 8H | 8H")}


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (game_file("squadron", rules="cells=2", cells="AS - -"), "give 2 cells, not 3"),
        (game_file("squadron", rules="cells=0", cells="AS"), "give 0 cells, not 1"),
        (game_file("colonel", rules="passes=1", redeals="1", **COLONEL), "must be 0, not '1'"),
        (game_file("colonel", rules="passes=3", redeals="3", **COLONEL), "or 2, not '3'"),
        ("game: colonel\nrules: passes=3\nredeals: 1\ndeal: 1", "redeals differs from deal 1"),
    ],
    ids=["cells=2", "cells=0", "passes=1", "passes=3", "deal"],
)
def test_a_file_has_no_more_than_its_house_rules_give(file, cause):
    with pytest.raises(twodeck.GameFileError, match=f"^line 3: .*{cause}"):
        twodeck.read(file)


def test_what_a_file_leaves_out_follows_its_house_rules():
    assert position("colonel", rules="passes=3", **COLONEL).redeals == 2
    assert position("squadron", rules="cells=2").cells == ((), ())


def can_progress(start):
    """A search with no short cuts, which gives None if it meets too many positions."""
    met, waiting = {start}, [start]
    while waiting:
        if len(met) > 100:
            return None
        now = waiting.pop(0)
        for move in now.legal_moves():
            after = now.play(move)
            if (after.waste, after.foundations) != (now.waste, now.foundations):
                return True
            if after not in met:
                met.add(after)
                waiting.append(after)
    return False


@pytest.mark.parametrize(
    ("game", "rules"),
    [("squadron", f"cells={n}") for n in (0, 1, 2)] + [("colonel", f"passes={n}") for n in (1, 3)],
)
@pytest.mark.slow
def test_stuck_agrees_with_a_plain_search(game, rules):
    verdicts = Counter()
    for number in range(1, 9):
        played = random_game(twodeck.deal(game, number, rules), number, 500)
        late = dict.fromkeys(now for _, now in played if not now.stock)
        for now in [now for now in late if now.status == "playing"][-8:]:
            if (progresses := can_progress(now)) is not None:
                assert twodeck.is_stuck(now) != progresses, twodeck.write(now)
                verdicts[progresses] += 1
    assert verdicts.keys() == {True, False}
