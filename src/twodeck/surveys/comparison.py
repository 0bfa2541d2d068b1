"""Compares two surveys deal by deal, which tells closer players apart than their intervals do."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil, floor, sqrt
from os import PathLike

from twodeck.rules.errors import InputError
from twodeck.surveys.players import Outcome
from twodeck.surveys.results import Survey, Z
from twodeck.surveys.survey_file import read_survey


@dataclass(frozen=True)
class Comparison:
    """Who won the `deals` that two surveys share. Those that either left `unknown` count apart.

    The `difference` is the first's share of wins less the second's, and has a 95% `interval`.
    """

    deals: int
    both: int
    only_first: int
    only_second: int
    neither: int
    unknown: int
    left_out: int  # the deals that only one of them has
    difference: float
    interval: tuple[float, float]
    _names: tuple[str, str] = field(repr=False)

    def __str__(self) -> str:
        counts = {
            "both won": self.both,
            "only the first": self.only_first,
            "only the second": self.only_second,
            "neither": self.neither,
        }
        counts |= {"unknown": self.unknown} if self.unknown else {}
        width, (low, high) = len(f"{self.deals:,}"), self.interval
        left_out = f" ({self.left_out:,} that only one has are left out)" if self.left_out else ""
        return "\n".join(
            [
                f"First: {self._names[0]}",
                f"Second: {self._names[1]}",
                f"Deals in both: {self.deals:,}{left_out}",
                *(f"  {name:<16}{count:>{width},}" for name, count in counts.items()),
                f"First less second: {100 * self.difference:+.1f} points, from "
                f"{floor(low * 1000) / 10:+.1f} to {ceil(high * 1000) / 10:+.1f} "
                f"(95% interval{', unknowns counted both ways' if self.unknown else ''})",
            ]
        )


def compare(
    first: Survey | str | PathLike[str], second: Survey | str | PathLike[str]
) -> Comparison:
    """Two surveys of one game, or their files, on the deals that both have."""
    one, other = (s if isinstance(s, Survey) else read_survey(s) for s in (first, second))
    if one._subject.rules.game != other._subject.rules.game:
        raise InputError("these are surveys of different games")
    shared = one._results.keys() & other._results.keys()
    if not shared:
        raise InputError("these surveys have no deal in common")
    pairs = [(one._results[deal].outcome, other._results[deal].outcome) for deal in shared]
    counts = Counter(pairs)
    return Comparison(
        deals=len(pairs),
        both=counts["won", "won"],
        only_first=counts["won", "lost"],
        only_second=counts["lost", "won"],
        neither=counts["lost", "lost"],
        unknown=sum("unknown" in pair for pair in pairs),
        left_out=len(one._results.keys() ^ other._results.keys()),
        difference=sum((ours == "won") - (theirs == "won") for ours, theirs in pairs) / len(pairs),
        interval=(_least_lead(pairs), -_least_lead([(theirs, ours) for ours, theirs in pairs])),
        _names=(_name(one), _name(other)),
    )


def _least_lead(pairs: Sequence[tuple[Outcome, Outcome]]) -> float:
    """The low end of Bonett and Price's interval, with each unknown deal against the first."""
    size = len(pairs) + 2
    ahead = (1 + sum(ours == "won" and theirs == "lost" for ours, theirs in pairs)) / size
    behind = (1 + sum(ours != "won" and theirs != "lost" for ours, theirs in pairs)) / size
    return max(-1, ahead - behind - Z * sqrt((ahead + behind - (ahead - behind) ** 2) / size))


def _name(survey: Survey) -> str:
    return f"{survey._subject.player.name} ({survey._subject})"
