"""Says which variants a proof, a cost or the board itself is right for. It loads no Numba."""

import sys
from collections.abc import Container
from dataclasses import fields

from twodeck.rules.variant import Variant

ANY_NUMBER = range(sys.maxsize)
EITHER = (False, True)


class UnknownFeatureError(NotImplementedError):
    """A variant has a feature that some part of the engine was not written for."""


class Features:
    """For each field of `Variant`, the values that the thing with this `name` is right for.

    A field that is left out is an error, so a new one cannot slip past a proof.
    """

    def __init__(self, name: str, **known: Container[object]) -> None:
        self._name, self._known = name, known

    def cover(self, variant: Variant) -> bool:
        return not self._unknown(variant)

    def require(self, variant: Variant) -> None:
        if unknown := self._unknown(variant):
            raise UnknownFeatureError(f"{self._name} does not know {', '.join(unknown)}")

    def _unknown(self, variant: Variant) -> list[str]:
        values = {field.name: getattr(variant, field.name) for field in fields(variant)}
        if unnamed := values.keys() ^ self._known.keys():
            raise UnknownFeatureError(f"{self._name} does not know {', '.join(sorted(unnamed))}")
        return [f"{key}={value}" for key, value in values.items() if value not in self._known[key]]


# It needs only that reserve cards leave in order, for the two foundations of their suit.
RESERVE_TEST = Features(
    "the reserve test",
    cells=ANY_NUMBER,
    reserve=ANY_NUMBER,
    rows=ANY_NUMBER,
    passes=ANY_NUMBER,
    refills=EITHER,
    run_moves=("single", "supermove", "any"),
    base=("ace", "dealt", "chosen"),
    wraps=EITHER,
)

# It needs columns built down in suit and cards drawn one at a time, and asks about the rest.
SAFE_MOVES = Features(
    "the proof of safe moves",
    cells=ANY_NUMBER,
    reserve=ANY_NUMBER,
    rows=ANY_NUMBER,
    passes=ANY_NUMBER,
    refills=EITHER,
    run_moves=("single", "supermove", "any"),
    base=("ace", "dealt", "chosen"),
    wraps=EITHER,
)


def one_pass_from_the_aces(name: str) -> Features:
    """The family of Forty Thieves: columns are dug out, and each card is drawn once."""
    return Features(
        name,
        cells=ANY_NUMBER,
        reserve=[0],
        rows=ANY_NUMBER,
        passes=[1],
        refills=[False],
        run_moves=("single", "supermove"),
        base=["ace"],
        wraps=[False],
    )
