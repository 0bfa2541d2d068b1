"""A game judged by what its player could see: the chances, the slips and the stock's luck."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from twodeck.coach.steps import Step, steps_of
from twodeck.reviews.chances import chance, share, wins
from twodeck.reviews.slip_reasons import Reason, slip_reason
from twodeck.reviews.slips import Slip, find_slips
from twodeck.rules.record import Record
from twodeck.rules.view import unseen_cards

_LEAST_LUCK = 0.15
_LUCK_GAMES = range(1000, 1256)
_MOST_LUCKY_MOVES = 4


class Luck(NamedTuple):
    """A `move` that turned up a card, and the `change` from the chance that an average one gave."""

    move: int
    change: float


@dataclass(frozen=True)
class Assessment:
    chances: tuple[float, ...]  # one for each position, the start included
    slips: tuple[tuple[Slip, Reason], ...]  # the costliest first
    luck: tuple[Luck, ...]  # the greatest first


def assess(record: Record, progress: Callable[[float], None] = lambda _: None) -> Assessment:
    """It is the same each time. `progress` is told the share done, and may raise to stop it."""
    steps, chances = steps_of(record.start, record.moves), [chance(record.start)]
    for step in steps:
        progress(0.2 * len(chances) / len(steps))
        chances.append(chance(step.after))
    slips = find_slips(steps, lambda done: progress(0.2 + 0.7 * done))
    reasons = [slip_reason(steps[slip.move - 1].before, slip) for slip in slips]
    luck = _luck(steps, chances, lambda: progress(0.9))
    return Assessment(tuple(chances), tuple(zip(slips, reasons, strict=True)), luck)


def _luck(
    steps: Sequence[Step], chances: Sequence[float], check: Callable[[], None]
) -> tuple[Luck, ...]:
    """The graph only suggests where to look, since its steps hold slips and noise as well."""
    turned = [
        n for n, step in enumerate(steps) if unseen_cards(step.after) < unseen_cards(step.before)
    ]
    turned.sort(key=lambda number: -abs(chances[number + 1] - chances[number]))
    found = []
    for number in turned[:_MOST_LUCKY_MOVES]:
        check()
        before, move, after, _ = steps[number]
        change = share(wins(after, (), _LUCK_GAMES)) - share(wins(before, (move,), _LUCK_GAMES))
        if abs(change) >= _LEAST_LUCK:
            found.append(Luck(number + 1, change))
    return tuple(sorted(found, key=lambda luck: -abs(luck.change)))
