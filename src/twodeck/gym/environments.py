"""The Gymnasium environment, and the vector one that plays many games in each step."""

from collections.abc import Callable, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.utils.seeding import np_random
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from twodeck.engine.kernels.board import CARDS, Array
from twodeck.gym.batch import Batch, Observation
from twodeck.rules.deals import parse_deal_number
from twodeck.rules.errors import InputError
from twodeck.rules.house_rules import HouseRules, TypedRules
from twodeck.rules.pictures import svg
from twodeck.rules.record import MOST_MOVES, Record

Info = dict[str, Any]

_RENDERERS: dict[str, Callable[[Record], object]] = {"ansi": str, "human": print, "svg": svg}
_METADATA: dict[str, Any] = {"render_modes": list(_RENDERERS), "render_fps": 4}
# Far from the low numbers, which are then left for testing an agent.
_RANDOM_DEALS = (10**12, 10**18)


class SolitaireEnv(gymnasium.Env[Observation, np.int64]):
    """One game. `moves` has the move of each action, and `record` the game so far."""

    metadata = _METADATA

    def __init__(self, game: str, rules: TypedRules = (), render_mode: str | None = None) -> None:
        self._batch = Batch(HouseRules.named(game, rules), 1)
        self.render_mode, self.moves = _checked_mode(render_mode), self._batch.moves
        self.observation_space = self._batch.observation_space
        self.action_space = Discrete(len(self.moves))

    @property
    def record(self) -> Record:
        return self._batch.record(0)

    def action_masks(self) -> Array:
        """The mask, in the form that Stable-Baselines3's MaskablePPO asks for."""
        return self._batch.observe()[1][0].astype(bool)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        self._batch.deal(0, _deal_number(seed, self.np_random))
        return self._observe(is_illegal=False)

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, Info]:
        batch, before = self._batch, self._batch.home[0]
        [is_legal] = batch.play(_checked_actions([action], 1, len(self.moves)))
        observation, info = self._observe(is_illegal=not is_legal)
        return observation, float(info["home"] - before), bool(batch.is_over[0]), False, info

    def render(self) -> Any:
        return _RENDERERS[self.render_mode](self.record) if self.render_mode else None

    def _observe(self, is_illegal: bool) -> tuple[Observation, Info]:
        if self.render_mode == "human":
            self.render()
        (seen, masks), home = self._batch.observe(), int(self._batch.home[0])
        info = {"action_mask": masks[0], "home": home, "won": home == CARDS, "illegal": is_illegal}
        return {key: part[0] for key, part in seen.items()}, info


class SolitaireVectorEnv(VectorEnv[Observation, Array, Array]):
    """It gives what Gymnasium's SyncVectorEnv would. A game that ends is dealt in the next step."""

    metadata = _METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        rules: TypedRules = (),
        max_episode_steps: int = MOST_MOVES,
        render_mode: str | None = None,
    ) -> None:
        self._batch = Batch(HouseRules.named(game, rules), num_envs)
        self.render_mode, self.moves = _checked_mode(render_mode), self._batch.moves
        self.num_envs, self._most_steps = num_envs, max_episode_steps
        self.single_observation_space = self._batch.observation_space
        self.single_action_space = Discrete(len(self.moves))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._generators = [np_random()[0] for _ in range(num_envs)]
        self._steps, self._has_ended = np.zeros(num_envs, int), np.zeros(num_envs, bool)

    @property
    def records(self) -> tuple[Record, ...]:
        return tuple(map(self._batch.record, range(self.num_envs)))

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        if not isinstance(seed, Sequence):
            seed = [None if seed is None else seed + game for game in range(self.num_envs)]
        for game, own_seed in zip(range(self.num_envs), seed, strict=True):
            if own_seed is not None:
                self._generators[game] = np_random(own_seed)[0]
            self._deal(game, own_seed)
        self._has_ended[:] = False
        return self._observe(np.zeros(self.num_envs, bool))

    def step(self, actions: Array) -> tuple[Observation, Array, Array, Array, Info]:
        batch, before, is_new = self._batch, self._batch.home, self._has_ended
        is_legal = batch.play(_checked_actions(actions, self.num_envs, len(self.moves)))
        self._steps += 1
        rewards = np.where(is_new, 0.0, batch.home - before)
        for game in np.flatnonzero(is_new).tolist():
            self._deal(game, None)
        terminated, truncated = batch.is_over, self._steps == self._most_steps
        self._has_ended = terminated | truncated
        observations, info = self._observe(~is_legal & ~is_new)
        return observations, rewards, terminated, truncated, info

    def render(self) -> Any:
        return tuple(map(_RENDERERS[self.render_mode], self.records)) if self.render_mode else None

    def _deal(self, game: int, seed: int | None) -> None:
        self._batch.deal(game, _deal_number(seed, self._generators[game]))
        self._steps[game] = 0

    def _observe(self, is_illegal: Array) -> tuple[Observation, Info]:
        if self.render_mode == "human":
            self.render()
        (seen, masks), home = self._batch.observe(), self._batch.home
        info = {"action_mask": masks, "home": home, "won": home == CARDS, "illegal": is_illegal}
        return seen, info | {f"_{key}": np.ones(self.num_envs, bool) for key in info}


def _deal_number(seed: int | None, generator: np.random.Generator) -> int:
    """A seed is its deal. Trainers often begin with seed 0, which no deal has."""
    return parse_deal_number(str(seed)) if seed else int(generator.integers(*_RANDOM_DEALS))


def _checked_actions(given: object, number: int, size: int) -> Array:
    actions = np.asarray(given)
    is_whole = actions.shape == (number,) and actions.dtype.kind in "iu"
    if not is_whole or actions.min() < 0 or actions.max() >= size:
        raise InputError(f"each game takes one action, a whole number from 0 to {size - 1}")
    return actions


def _checked_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, *_RENDERERS):
        raise InputError(f"render_mode is one of {', '.join(_RENDERERS)}, not {render_mode!r}")
    return render_mode
