"""A deal's line in a survey file. Every later release must read what this writes."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import metadata
from typing import Any, NamedTuple

from twodeck.rules.deals import opening, parse_deal_number
from twodeck.rules.errors import InputError, quoted
from twodeck.rules.house_rules import HouseRules
from twodeck.survey.players import Outcome, Player

VERSION = metadata.version("twodeck")


class Result(NamedTuple):
    """As much of a line as the summary and the chart need."""

    deal: int
    outcome: Outcome
    seconds: float


@dataclass(frozen=True)
class Subject:
    """What all the lines of one file have in common."""

    rules: HouseRules
    player: Player

    @property
    def keys(self) -> dict[str, str]:
        return {"game": self.rules.game, "rules": str(self.rules), "player": self.player.name}

    def __str__(self) -> str:
        return f"{self.rules.title}, {str(self.rules) or 'default rules'}"

    def play(self, deal: int, cancel: Callable[[], bool]) -> bytes:
        """Play a deal and give its line."""
        played = self.player.play(opening(self.rules, deal), cancel)
        # The number is text because many JSON readers round whole numbers above 2**53.
        line = {**self.keys, "deal": str(deal), "version": VERSION, **played}
        return json.dumps(line).encode() + b"\n"

    def read(self, text: bytes) -> Result:
        try:
            line = json.loads(text)
            self._check_keys(line)
            deal = parse_deal_number(line["deal"])
            return Result(deal, self.player.outcome(line), float(line["seconds"]))
        except InputError:
            raise
        except (ValueError, KeyError, TypeError, OverflowError, RecursionError):
            raise InputError("this is not a line of a survey") from None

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
