"""Sets of deal numbers, written as `1-1000,2005`."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Self

from twodeck.rules.deals import DEAL_NUMBERS, parse_deal_number
from twodeck.rules.errors import InputError, quoted
from twodeck.rules.typed_text import plain

# Digits with a space between them, or a group of thousands that cannot be a deal of its own.
_GROUPED = re.compile(r"\b[0-9]+(?:\s+[0-9]+|,000\b)")


@dataclass(frozen=True)
class Deals:
    """Rising ranges that do not overlap. They are never listed, since they may be vast."""

    ranges: tuple[range, ...]

    @classmethod
    def parse(cls, text: str) -> Self:
        """A comma always ends a number, so `1-10,500` is eleven deals."""
        if grouped := _GROUPED.search(text):
            raise InputError(
                "--deals takes numbers with no commas or spaces inside them, and commas between "
                f"them, as in 1-1000,2005; {quoted(grouped[0])} could be one number or two"
            )
        return cls._merged(map(_parse_range, plain(text).split(",")))

    @classmethod
    def of(cls, deals: str | Iterable[int]) -> Self:
        if isinstance(deals, str):
            return cls.parse(deals)
        if isinstance(deals, range) and deals.step == 1 and deals:
            return cls.parse(f"{parse_deal_number(str(deals[0]))}-{deals[-1]}")
        numbers = [parse_deal_number(str(deal)) for deal in deals]
        if not numbers:
            raise InputError("a survey needs at least one deal")
        return cls._merged(range(number, number + 1) for number in numbers)

    @classmethod
    def _merged(cls, spans: Iterable[range]) -> Self:
        merged: list[range] = []
        for span in sorted(spans, key=lambda span: span.start):
            if merged and span.start <= merged[-1].stop:
                merged[-1] = range(merged[-1].start, max(merged[-1].stop, span.stop))
            else:
                merged.append(span)
        return cls(tuple(merged))

    @property
    def count(self) -> int:
        # `len` overflows at 2**63.
        return sum(span.stop - span.start for span in self.ranges)

    def __iter__(self) -> Iterator[int]:
        return chain.from_iterable(self.ranges)

    def __contains__(self, number: int) -> bool:
        after = bisect(self.ranges, number, key=lambda span: span.start)
        return after > 0 and number in self.ranges[after - 1]


EVERY_DEAL = Deals((DEAL_NUMBERS,))


def _parse_range(text: str) -> range:
    start, dash, end = text.partition("-")
    try:
        first, last = map(parse_deal_number, (start, end if dash else start))
    except InputError as error:
        raise InputError(f"--deals takes numbers and ranges, as in 1-1000,2005; {error}") from None
    if last < first:
        raise InputError(f"the deals {first}-{last} run backwards: write {last}-{first}")
    return range(first, last + 1)
