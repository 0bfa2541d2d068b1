import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

import twodeck
from tests.engine.variants import SOME_VARIANTS
from tests.support import lost_game, playout, random_game
from twodeck.coach.casual import tries
from twodeck.coach.kernels.playouts import _deal_stock
from twodeck.reviews import playouts
from twodeck.reviews.chances import chance, chances, share, wins
from twodeck.rules.moves import DRAW
from twodeck.rules.view import masked


def reshuffled(position, seed):
    return replace(
        position, stock=tuple(random.Random(seed).sample(position.stock, len(position.stock)))
    )


def after(record, moves):
    return twodeck.Record(record.start, record.moves[:moves]).position


@pytest.mark.parametrize(("game", "rules"), SOME_VARIANTS)
def test_the_order_of_unseen_cards_makes_no_difference(game, rules):
    for _, position in list(random_game(twodeck.deal(game, 100_002, rules), 1, 30))[::10]:
        other = reshuffled(position, 1)
        assert chance(position) == chance(other)
        # Without the cache, which would give the first answer again.
        for move in position.legal_moves()[:3]:
            one, two = (playouts.wins(masked(each), move, range(8)) for each in (position, other))
            assert one == two


@pytest.mark.parametrize(("deal", "moves"), [(1000009, 10), (1000027, 20)])
def test_the_chance_is_the_casual_players_on_real_reshuffles(deal, moves):
    position = after(lost_game(deal), moves)
    real = [next(tries(reshuffled(position, seed), seed)) is not None for seed in range(400)]
    assert 0.2 < np.mean(real) < 0.8
    assert share(wins(position, (), range(400))) == pytest.approx(np.mean(real), abs=0.09)


def test_a_draw_is_worth_the_average_of_the_cards_that_it_may_turn_up():
    position = after(lost_game(1000009), 39)
    drawn = [reshuffled(position, seed).play(DRAW) for seed in range(100)]
    each = [share(wins(one, (), range(4 * seed, 4 * seed + 4))) for seed, one in enumerate(drawn)]
    assert share(wins(position, (DRAW,), range(400))) == pytest.approx(np.mean(each), abs=0.09)


def test_each_unseen_card_is_as_likely_to_come_next():
    position = twodeck.deal("squadron", 1)
    playout, firsts = playouts._playout(position), Counter()
    for seed in playouts._seeds(range(1500)).tolist():
        _deal_stock(playout, seed)
        stock = playout.stock[: len(position.stock)]
        assert np.array_equal(np.bincount(stock, minlength=64), playout.unseen)
        firsts[playout.unseen[stock[-1]]] += 1
    alone = np.count_nonzero(playout.unseen == 1) / len(position.stock)
    assert firsts[1] / 1500 == pytest.approx(alone, abs=0.035)


def test_a_won_game_has_every_chance_and_a_lost_one_none():
    assert chance(playout("colonel", "won").position) == 1
    assert chance(playout("squadron", "lost").position) == chance(twodeck.deal("colonel", 1)) == 0


def test_a_rough_graph_has_the_whole_graphs_points():
    positions = [after(lost_game(1000027), moves) for moves in range(6)]
    whole = list(chances(positions))
    assert list(chances(positions, 4)) == [whole[0], None, None, None, whole[4], whole[5]]
