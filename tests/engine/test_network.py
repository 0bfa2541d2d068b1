"""The network: its machine code against NumPy, and what it may and may not depend on."""

import random
from dataclasses import replace

import numpy as np
import pytest

import twodeck
from tests.engine.variants import SOME_VARIANTS
from tests.support import random_game
from twodeck.engine import costs
from twodeck.engine.compiling import entry_point
from twodeck.engine.encoding import encode
from twodeck.engine.kernels import network, vectors
from twodeck.engine.kernels.inputs import LISTS, OUTPUT, ROWS, WHOLE
from twodeck.engine.kernels.table_facts import note_table
from twodeck.engine.kernels.talon_facts import note_talon
from twodeck.engine.kernels.vectors import LANES
from twodeck.rules.cards import SUITS
from twodeck.solver.reserve import with_each_base

pytestmark = pytest.mark.slow

log_odds = entry_point(network.log_odds)


def positions(game, rules):
    start = with_each_base(twodeck.deal(game, 3, rules))[0]
    return [position for _, position in random_game(start, 1, 300)][::15]


def judged(position, *, sees_stock, by=None):
    layout, board = encode(position)
    by = by or costs.network_for(position.variant, sees_stock=sees_stock)
    by.judge["layout"] += 1
    return log_odds(by, board, layout)


def test_each_vector_operation_gives_what_its_plain_statement_does():
    def mix(numbers):
        one, other = vectors.vector_at(numbers, 0), vectors.vector_at(numbers, 1)
        vectors.set_vector(
            numbers, 2, vectors.where_positive(one, one * other + other * numbers[0])
        )
        return vectors.total(vectors.vector_at(numbers, 2))

    plain = np.random.default_rng(1).normal(size=3 * LANES).astype(np.float32)
    compiled = plain.copy()
    assert entry_point(mix)(compiled) == mix(plain) != 0
    assert compiled.tolist() == plain.tolist()


@pytest.mark.parametrize("game", ["squadron", "colonel"])
def test_the_output_is_that_of_two_layers(game):
    for position in positions(game, ""):
        judge = costs.network_for(position.variant, sees_stock=True)
        found, rows = (
            judged(position, sees_stock=True, by=judge),
            judge.weights.reshape(ROWS, LANES),
        )
        inputs, [kept] = judge.judge["inputs"], judge.kept_talons[judge.kept_talons["key"] != 0]
        sums = kept["sums"].reshape(LISTS, LANES) + [
            rows[listed[:count]].sum(axis=0)
            for listed, count in zip(inputs["rows"], inputs["counts"], strict=True)
        ]
        second = sums[WHOLE] + sums[:WHOLE].clip(0).sum(axis=0) @ rows[:OUTPUT]
        assert found == pytest.approx(second.clip(0) @ rows[OUTPUT], abs=1e-4)


@pytest.mark.parametrize(
    ("game", "sees_stock", "expected"),
    [
        ("squadron", False, [0.306, -0.534, -2.767, -3.997, -6.104]),
        ("squadron", True, [0.635, -1.241, -2.81, -4.956, -7.963]),
        ("colonel", False, [4.082, 3.892, 3.019, 3.507, 2.509]),
        ("colonel", True, [3.678, 4.157, 3.065, 3.526, 2.927]),
    ],
)
def test_the_facts_mean_what_they_did_in_training(game, sees_stock, expected):
    """Only training again may change these numbers."""
    found = [judged(position, sees_stock=sees_stock) for position in positions(game, "")[:9:2]]
    assert found == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize(("game", "rules"), SOME_VARIANTS)
def test_only_a_network_that_sees_the_stock_depends_on_its_order(game, rules):
    changed = 0
    for position in positions(game, rules):
        stock = tuple(random.sample(position.stock, len(position.stock)))
        shuffled = replace(position, stock=stock)
        assert judged(shuffled, sees_stock=False) == judged(position, sees_stock=False)
        changed += judged(shuffled, sees_stock=True) != judged(position, sees_stock=True)
    assert changed


@pytest.mark.parametrize("game", ["squadron", "colonel"])
def test_the_suits_are_alike(game):
    swap = str.maketrans(dict(zip(SUITS, SUITS[1:] + SUITS[:1], strict=True)))
    for position in positions(game, ""):
        swapped = twodeck.read(twodeck.write(position).translate(swap)).position
        assert swapped != position
        expected = pytest.approx(judged(position, sees_stock=True), abs=1e-4)
        assert judged(swapped, sees_stock=True) == expected


@pytest.mark.parametrize("game", ["squadron", "colonel"])
def test_what_is_kept_of_one_layout_is_not_used_for_the_next(game):
    used = costs.network_for(twodeck.deal(game, 1).variant, sees_stock=True)
    for position in (twodeck.deal(game, number) for number in range(1, 5)):
        assert judged(position, sees_stock=True, by=used) == judged(position, sees_stock=True)


@pytest.mark.parametrize("pile", ["waste", "stock"])
def test_the_longest_lists_of_facts_fit(pile):
    deal = twodeck.deal("colonel", 1, "base=ace")
    cards = (*deal.stock, *deal.reserve, *(card for column in deal.columns for card in column))
    bare = replace(deal, columns=((),) * 10, reserve=(), stock=())
    for redeals in (0, 1):
        layout, board = encode(replace(bare, redeals=redeals, **{pile: cards}))
        judge = costs.network_for(deal.variant, sees_stock=True)
        inputs, talon = judge.judge["inputs"], judge.kept_talons[0]["talon"]
        all_facts(inputs, judge.judge["table"], talon, board, layout)
        assert 26 < inputs["counts"].max() <= inputs["rows"].shape[1]


@entry_point
def all_facts(inputs, table, talon, board, layout):
    note_talon(inputs, talon, board, layout, True)
    note_table(inputs, table, talon, board, layout)
