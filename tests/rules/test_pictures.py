from dataclasses import replace
from xml.etree import ElementTree

import pytest

import twodeck
from tests.support import EVERY_VARIANT, random_game

SVG = "{http://www.w3.org/2000/svg}"


def test_a_position_prints_as_a_board():
    game = twodeck.read("game: squadron\ndeal: 1\nmoves: c1-t2 draw draw")
    assert str(game) == str(game.position) == str(twodeck.View.of(game))
    assert str(game).splitlines() == [
        "Squadron",
        "",
        "foundations  -- -- -- -- -- -- -- --",
        "cells        c1 --  c2 5H  c3 JC",
        "stock        59 cards",
        "waste        4S 8H",
        "",
        "t1   t2   t3   t4   t5   t6   t7   t8   t9   t10",
        "KH   5S   5H   KC   KC   8D   JD   AS   8C   6C",
        "6H   TC   8D   4C   JS   QC   4H   KD   2H   TD",
        "8S   AC   7C   2H   AD   9H   8S   7D   9S   8H",
        "JH   4D   2D   6H   TH   8C   2S   3S   9C   7D",
        "     3D",
    ]
    assert repr(game.position) == "<Squadron: 0 home, 59 in the stock>"


@pytest.mark.parametrize(("game", "rules"), EVERY_VARIANT[::3])
def test_both_pictures_hold_each_card_in_view_and_no_other(game, rules):
    for _, position in list(random_game(twodeck.deal(game, 3, rules), 1, 150))[::15]:
        tops = [pile[-1] for pile in position.foundations.piles if pile]
        shown = [*tops, *(card for name in position.sources for card in position.pile(name))]
        words = [word for word in str(position).split() if len(word) == 2 and word[1] in "CSHD"]
        assert sorted(words) == sorted(map(str, shown))
        picture = ElementTree.fromstring(position._repr_svg_())
        names = [text.text[:-1] for text in picture.iter(f"{SVG}text") if "\ufe0e" in text.text]
        assert sorted(names) == sorted(card.name for card in shown)
        boxes = [(box.get("x"), box.get("y")) for box in picture.iter(f"{SVG}rect")][1:]
        assert max(float(y) for _, y in boxes) < float(picture.get("height"))
        other = replace(position, stock=position.stock[::-1])
        assert (str(other), twodeck.svg(other)) == (str(position), twodeck.svg(position))


@pytest.mark.parametrize("game", ["squadron", "colonel"])
def test_each_legal_move_has_an_arrow_of_its_own(game):
    for _, position in list(random_game(twodeck.deal(game, 3), 2, 200))[::10]:
        moves = position.legal_moves()
        arrows = [ElementTree.fromstring(twodeck.svg(position, move))[-1] for move in moves]
        assert [arrow[0].text for arrow in arrows] == [*map(str, moves)]
        assert len({(arrow.get("d"), arrow.get("transform")) for arrow in arrows}) == len(moves)


def test_an_illegal_move_has_none():
    with pytest.raises(twodeck.IllegalMoveError, match="build down in suit"):
        twodeck.svg(twodeck.deal("squadron", 1), "t1-t2")


def test_a_notebook_shows_each_as_a_picture():
    record = twodeck.read("game: colonel\ndeal: 7\nmoves: draw")
    things = (record, record.position, twodeck.View.of(record), twodeck.svg(record))
    [picture] = {thing._repr_svg_() for thing in things}
    assert picture.isascii()
    assert "<title>Colonel, base " in picture
