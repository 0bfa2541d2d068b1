"""The trainer, on a few games."""

import numpy as np
import pytest

from training import self_play
from training.kernels import SAMPLE, add_gradient
from training.recipes import RECIPES
from training.self_play import Recipe, train
from twodeck.engine.kernels.inputs import LISTS, OUTPUT, ROWS, WHOLE
from twodeck.engine.kernels.network import JUDGE
from twodeck.engine.kernels.vectors import LANES
from twodeck.engine.network_files import NETWORKS, blank_weights, trained_weights

pytestmark = pytest.mark.slow


def cross_entropy(rows, sample):
    lists = zip(sample["inputs"]["rows"], sample["inputs"]["counts"], strict=True)
    sums = np.array([rows[listed[:count]].sum(axis=0) for listed, count in lists])
    second = sums[WHOLE] + sums[:WHOLE].clip(0).sum(axis=0) @ rows[:OUTPUT]
    log_odds = second.clip(0) @ rows[OUTPUT]
    return np.logaddexp(0, log_odds) - sample["chance"] * log_odds


def test_the_gradient_is_that_of_the_cross_entropy():
    chance, samples = np.random.default_rng(1), np.zeros(1, SAMPLE)
    samples["chance"], samples["inputs"]["counts"] = 0.3, 6
    samples["inputs"]["rows"][0, :, :6] = chance.integers(OUTPUT + 1, OUTPUT + 12, (LISTS, 6))
    weights, gradient = blank_weights(), blank_weights()
    weights[:] = chance.normal(0, 0.2, len(weights))
    layers = np.zeros(JUDGE["layers"].shape, np.float32)
    add_gradient(weights, samples, np.zeros(1, np.int64), layers, gradient)
    assert np.count_nonzero(gradient) > 500
    for index in range((OUTPUT + 13) * LANES):
        nudged = weights[: (OUTPUT + 13) * LANES].astype(float)
        before = cross_entropy(nudged.reshape(-1, LANES), samples[0])
        nudged[index] += 1e-7
        slope = (cross_entropy(nudged.reshape(-1, LANES), samples[0]) - before) / 1e-7
        assert gradient[index] == pytest.approx(slope, abs=1e-4)


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_gives_the_same_weights_each_time(name, monkeypatch):
    monkeypatch.setattr(self_play, "SAMPLES_KEPT", 1000)
    short, reports = Recipe(**vars(RECIPES[name]) | {"games": 60}), []
    first, second = (train(short, reports.append) for _ in range(2))
    untrained = train(Recipe(**vars(short) | {"games": 0}), reports.append)
    assert first.tolist() == second.tolist() != untrained.tolist()
    assert np.isfinite(first).all()
    assert reports[-1].startswith("60 games; won ")


def test_each_recipe_has_its_file_and_that_has_a_row_for_each_fact():
    sizes = {file.stem: len(trained_weights(file.stem)) for file in NETWORKS.iterdir()}
    assert sizes == dict.fromkeys(RECIPES, ROWS * LANES)
