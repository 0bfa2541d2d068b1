"""A game judged by what its player could see: the chances, the slips and the stock's luck."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from twodeck.reviews.chances import chance, share, wins
from twodeck.reviews.slips import Slip, find_slips
from twodeck.rules.cards import Card
from twodeck.rules.record import Record
from twodeck.rules.steps import Step, steps_of
from twodeck.rules.view import unseen_cards
from twodeck.solver.reserve import reserve_block
from twodeck.words import reviews as words
from twodeck.words.findings import Finding, sentences

_LEAST_LUCK = 0.15
_LUCK_GAMES = range(1000, 1256)
_MOST_LUCKY_MOVES = 4
_FAINT_CHANCE = 0.05


class Luck(NamedTuple):
    """A `move` that turned up a card, and the `change` from the chance that an average one gave."""

    move: int
    change: float


@dataclass(frozen=True)
class Assessment:
    chances: tuple[float, ...]  # one for each position, the start included
    slips: tuple[Slip, ...]  # the costliest first
    luck: tuple[Luck, ...]  # the greatest first


def assess(record: Record, progress: Callable[[float], None] = lambda _: None) -> Assessment:
    """Judge a game, the same each time. `progress` is told the share done, and may raise."""
    steps, chances = steps_of(record.start, record.moves), [chance(record.start)]
    for step in steps:
        progress(0.2 * len(chances) / len(steps))
        chances.append(chance(step.after))
    slips = find_slips(steps, lambda done: progress(0.2 + 0.7 * done))
    luck = _luck(steps, chances, lambda: progress(0.9))
    return Assessment(tuple(chances), tuple(slips), luck)


def account(record: Record, found: Assessment, most_shown: int | None = None) -> Finding:
    """Sums the game up: its slips or why it has none, and its greatest luck."""
    if reserve_block(record.start):
        return words.HOPELESS_DEAL
    if not record.moves:
        return words.NotBegun(words.percent(found.chances[0]))
    said = list(_about_slips(record, found))
    if most_shown and len(found.slips) > most_shown:
        said.append(words.CostliestMarked(most_shown))
    for luck in found.luck[:1]:
        stock = words.StockHelped if luck.change > 0 else words.StockHurt
        said.append(stock(luck.move, _turned_up(record, luck)))
    return sentences(*said)


def about_luck(record: Record, luck: Luck) -> Finding:
    kind = words.GoodLuck if luck.change > 0 else words.BadLuck
    return kind(_turned_up(record, luck), words.percent(abs(luck.change)))


def _about_slips(record: Record, found: Assessment) -> Iterator[Finding]:
    is_won, chances = record.position.foundations.full, found.chances
    if found.slips:
        yield (words.WonWithSlips if is_won else words.MadeSlips)(len(found.slips))
        return
    yield words.NO_SLIPS
    faint = next((n for n in range(len(chances), 0, -1) if chances[n - 1] > _FAINT_CHANCE), 0)
    if faint < len(chances) - 1:
        limit = words.percent(_FAINT_CHANCE)
        yield words.FaintFrom(limit, faint) if faint else words.FaintAllAlong(limit)
    elif is_won:
        yield words.WonFrom(words.percent(chances[0]))


def _turned_up(record: Record, luck: Luck) -> Card:
    return Record(record.start, record.moves[: luck.move - 1]).position.stock[0]


def _luck(
    steps: Sequence[Step], chances: Sequence[float], check: Callable[[], None]
) -> tuple[Luck, ...]:
    """Measure afresh the turned-up cards at which the chance changed most.

    Those changes only suggest where to look, since they hold slips and noise as well.
    """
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
