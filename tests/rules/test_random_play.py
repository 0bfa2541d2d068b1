"""What holds in every game, under every house rule."""

from collections import Counter
from itertools import chain, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import twodeck
from tests.support import EVERY_VARIANT, random_game
from twodeck.rules.cards import DECK
from twodeck.rules.moves import CELLS, COLUMNS, DRAW, REDEAL, Move

deal_numbers = st.integers(1, 10**20 - 1)
every_variant = pytest.mark.parametrize(("game", "rules"), EVERY_VARIANT)


@pytest.mark.slow
@every_variant
@settings(max_examples=2)
@given(number=deal_numbers)
def test_each_of_the_104_cards_is_always_there_once(game, rules, number):
    whole = Counter((card, deck) for card in DECK for deck in (0, 1))
    for _, now in random_game(twodeck.deal(game, number, rules), number, 300):
        piles = (*now.foundations.piles, *map(now.pile, now.sources), now.stock)
        assert Counter((card, card.deck) for card in chain(*piles)) == whole


@pytest.mark.slow
@every_variant
@settings(max_examples=2)
@given(number=deal_numbers)
def test_text_round_trips(game, rules, number):
    start = twodeck.deal(game, number, rules)
    moves, positions = zip(*random_game(start, number, 300), strict=True)
    for position in positions[::15]:
        assert twodeck.read(twodeck.write(position)).position == position
    record = twodeck.Record(start, moves, number)
    assert twodeck.read(twodeck.write(record)) == record
    assert record.position == positions[-1]


@every_variant
@settings(max_examples=2)
@given(number=deal_numbers)
def test_a_move_is_accepted_exactly_when_it_is_listed(game, rules, number):
    piles = (*COLUMNS, *CELLS, "f", "r", "w", "s")
    writable = {DRAW, REDEAL, *(Move(*move) for move in product(piles, piles, range(8)))}
    for _, now in list(random_game(twodeck.deal(game, number, rules), number, 400))[::100]:
        legal = now.legal_moves()
        assert len(legal) == len(set(legal))
        assert {move for move in writable | set(legal) if not now.objection(move)} == set(legal)
        for move in legal:
            assert move.source != "f"
            assert move.source != "r" or move.target == "f"
