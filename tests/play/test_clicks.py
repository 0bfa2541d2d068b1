import pytest

from tests.refusing import refused
from tests.support import columns, position
from twodeck import Card
from twodeck.play.clicks import best_moves, move_of
from twodeck.words import refusals
from twodeck.words.findings import sentences

FULL = "KS | KS | KC | KC | KD | KD | KH"


def squadron(table, **lines):
    return position("squadron", **{"cells": "9C 9C 9D", **columns(f"{table} | {FULL}"), **lines})


def best(now, source, count=1):
    moves = [move for move in now.legal_moves() if (move.source, move.count) == (source, count)]
    return " ".join(move.target for move in best_moves(now, moves))


@pytest.mark.parametrize(
    ("table", "lines", "targets"),
    [
        ("AS | 2S | 7D", {}, "f"),
        ("2S | 3S | 7D", {"foundations": "AS"}, "f t2"),
        ("2S | 7D | ", {"foundations": "AS"}, "f"),
        ("5H | 6H | ", {"cells": ""}, "t2"),
        ("5H | 6H | 6H", {}, "t2"),
        ("5H | 2D 6H | 6H", {}, "t3 t2"),
        ("2D 5H | | ", {"cells": "9C"}, "t2 c2"),
        ("5H | | ", {"cells": "9C"}, "c2"),
        ("5H | | ", {}, ""),
    ],
)
def test_a_click_asks_only_when_the_choice_is_real(table, lines, targets):
    assert best(squadron(table, **lines), "t1") == targets


def test_a_cell_card_does_not_hop_to_another_cell():
    assert best(squadron("5H | 7D | 7D", cells="9C"), "c1") == ""
    assert best(squadron("5H | 7D | ", cells="9C"), "c1") == "t3"


def test_a_click_moves_the_twin_that_was_clicked():
    now = squadron("5H | 5H | 6H")
    assert [str(move_of(now, now.pile(t)[0], None)) for t in ("t1", "t2")] == ["t1-t3", "t2-t3"]


@pytest.mark.parametrize(
    ("table", "why"),
    [
        ("5H 2D | 6H | 7D", refusals.Covered(Card.parse("5H"))),
        (
            "5H 4H | 6H | 7D",
            sentences(refusals.RunTooLong(1, 2), refusals.FreeCells(0), refusals.SpareColumns(0)),
        ),
        ("5H | 7D | 7D", refusals.NoBetterPlace(Card.parse("5H"))),
    ],
)
def test_a_click_that_moves_nothing_says_why(table, why):
    now = squadron(table)
    with refused(why):
        move_of(now, now.pile("t1")[0], None)


def test_a_needed_card_under_its_run_is_not_called_unneeded():
    now = squadron("2H AH | 7D | 7D", foundations="AH", cells="")
    with refused(refusals.NeededButCovered(Card.parse("2H"))):
        move_of(now, now.pile("t1")[0], None)
