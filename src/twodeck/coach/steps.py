"""Which steps of a plan make later ones possible."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from twodeck.rules.cards import Card
from twodeck.rules.moves import DRAW, REDEAL, STOCK, WASTE
from twodeck.rules.steps import Step


def before_the_draw(steps: Sequence[Step]) -> list[Step]:
    """The steps up to the first draw or redeal."""
    return list(takewhile(lambda step: not step.turns_stock, steps))


def next_at(pile: str, steps: Sequence[Step]) -> Step | None:
    """The first of the steps to play a card from this pile or onto it."""
    step = next((step for step in steps if pile in step.piles), None)
    return None if step is None or step.turns_stock else step


def waste_card_at_start(step: Step, plan: Sequence[Step]) -> tuple[Card, str]:
    """The card on top of the waste before this step, and its pile at the start of the plan.

    That is the stock if the plan has yet to draw it. Its place is followed back through the plan,
    since its twin may be in the other pile.
    """
    # Places count from the end that does not change: the waste's bottom, and the stock's last card.
    pile, place = WASTE, len(step.before.waste)
    for earlier in reversed(list(takewhile(lambda each: each is not step, plan))):
        waste, stock = earlier.before.waste, earlier.before.stock
        if earlier.move == DRAW and pile == WASTE and place > len(waste):
            pile, place = STOCK, len(stock)
        elif earlier.move == REDEAL:
            pile, place = WASTE, len(waste) + 1 - place
    return step.before.waste[-1], pile


def consequences(first: Step, later: Sequence[Step]) -> Iterator[Step]:
    """The later steps that use a pile which the first has changed, and so on from those."""
    changed = first.piles
    for step in later:
        if step.turns_stock:
            changed.discard(WASTE)
        elif changed & step.piles:
            changed |= step.piles
            yield step
