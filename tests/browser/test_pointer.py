import random

import pytest

import twodeck
from tests.support import columns, game_file

TABLE = game_file(
    "squadron",
    cells="9C 9C",
    **columns("2D 5H | 6H | 3D 6H | 2C AS | 2C 9S 8S | TS | KD | KD | KC | 4C QC"),
)
START = twodeck.read(TABLE).position

SLOW_REPLIES = """() => {
  const fetchAtOnce = fetch;
  window.fetch = async (...request) => {
    const reply = await fetchAtOnce(...request);
    await new Promise((resolve) => setTimeout(resolve, 40));
    return reply;
  };
}"""


def lit(player):
    return sorted(player.page.locator(".light").evaluate_all("x => x.map(e => e.dataset.target)"))


def test_a_click_sends_a_card_or_run_to_its_best_place(sit_down):
    player = sit_down(TABLE)
    player.click(player.at("AS")).click(player.at("9S")).sees(START.play("t4-f").play("t5-t6x2"))


@pytest.mark.slow
@pytest.mark.server_only
def test_a_real_choice_is_made_by_clicking(sit_down):
    player = sit_down(TABLE)
    assert lit(player.click(player.at("5H"))) == ["c3", "t2", "t3"]
    player.click(player.on("t3")).sees(START.play("t1-t3"))
    assert lit(player) == []
    player.press("Undo").click(player.at("5H")).click(player.at("5H")).sees(START.play("t1-t2"))


@pytest.mark.server_only
def test_a_double_click_plays_one_card(sit_down):
    player = sit_down(game_file("squadron", waste="AH AS"))
    player.page.evaluate(SLOW_REPLIES)
    player.click(player.on("w"), click_count=2, delay=60)
    assert player.text("#moves") == "1"


@pytest.mark.slow
@pytest.mark.server_only
def test_a_double_click_takes_the_first_choice_though_its_question_moves_the_card(sit_down):
    text = game_file("squadron", **columns("KD | 6H | 3D 6H | KD | 2C 3C 4C 5C 6C 7C 5H"))
    player = sit_down(text, size=(375, 553))
    x, y = player.at("5H")
    player.click((x, y + 36)).page.mouse.down(click_count=2)
    assert player.at("5H")[1] < y - 36
    player.page.mouse.up(click_count=2)
    player.wait().sees(twodeck.read(text).position.play("t5-t2"))


@pytest.mark.server_only
def test_a_drag_lights_its_targets_and_a_refused_drop_says_why(sit_down):
    player = sit_down(TABLE)
    player.carry(player.at("5H"), player.on("t7"))
    assert lit(player) == ["c3", "t2", "t3"]
    player.page.mouse.up()
    player.wait().sees(START)
    assert player.text("#notice") == "Columns build down in suit: the 5♥ does not go on the K♦."
    assert (lit(player), player.text("#moves")) == ([], "0")


@pytest.mark.slow
@pytest.mark.server_only
def test_nothing_drags_off_a_foundation_or_from_the_reserve_to_a_column(sit_down):
    table = columns("5H | 8S | KD | KD | 9C | 9C | 3C | 3C | JC | JC")
    text = game_file("colonel", base="7", foundations="7S", reserve="4H", **table)
    player = sit_down(text)
    assert "nowhere else" in player.play("r-t1").text("#notice")
    assert "stays there" in player.drag(player.on("f3"), player.on("t2")).text("#notice")
    player.sees(twodeck.read(text).position)


@pytest.mark.slow
@pytest.mark.server_only
def test_a_card_and_its_refill_glide(sit_down):
    player = sit_down(
        game_file("colonel", base="A", **columns("5H|6H|KD|KD|9C|9C|3C|3C|JC|JC")), motion=True
    )
    player.page.evaluate(
        """() => addEventListener("transitionrun", ({ target, propertyName }) => {
          if (propertyName === "translate") (window.glided ??= new Set()).add(target.dataset.card);
        })"""
    )
    piles = player.click(player.at("5H")).piles()
    glided = player.page.evaluate("[...window.glided]")
    assert {piles["t1"][-1], piles["t2"][-1]} == set(glided)


@pytest.mark.slow
@pytest.mark.server_only
def test_no_click_is_lost_to_an_animation_or_a_slow_reply(sit_down):
    player = sit_down(TABLE, motion=True)
    player.page.evaluate(SLOW_REPLIES)
    points = [player.at("AS"), player.at("5H"), player.on("t3"), *[player.on("s")] * 12]
    for point in points:
        player.page.mouse.click(*point)
    for key in "zzzy":
        player.page.keyboard.press(key)
    player.wait().sees(twodeck.read(f"{TABLE}moves: t4-f t1-t3{' draw' * 10}").position)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["squadron", "colonel"])
def test_after_a_storm_of_input_the_page_shows_the_servers_position(sit_down, tables, game):
    player = sit_down(f"game: {game}\ndeal: 2", motion=True, settings={"auto_play": True})
    page, chance = player.page, random.Random(game)
    page.evaluate(SLOW_REPLIES)
    piles = [f"t{number}" for number in range(1, 11)] + ["w"] * 4 + ["s"] * 5
    for _ in range(90):
        roll = chance.random()
        if roll < 0.6:
            page.mouse.click(*player.on(chance.choice(piles)))
        elif roll < 0.8:
            player.carry(player.on(chance.choice(piles)), player.on(chance.choice(piles)))
            page.keyboard.press(chance.choice("zdx"))
            page.mouse.up()
        elif roll < 0.95:
            page.keyboard.press(chance.choice("zzy"))
        else:
            page.set_viewport_size({"width": chance.randrange(700, 1300), "height": 720})
    page.keyboard.press("Escape")
    player.wait()
    attempt = tables.table(game).attempt
    assert attempt.cursor > 5
    player.sees(attempt.position)
    places = "x => Object.fromEntries(x.map(e => [e.dataset.card, e.style.translate]))"
    after_storm = page.locator(".card").evaluate_all(places)
    page.reload()
    assert player.wait().page.locator(".card").evaluate_all(places) == after_storm
