"""Adam, with weight decay and a running average of the weights."""

import numpy as np

from training.kernels import add_gradient
from twodeck.engine.kernels.board import Array
from twodeck.engine.kernels.inputs import OUTPUT
from twodeck.engine.kernels.network import JUDGE
from twodeck.engine.kernels.vectors import LANES
from twodeck.engine.network_files import blank_weights

BATCH = 512
MOMENTUM, SQUARES_KEPT = 0.9, 0.999
# Far above the usual, so that a fact which is seldom met does not take large steps on no evidence.
EPSILON = 0.03
DECAY = 0.01
WARM_UP_STEPS = 200
# The games are played with an average over about so many steps, which is less noisy than the last.
AVERAGED_STEPS = 50


class Optimiser:
    def __init__(self, chance: np.random.Generator) -> None:
        self._weights, self._gradient, self.average = (blank_weights() for _ in range(3))
        self._weights[:] = chance.normal(0, 0.02, len(self._weights))
        self._weights[: (OUTPUT + 1) * LANES] *= 5
        self.average[:] = self._weights
        self._mean, self._square = blank_weights(), blank_weights()
        self._layers = np.zeros(JUDGE["layers"].shape, np.float32)
        self._chance, self._steps = chance, 0

    def step(self, samples: Array, rate: float) -> None:
        """Learn from one batch of the samples."""
        weights, gradient = self._weights, self._gradient
        gradient[:] = 0
        chosen = self._chance.integers(0, len(samples), BATCH)
        add_gradient(weights, samples, chosen, self._layers, gradient)
        self._steps += 1
        rate *= min(1, self._steps / WARM_UP_STEPS)
        self._mean += (1 - MOMENTUM) * (gradient - self._mean)
        self._square += (1 - SQUARES_KEPT) * (gradient * gradient - self._square)
        unbiased = rate * (1 - SQUARES_KEPT**self._steps) ** 0.5
        weights *= 1 - rate * DECAY
        weights -= unbiased * self._mean / (np.sqrt(self._square) + EPSILON)
        self.average += (weights - self.average) / AVERAGED_STEPS
