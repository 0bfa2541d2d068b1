from dataclasses import replace
from datetime import date, timedelta

import pytest

import twodeck
from tests.coach.hinted_games import hinted_game
from tests.support import keep_game
from twodeck.deals.puzzles import daily_puzzle
from twodeck.play.dealing import daily_deal, numbered_deal
from twodeck.record.days import best_streak, streak
from twodeck.record.slip_trend import slip_trend
from twodeck.rules.house_rules import HouseRules

TODAY = date.today()


def ago(days):
    return TODAY - timedelta(days)


def today(client, game="squadron"):
    return client.get(f"/api/today/{game}/{TODAY}").json()


def deal(number):
    return numbered_deal(HouseRules("squadron"), number)


@pytest.mark.parametrize(
    ("days", "now", "best"),
    [([], 0, 0), ([0], 1, 1), ([1, 2], 2, 2), ([2, 3], 0, 2), ([0, 1, 3, 4, 5], 2, 3)],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days, now, best):
    done = {*map(ago, days)}
    assert (streak(done, TODAY), best_streak(done)) == (now, best)


def test_a_deal_or_a_puzzle_of_either_game_keeps_the_streak_up(client, database):
    client.solve_puzzle("colonel", daily_puzzle(ago(1)), today=str(ago(1)))
    keep_game(database, daily_deal("squadron", TODAY), won=False)
    found = today(client)
    assert (found["deal"], found["streak"]) == ({"done": False, "begun": True}, 1)
    keep_game(database, daily_deal("squadron", TODAY), won=True)
    found = today(client)
    assert (found["deal"]["done"], found["puzzle"]["done"], found["streak"]) == (True, False, 2)
    assert not today(client, "colonel")["deal"]["done"]


def test_old_days_and_practice_do_not_mend_a_streak(client, database):
    keep_game(database, daily_deal("squadron", ago(1)), won=True)
    keep_game(database, replace(daily_deal("squadron", TODAY), handed_over=True), won=True)
    client.solve_puzzle("squadron", daily_puzzle(ago(1)), today=str(TODAY))
    assert today(client)["streak"] == 0


def test_a_win_is_set_against_the_bests_before_it(client, database):
    def bests(number, **game):
        attempt = keep_game(database, deal(number), **game)
        return client.get(f"/api/attempts/{attempt}/result").json()["bests"]

    assert bests(1, won=True, seconds=90, moves=9)["is_first_win"]
    assert bests(2, won=True, seconds=80, moves=10)["beaten"] == ["time", "streak"]
    assert bests(3, won=False, seconds=5, moves=1)["beaten"] == []
    last = bests(4, won=True, seconds=100, moves=8)
    assert last == {
        "seconds": 80,
        "moves": 8,
        "streak": 2,
        "is_first_win": False,
        "beaten": ["moves"],
    }
    total = client.get("/api/statistics/squadron").json()["tallies"][0]
    assert (total["average_seconds"], total["average_moves"]) == (90, 9)


@pytest.mark.parametrize(
    ("game", "number"), [("squadron", 100_001), ("squadron", 3), ("colonel", 1)]
)
@pytest.mark.slow
def test_par_is_the_hints_win_or_else_the_solvers(client, game, number):
    attempt = client.act(game, "new", deal=str(number)).json()["view"]["attempt"]
    start = twodeck.deal(game, number)
    hinted = hinted_game(start)
    solved = twodeck.solve(start, seconds=None, positions=500_000).moves
    expected = len(hinted.moves if hinted.positions[-1].status == "won" else solved) or None
    assert client.consult("par", attempt=attempt)["answer"] == {"par": expected}


@pytest.mark.parametrize(
    ("counts", "said"),
    [
        ([5, 4, 5, 1, 0], "After 6 games"),
        (
            [5, 4, 5, 1, 0, 1],
            "Your slips are getting fewer: 0.7 a game in your last 3, against 4.7",
        ),
        ([9, 0, 1, 0, 4, 5, 4], "You are making more slips"),
        ([5, 0, 4, 1, 3, 2], "No clear change yet"),
    ],
)
def test_fewer_slips_are_claimed_only_if_the_change_is_clear(counts, said):
    assert slip_trend(counts).startswith(said)


@pytest.mark.parametrize("game", ["squadron", "colonel"])
def test_each_piece_of_advice_wins_more_games(client, game):
    advice = client.get(f"/api/advice/{game}").json()["advice"]
    assert len(advice) >= 4
    assert all(each["heeded"] > each["ignored"] + 0.03 for each in advice)
