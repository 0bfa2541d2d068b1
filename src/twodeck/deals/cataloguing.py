"""Makes the catalogue's lists."""

import textwrap
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path

from twodeck.deals.catalogue import LEVELS, Level, daily_deals
from twodeck.deals.grading import grade
from twodeck.rules.house_rules import HouseRules

# Clear of the deals on which hints are trained and measured.
FIRST_DEAL = 1_000_001


def graded_deals(rules: HouseRules, size: int) -> Iterator[tuple[Level, int]]:
    """The first `size` deals of each level, leaving out the daily deals."""
    daily, missing = set(daily_deals(rules.game)), dict.fromkeys(LEVELS, size)
    for number in count(FIRST_DEAL):
        wanted = {level for level in LEVELS if missing[level]}
        if not wanted:
            return
        if number not in daily and (level := grade(rules, number, wanted)):
            missing[level] -= 1
            yield level, number


def write_list(path: Path, numbers: Iterable[int]) -> None:
    text = textwrap.fill(" ".join(map(str, numbers)), 80)
    path.write_text(f"{text}\n", "ascii", newline="\n")
