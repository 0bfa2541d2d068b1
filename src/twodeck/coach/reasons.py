"""Says in a player's words what each move of a plan is for.

Every phrase is read off the plan's own positions, so it is true whatever chose the moves.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, takewhile
from typing import NamedTuple

from twodeck.coach.view import View
from twodeck.rules.cards import Card, rank_name
from twodeck.rules.moves import CELLS, COLUMNS, DRAW, FOUNDATION, REDEAL, RESERVE, WASTE, Move
from twodeck.rules.position import Position

_SOON = 3  # moves
_PASSES = ("first", "second", "third")


class _Step(NamedTuple):
    before: Position
    move: Move
    after: Position

    @property
    def card(self) -> Card:
        """The card that lands."""
        return self.before.pile(self.move.source)[-self.move.count]

    @property
    def cards(self) -> str:
        return f"the {self.card.name}" + ("" if self.move.count == 1 else " with its run")

    @property
    def uncovered(self) -> Card | None:
        rest = self.before.pile(self.move.source)[: -self.move.count]
        return rest[-1] if rest else None

    @property
    def host(self) -> Card | None:
        """The card that it lands on in a column."""
        pile = self.before.pile(self.move.target) if self.move.target in COLUMNS else ()
        return pile[-1] if pile else None


def reasons(view: View, moves: Sequence[Move]) -> list[str]:
    positions = list(accumulate(moves, Position.play, initial=view.position))
    steps = list(map(_Step, positions, moves, positions[1:]))
    return [_reason(step, steps[number:]) for number, step in enumerate(steps, 1)]


def _reason(step: _Step, later: list[_Step]) -> str:
    move = step.move
    if move == REDEAL:
        redealt = step.after.variant.redeals - step.after.redeals
        return f"turns the waste over for the {_PASSES[redealt]} pass"
    if move == DRAW:
        return _reason_to_draw(step.before, later)
    gain = _gain(step, later)
    if move.target == FOUNDATION and step.before.foundations.base is None:
        return f"makes the {rank_name(step.card.rank)} the base rank"
    if move.target == FOUNDATION:
        card = f"the reserve's {step.card.name}" if move.source == RESERVE else step.cards
        return f"sends {card} to a foundation" + (f" and {gain}" if gain else "")
    if move.source == WASTE:
        return f"takes {step.cards} off the waste" + (f" and {gain}" if gain else "")
    if gain:
        return gain
    if goal := next(_goals(step, later), None):
        return f"{'moves' if step.host else 'parks'} {step.cards} in a plan to {goal}"
    assert step.uncovered, "a move that uncovers nothing empties its pile, which is a gain"
    if step.host and step.host != step.uncovered:
        return f"builds {step.cards} on the {step.host.name} and uncovers the {step.uncovered.name}"
    return f"uncovers the {step.uncovered.name}"


def _reason_to_draw(before: Position, later: list[_Step]) -> str:
    if not before.stock_is_seen:
        return "turns up a new card"
    draws = len(list(takewhile(lambda step: step.move == DRAW, later)))
    card = before.stock[draws].name
    return f"digs for the {card}, {draws + 1} draws away" if draws else f"turns up the {card}"


def _gain(step: _Step, later: list[_Step]) -> str | None:
    """What the move wins at the pile that it leaves."""
    before, source = step.before, step.move.source
    if card := step.uncovered:
        is_needed = step.after.foundations.base and step.after.foundations.accepts(card)
        return f"uncovers the {card.name} that a foundation needs" if is_needed else None
    if source in CELLS:
        return "frees a cell" + _taker(source, later)
    if source not in COLUMNS:
        return None
    if not step.after.pile(source):
        return "empties a column" + _taker(source, later)
    if before.waste:
        return f"makes room for the waste's {before.waste[-1].name}"
    return "makes room for a card from the stock"


def _taker(pile: str, later: list[_Step]) -> str:
    """Names the card that soon fills the pile again, or emptying it would look pointless."""
    takers = (f" for the {step.card.name}" for step in later[:_SOON] if step.move.target == pile)
    return next(takers, "")


def _goals(first: _Step, later: list[_Step]) -> Iterator[str]:
    """What is gained by the later moves that follow on from this one, pile by pile."""
    opened = {first.move.source}
    if first.move.target in COLUMNS:
        opened.add(first.move.target)
    for step in later:
        if step.move not in (DRAW, REDEAL) and opened & {step.move.source, step.move.target}:
            opened.add(step.move.source)
            if goal := _goal(first.before, step):
                yield goal


def _goal(now: Position, step: _Step) -> str | None:
    """What the step achieves, unless it only puts back what the plan has disturbed."""
    if step.move.target == FOUNDATION:
        return f"send {step.cards} to a foundation"
    if len(step.after.waste) < len(step.before.waste):
        return f"take the {step.before.waste[-1].name} off the waste"
    if len(step.after.stock) < len(step.before.stock):
        return "make room for a card from the stock"
    if step.after.columns.count(()) > max(now.columns.count(()), step.before.columns.count(())):
        return "empty a column"
    if step.move.source in CELLS and step.after.cells.count(()) > now.cells.count(()):
        return "free a cell"
    if step.host and _built(step.after, step.card) > _built(now, step.card):
        return f"build the {step.card.name} on the {step.host.name}"
    return None


def _built(position: Position, card: Card) -> int:
    """How many copies of the card are built on another."""
    return sum(
        column[place] == card and position.builds_on(card, column[place - 1])
        for column in position.columns
        for place in range(1, len(column))
    )
