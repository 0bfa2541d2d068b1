"""The share of deals won, with an interval that takes no side on the unknown ones."""

from collections import Counter
from collections.abc import Iterable
from math import ceil, floor, sqrt
from statistics import NormalDist
from typing import NamedTuple, Self

from twodeck.surveys.lines import Result

Z = NormalDist().inv_cdf(0.975)


class Odds(NamedTuple):
    won: int
    lost: int
    unknown: int

    @classmethod
    def of(cls, results: Iterable[Result]) -> Self:
        counts = Counter(result.outcome for result in results)
        return cls(counts["won"], counts["lost"], counts["unknown"])

    @property
    def deals(self) -> int:
        return self.won + self.lost + self.unknown

    @property
    def interval(self) -> tuple[float, float]:
        """95%: the low end if every unknown deal is lost, the high end if every one is won."""
        return _wilson_low(self.won, self.deals), 1 - _wilson_low(self.lost, self.deals)

    @property
    def interval_text(self) -> str:
        """Rounded outwards, so that it never claims more than the interval does."""
        low, high = self.interval
        return f"{floor(low * 10_000) / 100:.2f}% to {ceil(high * 10_000) / 100:.2f}%"


def _wilson_low(hits: int, trials: int) -> float:
    """Wilson's score interval holds near 0% and 100%, where the normal approximation fails."""
    if not hits:
        return 0.0
    spread = Z * sqrt(hits * (trials - hits) / trials + Z**2 / 4)
    return (hits + Z**2 / 2 - spread) / (trials + Z**2)
