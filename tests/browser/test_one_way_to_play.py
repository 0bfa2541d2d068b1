"""The game, a puzzle, a retry and a lesson differ only in who judges a move."""

import pytest
from playwright.sync_api import expect

import twodeck
from tests.browser.player import PHONE
from tests.support import lost_game
from twodeck.play.lessons import lesson
from twodeck.puzzles.lists import puzzle

pytestmark = pytest.mark.slow

DEAL = "game: squadron\ndeal: 1"
SOUNDS = {"sounds": True}
SUIT_SIGNS = dict(zip("CSHD", "♣♠♥♦", strict=True))
# In hertz, as lib/sounds.js has them.
MOVE, REFUSAL = [210], [150, 120]
LISTEN = """() => {
  window.tones = [];
  OscillatorNode.prototype.start = function () { tones.push(this.frequency.value); };
  OscillatorNode.prototype.stop = () => {};
}"""


def in_the_game(sit_down, **screen):
    player = sit_down(DEAL, SOUNDS, **screen)
    return player, twodeck.deal("squadron", 1), twodeck.Move.parse("t7-t8")


def in_a_puzzle(sit_down, **screen):
    chosen = puzzle("colonel", 3)
    player = sit_down(DEAL, SOUNDS, at="#colonel/puzzle/3", **screen)
    expect(player.page.locator("#puzzle")).to_be_visible()
    return player.wait(), chosen.start, chosen.solution[0]


def in_a_retry(sit_down, **screen):
    game = lost_game(1000027)
    player = sit_down(game, SOUNDS, **screen).press("Review").press("First slip")
    return player, twodeck.Record(game.start, game.moves[:41]).position, game.moves[41]


def in_a_lesson(sit_down, **screen):
    record = lesson("squadron").record
    player = sit_down(DEAL, SOUNDS, **screen).choose("Rules").press("Take the lesson")
    return player, record.start, record.moves[0]


each_table = pytest.mark.parametrize("begin", [in_the_game, in_a_puzzle, in_a_retry, in_a_lesson])


def heard(player):
    """The tones and the announcement since this was last asked."""
    tones, announced = player.page.evaluate("tones.splice(0)"), player.text("#spoken")
    player.page.locator("#spoken").evaluate("spoken => spoken.replaceChildren()")
    return tones, announced


@each_table
def test_moves_refusals_undo_and_redo_are_told_and_sounded_alike(sit_down, begin):
    player, start, move = begin(sit_down)
    notice = player.page.locator("#notice.shown")
    player.page.evaluate(LISTEN)
    heard(player)

    expect(player.type("z").page.locator("#notice.shown")).to_have_text("There is nothing to undo.")
    assert heard(player) == (REFUSAL, "")

    player.play(move).sees(start.play(move))
    tones, told_of_the_move = heard(player)
    assert tones == MOVE
    rank, suit = str(start.pile(move.source)[-move.count])
    assert told_of_the_move.startswith(rank.replace("T", "10") + SUIT_SIGNS[suit])
    expect(notice).to_have_count(0)

    player.type("z").sees(start)
    tones, announced = heard(player)
    assert tones == MOVE
    assert announced.startswith("Undid move 1")

    # A card at the bottom of a column cannot move.
    buried = max((player.piles().get(f"t{n}", []) for n in range(1, 11)), key=len)[0]
    player.click(player.at(buried)).sees(start)
    expect(notice).to_be_visible()
    assert heard(player) == (REFUSAL, "")

    player.type("y").sees(start.play(move))
    assert heard(player) == (MOVE, told_of_the_move)
    player.type("y")
    expect(notice).to_have_text("There is nothing to redo.")
    assert heard(player) == (REFUSAL, "")


@each_table
@pytest.mark.server_only
def test_a_phone_has_one_undo_and_one_redo_whichever_way_it_is_held(sit_down, begin):
    player, start, move = begin(sit_down, **PHONE)
    player.play(move)
    undo, redo = (player.page.get_by_role("button", name=name) for name in ("Undo", "Redo"))
    for width, height in ((360, 640), (640, 360)):
        player.page.set_viewport_size({"width": width, "height": height})
        expect(redo).to_be_disabled()
        undo.tap()
        player.wait().sees(start)
        expect(undo).to_be_disabled()
        redo.tap()
        player.wait().sees(start.play(move))
