"""A deal's line in a survey file. Every later release must read what this writes."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from importlib import metadata
from typing import Any, NamedTuple, Self

from twodeck.rules.deals import opening, parse_deal_number
from twodeck.rules.errors import InputError, quoted
from twodeck.rules.house_rules import HouseRules
from twodeck.surveys.own_player import OwnPlayer, PlayerError, Strategy
from twodeck.surveys.players import Outcome, SurveyPlayer, built_in_players

VERSION = metadata.version("twodeck")


class Result(NamedTuple):
    """As much of a line as the summary and the chart need."""

    deal: int
    outcome: Outcome
    seconds: float
    code: str | None = None


@dataclass(frozen=True)
class Subject:
    """What all the lines of one file have in common."""

    rules: HouseRules
    player: SurveyPlayer

    @classmethod
    def of(cls, text: bytes) -> Self:
        """The subject of a line. It can read others, but not play."""
        with _refusing_other_text():
            line = json.loads(text)
            name = line["player"]
            player = built_in_players(0).get(name) or OwnPlayer(name, _giving_up, None)
            return cls(HouseRules.named(line["game"], line["rules"]), player)

    @property
    def keys(self) -> dict[str, str]:
        return {"game": self.rules.game, "rules": str(self.rules), "player": self.player.name}

    def __str__(self) -> str:
        return f"{self.rules.title}, {str(self.rules) or 'default rules'}"

    def play(self, deal: int, cancel: Callable[[], bool]) -> bytes:
        """Play a deal and give its line."""
        try:
            played = self.player.play(opening(self.rules, deal), cancel)
        except PlayerError as error:
            if not (record := error.record):
                raise
            place = f"deal {deal}, move {len(record.moves) + 1}"
            raise PlayerError(
                f"{self.player.name} failed in {place}: {error}", replace(record, deal=deal)
            ) from error.__cause__
        # The number is text because many JSON readers round whole numbers above 2**53.
        line = {**self.keys, "deal": str(deal), "version": VERSION, **played}
        return json.dumps(line).encode() + b"\n"

    def read(self, text: bytes) -> Result:
        with _refusing_other_text():
            line = json.loads(text)
            self._check_keys(line)
            deal = parse_deal_number(line["deal"])
            return Result(deal, self.player.outcome(line), float(line["seconds"]), line.get("code"))

    def is_torn(self, text: bytes) -> bool:
        """Whether this is the beginning of a line, such as a kill in mid-write leaves."""
        start = json.dumps(self.keys).encode().removesuffix(b"}")
        begins_well = text.startswith(start) or start.startswith(text)
        return begins_well and not text.endswith((b"}", b"\n"))

    def _check_keys(self, line: Mapping[str, Any]) -> None:
        for key, ours in self.keys.items():
            if line[key] != ours:
                theirs, wanted = (quoted(word) if word else "default" for word in (line[key], ours))
                raise InputError(f"it belongs to another survey ({key}: {theirs}, not {wanted})")


@contextmanager
def _refusing_other_text() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError):
        raise InputError("this is not a line of a survey") from None


def _giving_up() -> Strategy:
    return lambda _: None
