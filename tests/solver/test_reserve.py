"""Colonel's reserve test."""

import random
from dataclasses import replace
from itertools import product

import numpy as np

import twodeck
from tests.support import columns, position
from twodeck.engine.encoding import encode
from twodeck.engine.kernels.proofs import stranded_cards
from twodeck.rules.cards import Card
from twodeck.solver.reserve import reserve_block, with_each_base
from twodeck.words.names import suit_name
from twodeck.words.verdicts import EveryBaseBlocked, TwoForOneFoundation

TABLE = columns("2C|3C|4C|5C|6C|7C|8C|9C|TC|JC")


def some_split_works(start):
    """Try every way of sharing the hearts in the reserve between their two foundations."""
    steps = [start.foundations.steps_from_base(card) for card in reversed(start.reserve)]
    for piles in product((0, 1), repeat=len(steps)):
        heights = list(start.foundations.heights("H"))
        for step, pile in zip(steps, piles, strict=True):
            if step < heights[pile]:
                break
            heights[pile] = step + 1
        else:
            return True
    return False


def test_both_forms_of_the_test_agree_with_trying_every_split():
    chance, blocked = random.Random(1), 0
    for _ in range(400):
        tops = " ".join(f"{rank}H" for rank in chance.sample("56789TJ", chance.randrange(3)))
        start = position("colonel", base="5", foundations=tops, **TABLE)
        hearts = [card for card in start.stock if card.suit == "H"]
        start = replace(start, reserve=tuple(chance.sample(hearts, chance.randint(1, 6))))
        layout, board = (record.view((np.record, record.dtype)) for record in encode(start))
        block = reserve_block(start)
        assert (block is None) == some_split_works(start) == (stranded_cards(board, layout) == 0)
        if block:
            blocked += 1
            named = tuple(start.reserve[index] for index in reversed(block.indexes))
            assert not some_split_works(replace(start, reserve=named))
    assert 100 < blocked < 300


def test_three_cards_for_two_foundations():
    start = position("colonel", base="Q", reserve="KH 4S 2H TH", **TABLE)
    assert reserve_block(start).indexes == (3, 2, 0)
    solution = twodeck.solve(start)
    assert (solution.verdict, solution.positions) == ("unwinnable", 0)
    assert solution.reason == (
        "The reserve's 10♥, 2♥ and K♥ must leave in that order. Building up from the Queen, "
        "each needs a foundation of its own, and hearts have only two."
    )


def test_two_cards_for_the_one_foundation_that_has_not_passed_them():
    block = reserve_block(position("colonel", base="A", foundations="9D", reserve="4D 7D", **TABLE))
    assert block.indexes == (1, 0)
    assert block.reason == TwoForOneFoundation(Card.parse("7D"), Card.parse("4D"), suit_name("D"))


def test_a_base_still_to_be_chosen_is_blocked_only_if_every_choice_is():
    start = position("colonel", rules="base=chosen", base="-", reserve="2H 5H 9H", **TABLE)
    assert reserve_block(with_each_base(start)[0])
    assert reserve_block(start) is None
    hopeless = replace(start, reserve=tuple(map(Card.parse, ["2H", "4H", "6H", "8H", "TH"])))
    block = reserve_block(hopeless)
    assert len(block.indexes) >= 3
    assert block.reason == EveryBaseBlocked(tuple(hopeless.reserve[i] for i in block.indexes))


def test_squadron_has_no_reserve_to_block():
    assert reserve_block(twodeck.deal("squadron", 1)) is None
