"""No move is made that the player did not mean, and no command acts on a game out of view."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import twodeck
from tests.browser.player import PHONE
from tests.support import columns, game_file, keep_game, playout
from twodeck.play.dealing import numbered_deal
from twodeck.rules.house_rules import HouseRules

pytestmark = [pytest.mark.slow, pytest.mark.server_only]

DEAL = "game: squadron\ndeal: 1"
ACES = game_file("squadron", waste="AD AH AS")
LAST_CARD = "game: colonel\ndeal: 2\nmoves:" + " draw" * 81


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_the_waste_card_dropped_on_the_stock_spends_no_redeal(sit_down):
    player = sit_down(f"{LAST_CARD} draw")
    player.drag(player.on("w"), player.on("s"))
    assert player.text("#notice") == "No card can be put on the stock or the waste."
    assert player.text("[data-caption=s]") == "1 redeal left Stock 0"


@pytest.mark.parametrize("by", ["mouse", "key"])
def test_a_redeal_takes_a_press_of_its_own(sit_down, by):
    player = sit_down(LAST_CARD)
    player.page.clock.install()
    player.page.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 60)
    if by == "mouse":
        player.page.mouse.dblclick(*player.on("s"))
    else:
        player.page.keyboard.type("dd")
    expect(player.page.locator("#notice")).to_contain_text("To redeal, pause")
    assert player.text("[data-caption=s]") == "1 redeal left Stock 0"
    player.page.clock.resume()
    assert player.play("redeal").text("[data-caption=s]") == "No redeal left Stock 82"


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["mouse", "touch"])
def test_a_double_click_stops_at_the_dialog(sit_down, screen):
    """The dialog is put over the stock, where any click would draw."""
    player = sit_down(DEAL, **screen).play("draw").type("p")
    page, (x, y) = player.page, player.on("s")
    button = page.get_by_role("button", name="Play on")
    was = middle(button)
    page.locator("#paused").evaluate(f"x => x.style.translate = '{x - was[0]}px {y - was[1]}px'")
    if screen:
        player.tap((x, y), 0, 0.05).tap((x, y), 0.2, 0.25)
    else:
        page.mouse.dblclick(x, y, delay=30)
    expect(button).to_be_hidden()
    assert player.wait().text("#moves") == "1"


def test_a_slow_double_click_plays_one_card(sit_down):
    player = sit_down(ACES)
    player.click(player.on("w")).page.wait_for_timeout(340)
    player.page.mouse.down(click_count=2)
    player.page.mouse.up(click_count=2)
    assert player.wait().text("#moves") == "1"


def test_a_long_press_only_picks_up_whenever_its_menu_event_comes(sit_down):
    player = sit_down(ACES, **PHONE)
    x, y = player.on("w")
    menu = f"new MouseEvent('contextmenu', {{clientX: {x}, clientY: {y}}})"
    player.tap((x, y), 0, 0.9).page.locator("#board").evaluate(f"x => x.dispatchEvent({menu})")
    assert (player.wait().text("#moves"), player.page.locator(".chosen").count()) == ("0", 1)


def test_escape_puts_a_dragged_card_back(sit_down):
    player = sit_down(DEAL)
    home = player.on("t7")
    player.carry(home, player.on("t8"))
    player.type("Escape").page.mouse.up()
    assert (player.wait().text("#moves"), player.on("t7")) == ("0", home)


def test_escape_in_a_lesson_takes_back_one_thing_at_a_time(sit_down):
    player = sit_down(DEAL).choose("Rules").press("Take the lesson")
    page, lesson = player.page, player.page.locator("#lesson")
    while (card := page.locator(".arrow").get_attribute("data-from")) == "s":
        player.play("draw")
    player.carry(player.at(card), player.on("s"))
    player.type("Escape").page.mouse.up()
    assert (lesson.is_visible(), page.locator(".held").count()) == (True, 0)
    player.click(player.at(card), button="right").type("Escape")
    assert (lesson.is_visible(), page.locator(".chosen").count()) == (True, 0)
    player.type("i", "Escape")
    assert (lesson.is_visible(), page.locator(".arrow").count()) == (True, 1)
    player.type("Escape")
    assert lesson.is_hidden()


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["mouse", "touch"])
def test_a_press_that_closes_the_menu_does_nothing_else(sit_down, screen):
    player = sit_down(DEAL, **screen).play("draw")
    page = player.page
    press = page.touchscreen.tap if screen else page.mouse.click
    undo = middle(page.get_by_role("button", name="Undo"))
    for point in (player.on("s"), player.on("t1"), undo):
        player.press("Menu")
        # Or on a phone the Menu itself would be under the finger.
        page.locator("#menu").evaluate("x => x.style.maxHeight = '3em'")
        page.locator("#menu").evaluate("x => x.style.inset = '0 auto auto 0'")
        press(*point)
        expect(page.locator("#menu")).to_be_hidden()
        assert (player.wait().text("#moves"), player.text("#notice")) == ("1", "")
    press(*player.pause().on("s"))
    assert player.wait().text("#moves") == "2"


def test_a_press_that_misses_the_lit_places_only_puts_the_card_back(sit_down):
    table = columns("2S | 5H | 6H | 2D 6H | 3S | KD | KD | 9C | 9C | 3C")
    player = sit_down(game_file("squadron", cells="JC JC 4C", **table))
    page = player.page

    def slipping_click(point):
        # All at one instant, so that a busy machine cannot make a drag of it.
        screen, now = page.context.new_cdp_session(page), page.evaluate("Date.now() / 1000")
        for kind, slip in (("mousePressed", 0), ("mouseMoved", 8), ("mouseReleased", 8)):
            event = {"type": kind, "x": point[0] + slip, "y": point[1], "timestamp": now}
            screen.send("Input.dispatchMouseEvent", event | {"button": "left", "clickCount": 1})

    for click, pile in ((player.click, "t1"), (player.click, "s"), (slipping_click, "t1")):
        assert player.click(player.at("5H")).page.locator(".chosen").count() == 1
        click(player.on(pile))
        assert (player.wait().text("#moves"), page.locator(".chosen").count()) == ("0", 0)
    assert player.click(player.on("t1")).piles()["t5"] == ["3S0", "2S0"]


def test_the_base_is_chosen_knowingly(sit_down):
    table = columns("7H | 5H | KD | KD | 9C | 9C | 3C | 3C | JC | JC")
    player = sit_down(game_file("colonel", rules="base=chosen", base="-", **table))
    assert "Make the 7 the base rank?" in player.click(player.at("7H")).text("#confirm")
    assert player.press("Not yet").text("[data-caption=f]") == "Base your choice"
    assert player.play("t1-f").press("Choose the 7").text("[data-caption=f]") == "Base 7"


def test_the_bookmark_says_where_the_other_moves_are_kept(sit_down):
    player = sit_down(DEAL).type("d", "b", "z").play("t7-t8").type("d", "Shift+B")
    assert "kept, under Statistics and history" in player.text("#notice")
    player.sees(twodeck.deal("squadron", 1).play("draw"))


def test_n_and_enter_deals_only_when_no_game_would_end(sit_down):
    player = sit_down(DEAL).type("d", "n").type("Enter")
    assert (player.text("#deal"), player.text("#moves")) == ("1", "1")
    player.type("r").press("Restart").type("n").type("Enter")
    expect(player.page.locator("#variant")).to_have_text("Easy")


def test_a_button_pressed_twice_before_its_reply_acts_once(sit_down, database, tables):
    for number in range(11, 76):
        keep_game(database, numbered_deal(HouseRules("squadron"), number), won=False)
    player = sit_down(f"{DEAL}\nmoves:" + " draw" * 2).choose("Statistics").wait()
    page, twice = player.page, "x => { x.click(); x.click(); }"
    page.locator("#history-more").evaluate(twice)
    expect(page.locator("#history li")).to_have_count(60)
    player.type("Escape").press("Can I win?").press("Show me the win").press("Pause")
    page.locator("#timeline").fill("3")
    page.get_by_role("button", name="Take over").evaluate(twice)
    expect(page.locator("#viewer")).to_be_hidden()
    assert (player.wait().text("#moves"), tables.table("squadron").attempt.cursor) == ("5", 5)
    assert player.page.locator("#notice.shown").count() == 0


def test_commands_in_a_replay_are_about_the_replay(sit_down, database, tables):
    keep_game(database, numbered_deal(HouseRules("squadron"), 45), won=False)
    player = sit_down(DEAL).play("draw").choose("Statistics").press("Replay")
    page = player.page
    expect(page.locator("#viewer")).to_be_visible()
    assert page.url.endswith("#squadron/45")
    with page.expect_download() as download:
        player.choose("Export")
    assert twodeck.read(Path(download.value.path())).deal == 45
    page.locator("#timeline").blur()
    assert "Close the replay first" in player.type("r").text("#notice")
    expect(page.locator("[data-command=restart]")).to_be_disabled()
    assert tables.table("squadron").attempt.in_progress
    assert player.press("Close").page.url.endswith("#squadron/1")


def test_what_cannot_be_done_is_refused_before_any_question(sit_down):
    won = playout("squadron", "won")
    player = sit_down(twodeck.Record(won.start, won.moves[:-1])).type("f")
    assert player.type("f").text("#notice") == "This game is over."
    player.press("New game").play("draw").choose("Statistics").press("Review")
    page = player.page
    page.locator("#timeline").fill(str(len(won.moves)))
    expect(page.get_by_role("button", name="Play on from here")).to_be_hidden()
    for address in ("#squadron/abc", "#squadron/0"):
        page.evaluate("address => { location.hash = address; }", address)
        expect(page.locator("#notice")).to_contain_text(f"'{address[10:]}' is not a deal number")
    assert page.locator("dialog[open]").count() == 0
