from itertools import product

import pytest

from tests.refusing import refused
from tests.support import columns, position
from twodeck import Card
from twodeck.words import games, refusals
from twodeck.words.findings import sentences
from twodeck.words.names import rank_name

RUN = ["QS", "JS", "TS", "9S", "8S", "7S", "6S", "5S", "4S", "3S", "2S", "AS"]


def with_room(cells, spare, length, onto, **lines):
    """A run of `length` in t1, its target in t2, and so many free cells and spare columns."""
    fillers = ["2H", "4H", "6H", "8H", "2D", "4D", "6D", "8D"]
    table = ["KD " + " ".join(RUN[:length]), onto, *fillers[spare:], *[""] * spare]
    held = " ".join(["2C", "4C", "6C"][cells:])
    return position("squadron", cells=held, **columns("|".join(table)), **lines)


def card_by_card(count, source, target, cells, spare):
    """The single moves that a player would make for a run."""
    if count <= len(cells) + 1:
        parked = cells[: count - 1]
        back = [f"{cell}-{target}" for cell in reversed(parked)]
        return [*(f"{source}-{cell}" for cell in parked), f"{source}-{target}", *back]
    half, (park, *rest) = count // 2, spare
    return [
        *card_by_card(half, source, park, cells, rest),
        *card_by_card(count - half, source, target, cells, rest),
        *card_by_card(half, park, target, cells, rest),
    ]


@pytest.mark.parametrize(("cells", "spare", "onto"), list(product(range(4), range(5), ["KS", ""])))
def test_the_longest_supermove_is_single_moves_and_one_more_is_refused(cells, spare, onto):
    limit = (cells + 1) * 2**spare
    length = min(limit, len(RUN))
    start = singly = with_room(cells, spare, length, onto)
    free = [f"c{3 - index}" for index in range(cells)]
    for move in card_by_card(length, "t1", "t2", free, [f"t{10 - n}" for n in range(spare)]):
        singly = singly.play(move)
    assert start.play(f"t1-t2x{length}") == singly
    if limit < len(RUN):
        room = refusals.FreeCells(cells), refusals.SpareColumns(spare)
        with refused(sentences(refusals.RunTooLong(limit, limit + 1), *room)):
            with_room(cells, spare, limit + 1, onto).play(f"t1-t2x{limit + 1}")


def test_supermoves_can_be_off():
    with refused(refusals.SUPERMOVES_ARE_OFF):
        with_room(3, 2, 2, "KS", rules="supermoves=off").play("t1-t2x2")


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("t1-t2", refusals.NO_WRAP),
        ("t3-t1", refusals.DoesNotBuild(Card.parse("QS"), Card.parse("KH"))),
        (
            "t3-f",
            refusals.FoundationsNeedEither(rank_name(1), *map(Card.parse, ("QS", "3S", "AS"))),
        ),
        ("t1-f", refusals.FoundationsNeedOne(rank_name(1), Card.parse("KH"), Card.parse("AH"))),
        ("t3-c1", refusals.CELL_HOLDS_ONE),
        ("t4-c2x2", refusals.CELL_HOLDS_ONE),
        ("t4-fx2", refusals.FOUNDATION_TAKES_ONE),
        ("t3-t5x2", refusals.Covered(Card.parse("9D"))),
        ("t4-t5x3", refusals.TooFewCards(3)),
        ("t5-t1", refusals.NO_CARD_THERE),
        ("t1-t1", refusals.SAME_PILE),
        ("w-t5x2", refusals.ONLY_TOP_OF_WASTE),
        ("t1-w", refusals.NOT_ONTO_STOCK_OR_WASTE),
        ("f-t5", refusals.STAYS_ON_FOUNDATION),
        ("r-f", refusals.NoSuchSource(games.SQUADRON, "r")),
        ("redeal", refusals.NO_REDEAL),
        ("draw", refusals.STOCK_IS_EMPTY),
    ],
)
def test_a_refusal_names_its_rule(move, rule):
    table = columns("KH | AH | 9D QS | 2C AC")
    with refused(rule):
        position("squadron", "waste", foundations="2S", cells="5D", **table).play(move)
