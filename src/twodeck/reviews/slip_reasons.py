"""Says, in terms of the cards, why a slip was one. Each sentence is read off the two lines."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from twodeck.coach.passed_over import passed_over
from twodeck.coach.reasons import first_reason
from twodeck.coach.steps import Step, before_the_draw, steps_of
from twodeck.reviews.slips import Slip
from twodeck.rules.cards import Card
from twodeck.rules.errors import counted
from twodeck.rules.position import Position
from twodeck.rules.view import masked, unseen_cards
from twodeck.solver.reserve import reserve_block

_MOST_NAMED = 3  # cards


class Reason(NamedTuple):
    """Sentences that follow the better move, and the reserve's `cards` if they name those."""

    text: str
    cards: tuple[Card, ...] = ()


def slip_reason(before: Position, slip: Slip) -> Reason:
    after = before.play(slip.played[0])
    if block := reserve_block(after):
        cards = tuple(after.reserve[index] for index in block.indexes)
        return Reason(f"Your move blocked the reserve. {block.reason}", cards)
    seen = masked(before)
    plan, played = steps_of(seen, slip.plan), steps_of(seen, slip.played)
    declined = passed_over(played[0], plan)
    aim = declined if declined and plan[0].turns_stock else first_reason(plan)
    outcome = _contrast(plan, played) if unseen_cards(before) else _dead_end(after)
    return Reason(" ".join(filter(None, [f"This {aim}.", outcome])))


def _dead_end(after: Position) -> str:
    from twodeck.solver.dead_ends import stuck_card

    stuck = None if after.stock or after.redeals else stuck_card(after)
    return f"After your move, {stuck[0].lower()}{stuck[1:]}" if stuck else "Your move has no win."


def _contrast(plan: Sequence[Step], played: Sequence[Step]) -> str | None:
    start = plan[0].before
    better, worse = (
        [start, *(step.after for step in before_the_draw(line))][-1] for line in (plan, played)
    )
    gains = list(_gains(better, worse))
    return f"Unlike yours, that line {_listed(gains)} before the next card." if gains else None


def _gains(better: Position, worse: Position) -> Iterator[str]:
    home = Counter(chain(*better.foundations.piles)) - Counter(chain(*worse.foundations.piles))
    if home:
        yield f"sends {_cards(home.elements())} home"
    if freed := Counter(worse.waste) - Counter(better.waste) - home:
        yield f"gets {_cards(freed.elements())} out of the waste"
    if (cells := better.cells.count(()) - worse.cells.count(())) > 0:
        yield f"leaves {counted(cells, 'more cell')} free"
    if (spaces := better.columns.count(()) - worse.columns.count(())) > 0:
        yield f"leaves {counted(spaces, 'more column')} empty"


def _cards(cards: Iterable[Card]) -> str:
    names = [card.name for card in cards]
    return f"{len(names)} more cards" if names[_MOST_NAMED:] else f"the {_listed(names)}"


def _listed(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))
