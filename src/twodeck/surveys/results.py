"""What a survey found."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from twodeck.rules.deals import opening, parse_deal_number
from twodeck.rules.errors import InputError, naming
from twodeck.rules.moves import Move
from twodeck.rules.record import Record
from twodeck.surveys.lines import Result, Subject
from twodeck.surveys.odds import Odds
from twodeck.surveys.ranges import EVERY_DEAL, Deals
from twodeck.surveys.reading import Reader

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True, repr=False)
class Survey:
    """The deals that one player played. It prints as `twodeck survey` does."""

    _subject: Subject
    _results: Mapping[int, Result]
    _lines: Mapping[int, bytes]

    @property
    def deals(self) -> int:
        return self._odds.deals

    @property
    def won(self) -> int:
        return self._odds.won

    @property
    def lost(self) -> int:
        return self._odds.lost

    @property
    def unknown(self) -> int:
        return self._odds.unknown

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of the share won, with unknown deals counted both ways."""
        return self._odds.interval

    @cached_property
    def rows(self) -> list[dict[str, Any]]:
        """Each deal's line of the survey file, in the order of their numbers."""
        return [json.loads(self._lines[deal]) for deal in sorted(self._lines)]

    def record(self, deal: int | str) -> Record:
        """The game that was played on this deal."""
        if (number := parse_deal_number(str(deal))) not in self._lines:
            raise InputError(f"deal {number} is not in this survey")
        moves = tuple(map(Move.parse, json.loads(self._lines[number])["moves"]))
        return Record(opening(self._subject.rules, number), moves, number)

    def chart(self) -> "Figure":
        """A Matplotlib figure. It needs the `survey` extra."""
        from twodeck.surveys.chart import draw

        return draw(self._subject, self._results.values())

    @cached_property
    def _odds(self) -> Odds:
        return Odds.of(self._results.values())

    def __repr__(self) -> str:
        return f"<{self._subject}: {self.won:,} of {self.deals:,} {self._subject.player.measure}>"

    def __str__(self) -> str:
        return summary(self._subject, self._odds)


def read_survey(path: str | PathLike[str]) -> Survey:
    with naming(path), Path(path).open("rb") as stream:
        return survey_in(stream, EVERY_DEAL)


def survey_in(stream: BinaryIO, deals: Deals) -> Survey:
    reader = Reader(stream, None, deals)
    found = list(reader)
    if not reader.subject:
        raise InputError("it has no line of a survey")
    results = {result.deal: result for result, _ in found}
    return Survey(reader.subject, results, {result.deal: line for result, line in found})


def summary(subject: Subject, odds: Odds) -> str:
    width, measure = len(f"{odds.deals:,}"), subject.player.measure
    counts = odds._asdict().items()
    return "\n".join(
        [
            f"{subject}: {odds.deals:,} deal{'s' if odds.deals > 1 else ''}",
            *(f"  {name:<8}{count:>{width},}{count / odds.deals:>9.2%}" for name, count in counts),
            f"{measure[0].upper()}{measure[1:]}: {odds.interval_text} "
            f"(95% interval{', unknowns counted both ways' if odds.unknown else ''})",
        ]
    )
