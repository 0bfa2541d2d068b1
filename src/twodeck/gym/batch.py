"""Many games of one variant on the engine, which both kinds of environment are made of."""

import numpy as np

from twodeck.engine.encoding import codes, empty_layout, encode_move
from twodeck.engine.features import ANY_NUMBER, EITHER, Features
from twodeck.engine.kernels.board import BOARD, CARDS, LAYOUT, NONE, Array, move_of
from twodeck.engine.kernels.moves import MOST_CHOICES
from twodeck.gym import spaces
from twodeck.gym.kernels.games import NO_BASE, Games, deal, play_all
from twodeck.gym.kernels.sight import Sight, observe
from twodeck.rules.cards import ACE, DECK
from twodeck.rules.deals import dealing_order, opening
from twodeck.rules.house_rules import HouseRules
from twodeck.rules.record import Record

Observation = dict[str, Array]

_FEATURES = Features(
    "the environment",
    cells=ANY_NUMBER,
    reserve=ANY_NUMBER,
    rows=ANY_NUMBER,
    passes=ANY_NUMBER,
    refills=EITHER,
    run_moves=("single", "supermove", "any"),
    base=("ace", "dealt", "chosen"),
    wraps=EITHER,
)
_CODES = np.array(codes(DECK, ACE), np.int8)
# With each empty column as a target of its own: 104 cards that can each go to nine.
_MOST_LEGAL = 1024


class Batch:
    def __init__(self, rules: HouseRules, number: int) -> None:
        _FEATURES.require(rules.variant)
        self._rules, self._variant = rules, rules.variant
        self.moves = spaces.moves_of(rules.variant)
        self.observation_space = spaces.observation_space(rules.variant)
        self._shapes = [shape for shape, _ in spaces.parts_of_observation(rules.variant).values()]
        self._move_codes = np.array([*map(encode_move, self.moves)], np.int16)
        self._actions = np.full(move_of(0, 0, CARDS), NONE, np.int16)
        self._actions[self._move_codes] = range(len(self.moves))
        self._empty = np.zeros(1, BOARD)[0]
        self._empty["tops"] = self._empty["waste_top"] = NONE
        self._empty["redeals"] = rules.variant.redeals
        self._games = Games(
            np.zeros(number, BOARD),
            np.zeros(number, LAYOUT),
            np.zeros(number, np.int8),
            np.zeros((number, _MOST_LEGAL), np.int16),
            np.zeros(number, np.int64),
            np.zeros(MOST_CHOICES, np.int16),
        )
        self._deals = [0] * number
        # The legal actions of each game so far. Its record is made from them only if asked for.
        self._played = np.zeros((number, 1), np.int16)
        self._lengths = np.zeros(number, np.int64)
        self._records: dict[int, tuple[Record, int]] = {}

    @property
    def home(self) -> Array:
        return self._games.boards["home"].astype(np.int64)

    @property
    def is_over(self) -> Array:
        """Won, or left with no legal move."""
        return self._games.legal_counts == 0

    def deal(self, game: int, number: int) -> None:
        games, variant = self._games, self._variant
        games.boards[game], games.layouts[game] = self._empty, empty_layout(variant, ACE)
        games.bases[game] = ACE if variant.base == "ace" else NO_BASE
        pack = _CODES[dealing_order(number)]
        deal(games, game, pack, variant.reserve, variant.rows, variant.base == "dealt")
        self._deals[game], self._lengths[game] = number, 0
        self._records.pop(game, None)

    def play(self, actions: Array) -> Array:
        """Whether each action was legal. A game whose action was not stays as it is."""
        is_legal = np.empty(len(actions), bool)
        play_all(self._games, self._move_codes[actions], is_legal)
        if self._lengths.max() == self._played.shape[1]:
            self._played = np.tile(self._played, 2)
        self._played[np.arange(len(actions)), self._lengths] = actions
        self._lengths += is_legal
        return is_legal

    def observe(self) -> tuple[Observation, Array]:
        """New arrays each time, since trainers keep them: the observations and the masks."""
        number = len(self._deals)
        sight = Sight(*(np.zeros((number, *shape), np.int8) for shape in self._shapes))
        masks = np.zeros((number, len(self.moves)), np.int8)
        observe(self._games, self._variant.redeals, sight, self._actions, masks)
        return {key: getattr(sight, key) for key in self.observation_space}, masks

    def record(self, game: int) -> Record:
        number, length = self._deals[game], int(self._lengths[game])
        record, made = self._records.get(game) or (
            Record(opening(self._rules, number), (), number),
            0,
        )
        for action in self._played[game, made:length]:
            record = record.play(self.moves[action])
        self._records[game] = record, length
        return record
