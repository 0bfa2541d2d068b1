"""The games and the house rules that each offers."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, Self

from twodeck.rules.errors import InputError, quoted
from twodeck.rules.typed_text import plain, words_of

Game = Literal["squadron", "colonel"]

# The first value of each rule is its default.
HOUSE_RULES: dict[Game, dict[str, tuple[str, ...]]] = {
    "squadron": {"supermoves": ("on", "off")},
    "colonel": {"base": ("dealt", "chosen", "ace"), "wrap": ("on", "off")},
}


def parse_game(word: str) -> Game:
    for game in HOUSE_RULES:
        if game == word.lower():
            return game
    raise InputError(f"{quoted(word)} is not a game: choose {' or '.join(HOUSE_RULES)}")


@dataclass(frozen=True, slots=True)
class HouseRules:
    """A game's house rules: `rules["wrap"]` is `"on"` or `"off"`.

    Its text lists those that differ from the default, as a game file does.
    """

    game: Game
    changed: tuple[tuple[str, str], ...] = ()

    @classmethod
    def parse(cls, game: Game, typed: str | Iterable[str]) -> Self:
        """Read rules such as `wrap=off`. Those left out keep their default."""
        offered = HOUSE_RULES[game]
        picked: dict[str, str] = {}
        text = typed if isinstance(typed, str) else " ".join(typed)
        for word in re.sub(" ?= ?", "=", " ".join(words_of(plain(text)))).split():
            name, _, value = word.lower().partition("=")
            if value not in offered.get(name, ()):
                choices = ", ".join(f"{rule}={'|'.join(offered[rule])}" for rule in offered)
                raise InputError(
                    f"{quoted(word)} is not a house rule of {game.title()}, which has {choices}"
                )
            if picked.setdefault(name, value) != value:
                raise InputError(f"{name} cannot be both {picked[name]} and {value}")
        changed = [(name, value) for name, value in picked.items() if value != offered[name][0]]
        return cls(game, tuple(sorted(changed)))

    def __getitem__(self, name: str) -> str:
        for changed, value in self.changed:
            if changed == name:
                return value
        return HOUSE_RULES[self.game][name][0]

    def __str__(self) -> str:
        return " ".join(f"{name}={value}" for name, value in self.changed)
