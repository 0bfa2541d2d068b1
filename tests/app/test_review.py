import pytest

import twodeck
from tests.support import lost_game

RECORD = lost_game(1000027)


@pytest.fixture
def reviewed(launch):
    """The client, and what to say of the game's one slip in order to try it again."""
    client = launch(RECORD)
    attempt = client.view("colonel")["attempt"]
    [slip] = client.consult("slips", attempt=attempt)["answer"]["slips"]
    return (
        client,
        slip,
        {"attempt": attempt, "move": slip["move"], "plan": slip["plan"], "played": slip["played"]},
    )


def test_the_slip_is_told_without_its_answer(reviewed):
    _, slip, _ = reviewed
    assert slip["said"].startswith("Move 42 was a slip: 5♠ home from column 5.")
    assert "draw" not in slip["said"]
    assert [card[:2] for card in slip["cards"]] == ["5S", "3S"]


def test_a_retry_is_judged_and_leaves_the_game_as_it_was(reviewed):
    client, slip, about = reviewed
    table = client.view("colonel")

    def tried(**action):
        line = client.post("/api/retries", json={**about, "line": "", "action": action}).json()
        return client.consult("retry", **about, line=line["line"])["answer"]

    assert tried(type="stock")["mark"] == "good"
    assert tried(type="move", **slip["arrow"])["mark"] == "worse"
    assert client.view("colonel") == table


def test_a_retry_shows_no_card_beyond_the_next(reviewed):
    client, _, about = reviewed
    reply = client.post("/api/retries", json={**about, "line": "draw", "action": {"type": "stock"}})
    assert "end of this turn" in reply.json()["refusal"]


@pytest.mark.parametrize(
    "change", [{"move": 999}, {"plan": "t1-t1"}, {"line": "r-t1"}, {"line": ""}]
)
def test_a_retry_that_makes_no_sense_is_refused(reviewed, change):
    client, _, about = reviewed
    assert (
        client.post("/api/coach/retry", json={**about, "line": "draw", **change}).status_code == 400
    )


def test_a_finished_games_slips_are_counted_in_the_statistics(launch):
    client = launch(twodeck.Record(RECORD.start, (), RECORD.deal))
    client.post("/api/settings", json={"auto_play": False})
    for move in RECORD.moves[:45]:
        client.play("colonel", move)
    attempt = client.view("colonel")["attempt"]
    assert client.consult("graph", attempt=attempt, every=16)["answer"]["chances"][-1] == 0
    assert not client.view("colonel")["unaided"]
    client.act("colonel", "restart")

    def counted():
        return client.get("/api/statistics/colonel").json()["slips"]["games"]

    assert counted() == [{"attempt": attempt, "count": None}]
    client.consult("slips", attempt=attempt)
    assert counted() == [{"attempt": attempt, "count": 1}]
