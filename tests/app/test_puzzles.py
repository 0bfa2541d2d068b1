from contextlib import closing

import pytest

import twodeck
from twodeck.puzzles.lists import puzzle
from twodeck.puzzles.natural_moves import natural_moves
from twodeck.store.backups import backup_bytes
from twodeck.store.database import Database
from twodeck.store.puzzles import begun_puzzles, solves
from twodeck.store.restoring import restore

games = pytest.mark.parametrize("game", ["squadron", "colonel"])


def overview(client, game):
    return client.get(f"/api/puzzles/{game}").json()["levels"][0]


@games
def test_a_solved_puzzle_is_kept_apart_from_games(client, game):
    table = client.view(game)
    assert client.solve_puzzle(game, 1)["solved"] == "Solved at the first try."
    easy = overview(client, game)
    assert (easy["solved"], easy["firstTry"], easy["next"]) == (1, 1, 4)
    assert client.view(game) == table
    assert client.get(f"/api/history/{game}").json()["games"] == []
    assert client.get(f"/api/statistics/{game}").json()["tallies"][0]["tally"]["played"] == 0


@games
def test_the_natural_move_is_told_at_once_and_can_be_tried_again(client, game):
    start = puzzle(game, 1).start
    told = client.puzzle_move(game, 1, natural_moves(start)[0])["view"]["judgement"]["wrongTurn"]
    assert (told["title"], told["backTo"]) == ("That move loses", 0)
    assert overview(client, game)["begun"]
    assert client.puzzle_act(game, 1, type="go-back", moves=0)["view"]["cursor"] == 0
    assert client.solve_puzzle(game, 1)["solved"] == "Solved, after a wrong turn."
    assert overview(client, game)["firstTry"] == 0


@games
def test_the_solver_judges_moves_that_leave_the_solution(client, game):
    start = puzzle(game, 3).start
    for move in start.legal_moves():
        asked = {"game": game, "number": 3, "line": str(move), "cursor": 1}
        judged = client.consult("puzzle-check", **asked)["answer"]
        assert judged["verdict"] == twodeck.solve(start.play(move), seconds=None).verdict


def test_following_the_hints_solves_a_puzzle(client):
    plan, reply = "", {}
    while "solved" not in reply:
        view = client.get("/api/puzzles/squadron/2").json()["view"]
        asked = {"game": "squadron", "number": 2, "line": view["line"], "cursor": view["cursor"]}
        hint = client.consult("puzzle-hint", **asked, plan=plan)["answer"]
        plan, reply = hint["plan"], client.puzzle_act("squadron", 2, type="move", **hint["arrow"])
    assert reply["solved"] == "Solved, with a hint."


def test_a_backup_carries_solved_and_begun_puzzles(client, database, tmp_path):
    client.solve_puzzle("colonel", 1)
    client.puzzle_move("colonel", 2, puzzle("colonel", 2).solution[0])
    with closing(Database(tmp_path / "other")) as other:
        added = [restore(other, backup_bytes(database)).puzzles for _ in range(2)]
        with other.transaction() as sql:
            kept = [each.number for each in solves(sql, "colonel")], begun_puzzles(sql, "colonel")
    assert (added, kept) == ([1, 0], ([1], [2]))


@pytest.mark.parametrize("number", ["0", "361"])
def test_a_link_to_no_puzzle_is_refused(client, number):
    offer = client.post("/api/links", json={"text": f"#colonel/puzzle/{number}"}).json()
    reply = client.get(f"/api/puzzles/{offer['game']}/{offer['puzzle']}")
    assert reply.json() == {"cause": "Colonel's puzzles are numbered from 1 to 360."}
