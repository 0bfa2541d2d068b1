import pickle
from dataclasses import replace
from random import Random

import pytest

import twodeck
from tests.coach.hinted_games import hinted_game
from tests.support import random_game
from twodeck import Record, View
from twodeck.rules.view import view_after

PARTS = ("game", "rules", "columns", "cells", "reserve", "waste", "foundations", "redeals")


@pytest.mark.parametrize("game", ["squadron", "colonel"])
def test_nothing_in_a_view_depends_on_the_order_of_unseen_cards(game):
    start = twodeck.deal(game, 5)
    moves = tuple(move for move, _ in random_game(start, 1, 30))
    unseen = len(Record(start, moves).position.stock)
    stock = (*start.stock[:-unseen], *start.stock[-unseen:][::-1])
    one, other = (View.of(Record(each, moves)) for each in (start, replace(start, stock=stock)))
    assert pickle.dumps(one) == pickle.dumps(other)
    assert not hasattr(one, "stock")
    assert one.unseen == tuple(sorted(start.stock[-unseen:], key=str))


def test_a_view_has_the_piles_and_moves_of_its_position():
    for move, position in random_game(twodeck.deal("colonel", 5), 1, 300):
        view = View.of(position)
        assert [getattr(view, part) for part in PARTS] == [getattr(position, p) for p in PARTS]
        assert view.legal_moves() == position.legal_moves()
        assert (view.objection(move), view.pile("r")) == (
            position.objection(move),
            position.reserve,
        )
        assert view.seen_stock == (() if position.redeals else position.stock)
        assert len(view.unseen) == (len(position.stock) if position.redeals else 0)
    assert not position.redeals


def test_a_sample_is_a_position_that_looks_the_same():
    view = View.of(twodeck.deal("squadron", 1))
    samples = [view.sample(Random(seed)) for seed in (1, 1, 2)]
    assert samples[0] == samples[1] != samples[2]
    assert {View.of(sample) for sample in samples} == {view}


@pytest.mark.parametrize("game", ["squadron", "colonel"])
def test_a_view_gets_the_hint_and_the_chance_of_its_game(game):
    start = twodeck.deal(game, 100_001, "base=chosen" if game == "colonel" else "")
    record, view = Record(start), View.of(start)
    for number, move in enumerate(hinted_game(start).moves):
        assert twodeck.hint(view).move == move
        if number % 50 == 0:
            assert vars(view) == vars(View.of(record))
            assert twodeck.chance(view) == twodeck.chance(record)
        record = record.play(move)
        view = view_after(view, record.position)
