"""However long the piles, every face-up card shows its rank and suit."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support import columns, game_file

pytestmark = pytest.mark.server_only

SPADES = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"
LONGEST = {
    "squadron column": game_file("squadron", "waste", t1=f"2H 3H 4H {SPADES}", cells="5H 5H 6H"),
    "colonel column": game_file(
        "colonel",
        "waste",
        base="7",
        reserve="2H 3H 4H 5H 6H 7H 8H 9H TH JH QH",
        **columns(f"{SPADES} {SPADES} | KD | KD | 9C | 9C | 3C | 3C | JC | JC | 5D"),
    ),
    "colonel waste": "game: colonel\nrules: base=ace\ndeal: 1\nmoves:" + " draw" * 83,
}
# 640 by 360 is a phone on its side, and also a laptop at 200% zoom.
SIZES = [(1024, 640), (1280, 720), (1920, 1080), (3840, 2160), (768, 1024), (360, 640), (640, 360)]

# The rank and a suit fill a band along the top of a card, and another down its left side.
UNREADABLE = """() => {
  const board = document.getElementById("board").getBoundingClientRect();
  const cards = [...document.querySelectorAll("[data-card]:not([data-pile^=f])")].map((card) => ({
    name: card.dataset.card, z: Number(card.style.zIndex), box: card.getBoundingClientRect(),
  }));
  const isClear = (card, across, down) => {
    const { x, y } = card.box;
    const width = card.box.width * (document.querySelector(".large-print") ? 1.7 : 1);
    return cards.every(({ name, z, box }) =>
      name === card.name || z < card.z || box.right <= x + 1 || box.bottom <= y + 1 ||
      box.x >= x + across * width - 1 || box.y >= y + down * width - 1);
  };
  const isInside = ({ box }) =>
    box.x >= 0 && box.y >= board.y && box.right <= innerWidth && box.bottom <= innerHeight + 1;
  return cards
    .filter((card) => !isInside(card) || !(isClear(card, 0.44, 0.22) || isClear(card, 0.235, 0.39)))
    .map(({ name }) => name);
}"""
CUT_OFF = """() => [...document.querySelectorAll("#bar button, #bar b, .caption > *")]
  .filter((element) => {
    const box = element.getBoundingClientRect();
    return box.x < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
  })
  .map((element) => element.outerHTML)"""


@pytest.mark.slow
@pytest.mark.parametrize("settings", [{}, {"left_handed": True, "large_print": True}], ids=str)
@pytest.mark.parametrize("piles", LONGEST)
def test_the_longest_piles_are_readable_at_every_size(sit_down, piles, settings):
    player = sit_down(LONGEST[piles], settings)
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.evaluate("new Promise(x => requestAnimationFrame(() => setTimeout(x)))")
        assert player.page.evaluate(UNREADABLE) == [], (width, height)
        assert player.page.evaluate(CUT_OFF) == [], (width, height)
        assert player.page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.slow
def test_the_facts_of_the_game_are_in_view(sit_down):
    player = sit_down("game: colonel\ndeal: 1\nmoves: draw draw")
    captions = {"w": "Waste 2", "s": "1 redeal left Stock 80", "r": "Reserve 11", "f": "Base 2"}
    assert {name: player.text(f"[data-caption={name}]") for name in captions} == captions
    needs = player.page.locator(".need").evaluate_all("x => x.map(e => e.ariaLabel)")
    assert needs[3:6] == ["Needs the 2 of spades", "Needs the 3 of hearts", "Needs the 2 of hearts"]
    assert (player.text("#deal"), player.text("#moves")) == ("1", "2")


def box(player, selector):
    return player.page.locator(selector).first.bounding_box()


@pytest.mark.slow
def test_the_piles_that_hints_name_are_numbered(sit_down):
    player = sit_down("game: squadron\ndeal: 1")
    assert [player.text(f"[data-caption={pile}]") for pile in ("t7", "c2")] == ["7", "Cell 2"]


@pytest.mark.slow
@pytest.mark.parametrize("size", [(320, 568), (820, 1180)], ids=str)
def test_an_upright_screen_shows_all_of_the_bar(sit_down, size):
    number = "12345678901234567890"
    player = sit_down(f"game: colonel\nrules: wrap=off base=ace\ndeal: {number}", size=size)
    assert player.text("#variant") == "Ace base · No wrap"
    labels = player.page.locator("#deal, #variant, .tools .tool:visible .label")
    is_whole = "x => x.clientWidth > 20 && x.scrollWidth <= x.clientWidth + 1"
    assert [label.evaluate(is_whole) for label in labels.all()] == [True] * 9
    assert box(player, "#games button")["height"] >= 44
    assert player.text("[data-caption=next]") == "Next"


@pytest.mark.slow
def test_on_an_upright_phone_a_long_waste_spreads_out_and_the_stock_stays_put(sit_down):
    player = sit_down("game: squadron\ndeal: 1\nmoves:" + " draw" * 42, size=(360, 640))
    stock = box(player, "[data-slot=s]")
    player.play("draw")
    cards = player.page.locator("[data-pile=w]").all()
    rows = sorted({card.bounding_box()["y"] for card in cards})
    assert (len(rows), box(player, "[data-slot=s]")) == (3, stock)
    assert min(lower - upper for upper, lower in pairwise(rows)) >= stock["height"]


@pytest.mark.slow
@pytest.mark.parametrize("left_handed", [False, True])
def test_a_phone_on_its_side_keeps_the_cards_in_view(sit_down, left_handed):
    game = "game: colonel\ndeal: 1\nmoves: draw"
    player = sit_down(game, {"left_handed": left_handed}, size=(667, 320))
    banner, reserve = box(player, "#banner"), box(player, ".hopeless")
    assert not banner["x"] - reserve["width"] < reserve["x"] < banner["x"] + banner["width"]
    assert box(player.play("draw").type("p"), "#paused")["width"] < 300
    expect(player.press("Play on").choose("Review").page.locator("#viewer")).to_be_visible()
    player.page.evaluate("new Promise(x => requestAnimationFrame(() => setTimeout(x)))")
    assert box(player, ".card")["width"] >= 0.8 * reserve["width"]


@pytest.mark.slow
def test_a_phone_on_its_side_shows_the_kind_of_game_and_the_way_to_deal(sit_down):
    player = sit_down("game: squadron\nrules: cells=0\ndeal: 1000170", size=(667, 320))
    assert player.text("#variant") == "Easy · Forty Thieves"
    assert player.page.locator("#variant").evaluate("x => x.scrollWidth <= x.clientWidth")
    player.type("d", "n")
    for part in ("#new-title", "#new-warning", "#new-deal"):
        expect(player.page.locator(part)).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_on_an_upright_phone_a_hint_leaves_a_waste_of_two_rows_in_view(sit_down):
    page = sit_down(f"game: colonel\ndeal: 10\nmoves: {'draw ' * 25}", size=(390, 720)).page
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".arrow")).to_have_count(1, timeout=45_000)
    hint, waste = (page.locator(each).bounding_box() for each in ("#notice", "[data-caption=w]"))
    assert hint["y"] + hint["height"] <= waste["y"]
