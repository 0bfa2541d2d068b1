"""Says in a player's words what each move of a plan is for.

A reason follows the word "This", and leaves it to the caller to say what moves where. Every phrase
is read off the plan's own positions, so it is true whatever chose the moves. A card is placed where
the player sees it now, before the move. The best reason is what the plan goes on to do with the
move. The next best is what the move leaves ready.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from twodeck.coach.outlook import (
    SOON,
    first_needed,
    located,
    one_below,
    wait,
    waiting_for,
    when_needed,
    where_is,
)
from twodeck.coach.passed_over import build_passed_over, held_back, nothing_better
from twodeck.coach.steps import Step, before_the_draw, consequences, next_at, waste_card_at_start
from twodeck.rules.cards import Card, rank_above, rank_name
from twodeck.rules.errors import counted
from twodeck.rules.moves import CELLS, COLUMNS, DRAW, RESERVE, STOCK, WASTE
from twodeck.rules.position import Position
from twodeck.rules.safe_moves import is_safe
from twodeck.solver.reserve import hopeful_bases, reserve_block

_LOOK_AHEAD = 16  # moves: a gain that is further off explains nothing
_PASSES = ("first", "second", "third")


def first_reason(plan: Sequence[Step]) -> str:
    """The reason for the first step of a plan that was made from a masked position."""
    step, *later = plan
    held = held_back(plan)
    if not step.turns_stock:
        parts = [next(_reasons_to_move(step, later)), held]
    else:
        parts = [_aim_of_turning(step, later), held or build_passed_over(step.before)]
        if not any(parts):
            parts = [nothing_better(step.before) or "turns up the next card"]
    return ". It ".join(filter(None, parts))


def _aim_of_turning(step: Step, later: Sequence[Step]) -> str | None:
    """What the plan wants from a stock that has been seen."""
    draws = len(list(takewhile(lambda step: step.move == DRAW, later)))
    use = next_at(WASTE, later[draws:])
    if step.move != DRAW:
        begins = f"begins the {_PASSES[step.after.variant.redeals - step.after.redeals]} pass"
        if not (draws and use):
            return begins
        card = step.after.stock[draws - 1].name
        return f"{begins}, in which the {card} can {_destination(use, WASTE)}"
    if not (use and step.before.stock_is_seen):
        return None
    card = step.before.stock[draws].name
    found = f"digs for the {card}, {draws + 1} draws away" if draws else f"turns up the {card}"
    return f"{found}, which can {_destination(use, WASTE)}"


def _reasons_to_move(step: Step, later: Sequence[Step]) -> Iterator[str]:
    """The best first. There is always one."""
    soon = later[:_LOOK_AHEAD]
    if step.goes_up:
        yield from _reasons_to_go_up(step, later)
    aimed, aim = next(_aims(step, soon), (None, None))
    for use, reason in _uses(step, soon):
        is_its_own_aim = use is aimed or use.goes_up or use.move.source == WASTE
        yield reason if is_its_own_aim or not aim else f"{reason}, in a plan to {aim}"
    leaves_the_table = step.goes_up and step.move.source != RESERVE and not step.refill
    if leaves_the_table and is_safe(step.before, step.move):
        yield _why_safe(step)
    if aim and (step.refill or not step.goes_up):
        yield f"{_effect(step)}, in a plan to {aim}"
    if step.after.foundations.base is not None:
        yield from _left_ready(step)
    yield _effect(step)


def _reasons_to_go_up(step: Step, later: Sequence[Step]) -> Iterator[str]:
    if step.before.foundations.base is None:
        base = f"makes the {rank_name(step.card.rank)} the base rank"
        hopeful = len(list(hopeful_bases(step.before)))
        allowed = "the only one" if hopeful == 1 else f"one of {hopeful}"
        yield base if reserve_block(step.after) else f"{base}, {allowed} that the reserve allows"
    if step.after.foundations.full:
        yield "wins the game"
    if later and later[-1].after.foundations.full and all(each.goes_up for each in later):
        yield f"leaves {counted(len(later), 'card')}, which can go straight up to win"
    turn = before_the_draw(later[:_LOOK_AHEAD])
    followers = [each for each in turn if each.goes_up and each.foundation == step.foundation]
    if freed := next((each for each in followers if each.move.source == RESERVE), None):
        yield f"builds the foundation up for the reserve's {freed.card.name}"
    if followers:
        more = f" and {counted(len(followers) - 1, 'more card')}" if followers[1:] else ""
        yield f"lets the {followers[0].card.name}{more} go up after it"


def _uses(step: Step, later: Sequence[Step]) -> Iterator[tuple[Step, str]]:
    """The next step at each pile that this one changes, and how this one prepares it."""
    source, target, effect = step.move.source, step.move.target, _effect(step)
    plan, use = [step, *later], next_at(source, later)
    if use and use.move.target == source and use.card != step.card:
        if step.after.pile(source):
            yield use, f"{effect}, so that {_moved(use, plan)} can go on it"
        else:
            yield use, f"{effect} for {_moved(use, plan)}"
    elif use and step.after.pile(source) and (use.goes_up or use.host or source == WASTE):
        cards = "its run" if use.move.source == source and use.move.count > 1 else "it"
        yield use, f"{effect}, so that {cards} can {_destination(use, source)}"
    use = next_at(target, later) if target in COLUMNS and not step.refill else None
    if use and use.move.target == target:
        yield use, f"makes a place for {_moved(use, plan)}"


def _aims(first: Step, later: Sequence[Step]) -> Iterator[tuple[Step, str]]:
    """What is gained by the steps that follow from this one, unless they only put things back."""
    steps, now = list(consequences(first, later)), first.before
    for step in steps:
        if step.goes_up:
            yield step, f"get the {step.card.name} to a foundation"
        elif len(step.after.waste) < len(step.before.waste):
            card, pile = waste_card_at_start(step, [first, *later])
            is_there = pile == WASTE
            aim = (
                f"get the {card.name} out of the waste"
                if is_there
                else f"play {located(card, pile)}"
            )
            yield step, aim
    for step in steps:
        source, end = step.move.source, steps[-1].after
        if not now.pile(source):
            continue
        if source in COLUMNS and end.columns.count(()) > now.columns.count(()):
            if not step.after.pile(source) and not end.pile(source):
                yield step, f"empty column {source[1:]}"
        elif source in CELLS and end.cells.count(()) > now.cells.count(()) and not end.pile(source):
            yield step, f"free cell {source[1:]}"
    for step in steps:
        if step.host and _built(step.after, step.card) > _built(now, step.card):
            yield step, f"build the {step.card.name} on the {step.host.name}"


def _built(position: Position, card: Card) -> int:
    """How many copies of the card are built on another."""
    return sum(
        column[place] == card and position.builds_on(card, column[place - 1])
        for column in position.columns
        for place in range(1, len(column))
    )


def _why_safe(step: Step) -> str:
    below = one_below(step.card)
    if step.before.builds_on(below, step.card):
        return f"costs nothing, since no {below.name} is left to build on it"
    return "costs nothing, since no card can be built on an Ace"


def _left_ready(step: Step) -> Iterator[str]:
    """What the table has gained by a move of which the plan makes no use yet."""
    now, after, source, effect = step.before, step.after, step.move.source, _effect(step)
    shown = step.uncovered or (step.refill if step.before.waste else None)
    if shown and wait(after, shown) <= SOON:
        yield f"{effect}, which {when_needed(after, shown)}"
    if step.goes_up:
        yield from _nearer_the_reserve(step)
    if source == WASTE and not step.goes_up:
        if wait(after, step.card) <= SOON:
            yield f"keeps it from being buried, as it {when_needed(after, step.card)}"
        if blocked := first_needed(after, after.waste, than=step.card):
            yield f"keeps it from blocking the waste's {blocked.name}, which is needed sooner"
    if shown and source in COLUMNS and (card := waiting_for(now, shown)):
        yield f"{effect}, which can take {card}"
    if step.move.target in COLUMNS and source == WASTE and (card := waiting_for(now, step.top)):
        yield f"makes a place for {card}"
    if step.uncovered and source in COLUMNS:
        nearest = min(reversed(after.pile(source)), key=lambda card: wait(after, card))
        if wait(after, nearest) <= SOON:
            yield f"digs towards the {nearest.name}, which {when_needed(after, nearest)}"
    if step.goes_up and not step.refill and (shown or source == WASTE):
        following = Card(rank_above(step.card.rank), step.card.suit)
        pile = where_is(now, following, (RESERVE, WASTE, *CELLS, *COLUMNS, STOCK))
        if pile and after.foundations.steps_from_base(following):
            yield f"readies the foundation for {located(following, pile)}"


def _nearer_the_reserve(step: Step) -> Iterator[str]:
    order = step.after.foundations.steps_from_base
    in_suit = (card for card in reversed(step.after.reserve) if card.suit == step.card.suit)
    card = next(in_suit, None)
    if card and 0 < order(card) - order(step.card) <= SOON + 1:
        yield f"builds towards the reserve's {card.name}"


def _effect(step: Step) -> str:
    """What anyone can see the move do to the pile that it leaves."""
    source = step.move.source
    if shown := step.uncovered:
        return "uncovers " + (located(shown, source) if source == RESERVE else f"the {shown.name}")
    if step.refill:
        card = f"the waste's {step.refill.name}" if step.before.waste else "the stock's next card"
        return f"refills the column with {card}"
    if source in (WASTE, RESERVE):
        return f"empties the {'waste' if source == WASTE else 'reserve'}"
    return "frees a cell" if source in CELLS else "empties a column"


def _moved(step: Step, plan: Sequence[Step]) -> str:
    """Names the card that a later step of the plan moves."""
    if step.move.source == WASTE:
        return located(*waste_card_at_start(step, plan))
    return f"the {step.card.name}"


def _destination(step: Step, pile: str) -> str:
    """Where the step takes the top card of this pile."""
    if step.move.source != pile:
        return "fill a space"
    if step.goes_up:
        return "go to a foundation"
    if step.host:
        return f"go on the {step.host.name}"
    return "go to a cell" if step.move.target in CELLS else "go to an empty column"
