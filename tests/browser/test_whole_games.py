import pytest
from playwright.sync_api import expect

import twodeck
from tests.support import playout


@pytest.mark.slow
@pytest.mark.parametrize(("game", "by"), [("squadron", "drag"), ("colonel", "click")])
def test_a_whole_game_is_won_by_mouse(sit_down, tables, game, by):
    record = playout(game, "won")
    player = sit_down(record.start)
    for move in record.moves:
        player.play(move, by)
    player.sees(record.position)
    expect(player.page.locator("#won")).to_contain_text(f"{len(record.moves)} moves")
    player.page.reload()
    expect(player.page.locator("#won")).to_be_visible()
    attempt = tables.table(game).attempt
    assert (attempt.result, tuple(step.move for step in attempt.line)) == ("won", record.moves)
    player.press("New game")
    expect(player.page.locator("#won")).to_be_hidden()
    assert player.text("#moves") == "0"


@pytest.mark.slow
def test_a_game_is_lost_by_mouse(sit_down):
    record = playout("squadron", "lost")
    player = sit_down(twodeck.Record(record.start, record.moves[:-8]))
    banner = player.page.locator("#banner")
    for move in record.moves[-8:]:
        player.play(move)
    expect(banner).to_contain_text("No moves left")
    player.press("Undo")
    expect(banner).to_be_hidden()
    player.press("Redo")
    expect(banner).to_be_visible()
    player.press("Restart").sees(record.start)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["squadron", "colonel"])
def test_a_stuck_game_is_announced_on_load(sit_down, game):
    player = sit_down(playout(game, "playing", stuck=True))
    expect(player.page.locator("#banner")).to_contain_text("Stuck")
    expect(player.page.locator("#banner-choices button")).to_have_text(
        ["Undo", "Review", "Restart", "New game"]
    )


@pytest.mark.slow
def test_one_click_finishes_and_the_win_is_celebrated(sit_down):
    record = playout("squadron", "won")
    player = sit_down(twodeck.Record(record.start, record.moves[:-3]), motion=True)
    player.press("Finish the game").sees(record.position)
    expect(player.page.locator("#won")).to_be_visible()
    assert player.page.evaluate("document.getAnimations().length") >= 104


@pytest.mark.slow
def test_both_games_resume_after_everything_is_closed(sit_down, real_server, visit):
    player = sit_down("game: squadron\ndeal: 1")
    for move in ("draw", "t7-t8", "draw"):
        player.play(move)
    player.press("Undo").press("Colonel").play("draw")
    colonel = player.piles()
    player.page.close()
    real_server.kill()

    real_server.start()
    player = visit().wait()
    assert player.piles() == colonel
    player.press("Squadron").sees(twodeck.deal("squadron", 1).play("draw").play("t7-t8"))
    assert player.press("Redo").text("#moves") == "3"


@pytest.mark.slow
def test_play_goes_on_when_a_killed_server_is_back(sit_down, real_server):
    player = sit_down("game: colonel\ndeal: 1").play("draw")
    real_server.kill()
    player.page.mouse.click(*player.on("s"))
    expect(player.page.locator("#offline")).to_be_visible()
    real_server.start()
    expect(player.page.locator("#offline")).to_be_hidden()
    player.wait().play("draw").sees(twodeck.deal("colonel", 1).play("draw").play("draw"))


@pytest.mark.slow
def test_a_stale_tab_catches_up_and_says_so(sit_down, visit):
    first = sit_down("game: squadron\ndeal: 1")
    second = visit().wait()
    first.play("draw")
    second.play("draw").sees(twodeck.deal("squadron", 1).play("draw"))
    assert "another window" in second.text("#notice")
