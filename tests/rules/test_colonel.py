import pytest

import twodeck
from tests.refusing import refused
from tests.support import columns, position
from twodeck.rules.cards import RANKS
from twodeck.words import refusals

TABLE = columns("5H | 6H | KD | AD | 9C | 9C | 3C | 3C | JC | JC")


def colonel(rest="stock", **lines):
    return position("colonel", rest, **{"base": "7", **TABLE, **lines})


def endgame(**lines):
    """Only the spades from 9 up are left."""
    text = "".join(f"{key}: {cards}\n" for key, cards in lines.items())
    return twodeck.read(
        f"game: colonel\nbase: A\nfoundations: KC KC KH KH KD KD KS 8S\n{text}"
    ).position


def names(cards):
    return " ".join(map(str, cards))


@pytest.mark.parametrize("base", range(13))
def test_a_foundation_goes_round_the_corner_and_is_full_at_13(base):
    spades = [RANKS[(base + step) % 13] + "S" for step in range(13)]
    now = colonel(base=RANKS[base], waste=" ".join(reversed(spades * 2)))
    for played in range(1, 27):
        now = now.play("w-f")
        assert now.foundations.heights("S") == (min(played, 13), max(played - 13, 0))
        assert twodeck.read(twodeck.write(now)).position == now
    assert f"foundations: {spades[-1]} {spades[-1]}\n" in twodeck.write(now)


def test_an_emptied_column_is_refilled_from_the_waste():
    start = colonel(waste="2S 4S")
    after = start.play("t1-t2")
    assert (names(after.columns[0]), names(after.waste), after.stock) == ("4S", "2S", start.stock)


def test_an_emptied_column_is_refilled_from_the_stock_when_there_is_no_waste():
    start = colonel()
    after = start.play("t1-t2")
    assert (after.columns[0], after.waste, after.stock) == (start.stock[:1], (), start.stock[1:])


def test_with_neither_a_column_stays_open_for_a_run_but_not_for_the_reserve():
    after = endgame(t1="TS", t2="QS JS", reserve="9S KS").play("t1-t2")
    assert after.columns[0] == ()
    assert names(after.play("t2-t1x2").columns[0]) == "JS TS"
    with refused(refusals.RESERVE_TO_FOUNDATION_ONLY):
        after.play("r-t1")


def test_a_redeal_keeps_the_order_draws_nothing_and_comes_once():
    start = colonel("waste")
    now = start.play("redeal")
    assert (now.stock, now.waste, now.redeals) == (start.waste, (), 0)
    while now.stock:
        now = now.play("draw")
    assert now.waste == start.waste
    with refused(refusals.ONE_REDEAL_USED):
        now.play("redeal")


def test_a_redeal_of_one_card():
    text = "game: colonel\nbase: A\nfoundations: KC KC KH KH KD KD KS 2S\nwaste: 3S\n"
    table = "".join(f"t{number}: {rank}S\n" for number, rank in enumerate("456789TJQK", 1))
    assert names(twodeck.read(text + table).position.play("redeal").stock) == "3S"


def test_no_redeal_of_no_cards_or_while_the_stock_lasts():
    with refused(refusals.NOTHING_TO_REDEAL):
        endgame(t1="KS QS JS TS 9S").play("redeal")
    with refused(refusals.STOCK_IS_NOT_EMPTY):
        colonel(waste="2S").play("redeal")


def test_a_king_goes_on_an_ace_unless_wrap_is_off():
    assert names(colonel().play("t3-t4").columns[3]) == "AD KD"
    with refused(refusals.NO_WRAP):
        colonel(rules="wrap=off").play("t3-t4")


@pytest.mark.parametrize(("move", "base"), [("t1-f", 5), ("r-f", 12), ("w-f", 2)])
def test_the_first_foundation_card_chooses_the_base(move, base):
    start = colonel(rules="base=chosen", base="-", reserve="QS", waste="2S")
    after = start.play(move)
    assert (start.foundations.base, after.foundations.base) == (None, base)
    assert after.objection(twodeck.Move.parse("t5-f"))
