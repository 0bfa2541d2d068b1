"""Finds what the first move of a plan is for.

Every finding is read off the plan's own positions, so it is true whatever chose the moves. A card
is placed where the player sees it now, before the move. The best reason is what the plan goes on to
do with the move. The next best is what the move leaves ready.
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
    where_is,
)
from twodeck.coach.passed_over import Reason, build_passed_over, held_back, nothing_better
from twodeck.coach.steps import before_the_draw, consequences, next_at, waste_card_at_start
from twodeck.rules.cards import Card, rank_above
from twodeck.rules.moves import CELLS, COLUMNS, DRAW, RESERVE, STOCK, WASTE
from twodeck.rules.position import Position
from twodeck.rules.safe_moves import is_safe
from twodeck.rules.steps import Step
from twodeck.solver.reserve import hopeful_bases, reserve_block
from twodeck.words import hints as words
from twodeck.words.findings import Finding
from twodeck.words.names import pile_name, rank_name

_LOOK_AHEAD = 16  # moves: a gain that is further off explains nothing


def first_reason(plan: Sequence[Step]) -> Reason:
    """The reason for the first step of a plan that was made from a masked position."""
    step, *later = plan
    held = held_back(plan)
    if not step.turns_stock:
        return next(_reasons_to_move(step, later)) + held
    reason = _reason_to_turn(step, later) + (held or build_passed_over(step.before))
    return reason or nothing_better(step.before) or (words.TURNS_UP_NEXT,)


def _reason_to_turn(step: Step, later: Sequence[Step]) -> Reason:
    """What the plan wants from a stock that has been seen."""
    draws = len(list(takewhile(lambda step: step.move == DRAW, later)))
    use = next_at(WASTE, later[draws:])
    if step.move != DRAW:
        begins = words.BeginsPass(step.after.variant.passes - step.after.redeals)
        return (begins, _destination(use, WASTE)) if draws and use else (begins,)
    if not (use and step.before.stock_is_seen):
        return ()
    card = step.before.stock[draws]
    found = words.DigsFor(card, draws + 1) if draws else words.TurnsUp(card)
    return found, _destination(use, WASTE)


def _reasons_to_move(step: Step, later: Sequence[Step]) -> Iterator[Reason]:
    """Each reason for a move on the table, the best first. There is always one."""
    soon = later[:_LOOK_AHEAD]
    if step.goes_home:
        yield from _reasons_to_go_home(step, later)
    aimed, aim = next(_aims(step, soon), (None, None))
    for use, reason in _uses(step, soon):
        is_its_own_aim = use is aimed or use.goes_home or use.move.source == WASTE
        yield reason if is_its_own_aim or not aim else (*reason, aim)
    leaves_the_table = step.goes_home and step.move.source != RESERVE and not step.refill
    if leaves_the_table and is_safe(step.before, step.move):
        below = one_below(step.card)
        yield (words.Safe(below) if step.before.builds_on(below, step.card) else words.SAFE_ACE,)
    if aim and (step.refill or not step.goes_home):
        yield _effect(step), aim
    if step.after.foundations.base is not None:
        yield from _left_ready(step)
    yield (_effect(step),)


def _reasons_to_go_home(step: Step, later: Sequence[Step]) -> Iterator[Reason]:
    if step.before.foundations.base is None:
        base = words.ChoosesBase(rank_name(step.card.rank))
        allowed = words.BasesAllowed(len(list(hopeful_bases(step.before))))
        yield (base,) if reserve_block(step.after) else (base, allowed)
    if step.after.foundations.full:
        yield (words.WINS,)
    if later and later[-1].after.foundations.full and all(each.goes_home for each in later):
        yield (words.LeavesOnlyToGoHome(len(later)),)
    turn = before_the_draw(later[:_LOOK_AHEAD])
    followers = [each for each in turn if each.goes_home and each.foundation == step.foundation]
    if freed := next((each for each in followers if each.move.source == RESERVE), None):
        yield (words.BuildsUpFor(located(freed.card, RESERVE)),)
    if followers:
        card, more = followers[0].card, len(followers) - 1
        yield (words.LetsSeveralFollow(card, more) if more else words.LetsFollow(card),)


def _uses(step: Step, later: Sequence[Step]) -> Iterator[tuple[Step, Reason]]:
    """The next step at each pile that this one changes, and how this one prepares it."""
    source, target = step.move.source, step.move.target
    plan, use, left = [step, *later], next_at(source, later), step.after.pile(source)
    if use and use.move.target == source:
        if use.card != step.card and left:
            yield use, (_effect(step), words.ThenGoesOn(_moved(use, plan), left[-1]))
        elif use.card != step.card:
            makes_room = words.FreesCellFor if source in CELLS else words.EmptiesColumnFor
            yield use, (makes_room(_moved(use, plan)),)
    elif use and left and (use.goes_home or use.host or source == WASTE):
        yield use, (_effect(step), _destination(use, source))
    use = next_at(target, later) if target in COLUMNS and not step.refill else None
    if use and use.move.target == target:
        yield use, (words.MakesPlaceFor(_moved(use, plan)),)


def _aims(first: Step, later: Sequence[Step]) -> Iterator[tuple[Step, Finding]]:
    """What is gained by the steps that follow from this one, unless they only put things back."""
    steps, now = list(consequences(first, later)), first.before
    for step in steps:
        if step.goes_home:
            yield step, words.AimsToSendHome(step.card)
        elif len(step.after.waste) < len(step.before.waste):
            card, pile = waste_card_at_start(step, [first, *later])
            yield step, words.AimsToPlay(card, pile_name(pile))
    for step in steps:
        source, end = step.move.source, steps[-1].after
        if not now.pile(source) or end.pile(source):
            continue
        gains_a_column = source in COLUMNS and end.columns.count(()) > now.columns.count(())
        gains_a_cell = source in CELLS and end.cells.count(()) > now.cells.count(())
        if (gains_a_column or gains_a_cell) and not step.after.pile(source):
            yield step, words.AimsToEmpty(pile_name(source))
    for step in steps:
        if step.host and _built(step.after, step.card) > _built(now, step.card):
            yield step, words.AimsToBuild(step.card, step.host)


def _built(position: Position, card: Card) -> int:
    """How many copies of the card are built on another."""
    return sum(
        column[place] == card and position.builds_on(card, column[place - 1])
        for column in position.columns
        for place in range(1, len(column))
    )


def _left_ready(step: Step) -> Iterator[Reason]:
    """What the table has gained by a move of which the plan makes no use yet."""
    now, after, source = step.before, step.after, step.move.source
    shown = step.uncovered or (step.refill if step.before.waste else None)
    if shown and wait(after, shown) <= SOON:
        yield _effect(step), _when_needed(after, shown)
    if step.goes_home:
        yield from _nearer_the_reserve(step)
    if source == WASTE and not step.goes_home:
        if wait(after, step.card) <= SOON:
            yield words.KeepsUnburied(step.card), _when_needed(after, step.card)
        if blocked := first_needed(after, after.waste, than=step.card):
            yield (words.KeepsFromBlocking(step.card, located(blocked, WASTE)),)
    if shown and source in COLUMNS and (card := waiting_for(now, shown)):
        yield _effect(step), words.CanTake(shown, card)
    if step.move.target in COLUMNS and source == WASTE and (card := waiting_for(now, step.top)):
        yield (words.MakesPlaceFor(card),)
    if step.uncovered and source in COLUMNS:
        nearest = min(reversed(after.pile(source)), key=lambda card: wait(after, card))
        if wait(after, nearest) <= SOON:
            yield words.DigsTowards(nearest), _when_needed(after, nearest)
    if step.goes_home and not step.refill and (shown or source == WASTE):
        following = Card(rank_above(step.card.rank), step.card.suit)
        pile = where_is(now, following, (RESERVE, WASTE, *CELLS, *COLUMNS, STOCK))
        if pile and after.foundations.steps_from_base(following):
            yield (words.ReadiesFoundation(located(following, pile)),)


def _when_needed(position: Position, card: Card) -> Finding:
    cards = wait(position, card)
    return words.Waits(card, cards) if cards else words.IsReady(card)


def _nearer_the_reserve(step: Step) -> Iterator[Reason]:
    order = step.after.foundations.steps_from_base
    in_suit = (card for card in reversed(step.after.reserve) if card.suit == step.card.suit)
    card = next(in_suit, None)
    if card and 0 < order(card) - order(step.card) <= SOON + 1:
        yield (words.BuildsTowards(located(card, RESERVE)),)


def _effect(step: Step) -> Finding:
    """What anyone can see the move do to the pile that it leaves."""
    source = step.move.source
    if shown := step.uncovered:
        return words.Uncovers(located(shown, source) if source == RESERVE else words.TheCard(shown))
    if step.refill and step.before.waste:
        return words.Refills(step.refill, pile_name(WASTE))
    if step.refill:
        return words.REFILLS_FROM_STOCK
    if source in (WASTE, RESERVE):
        return words.EMPTIES_THE_WASTE if source == WASTE else words.EMPTIES_THE_RESERVE
    return words.FREES_A_CELL if source in CELLS else words.EMPTIES_A_COLUMN


def _moved(step: Step, plan: Sequence[Step]) -> words.Named:
    """Names the card that a later step of the plan moves."""
    if step.move.source == WASTE:
        return located(*waste_card_at_start(step, plan))
    return words.TheCard(step.card)


def _destination(step: Step, pile: str) -> Finding:
    """Where a later step takes the top card of this pile, by moving it or by a refill."""
    card = step.before.pile(pile)[-1]
    if step.move.source != pile:
        return words.ThenFillsColumn(card)
    if step.goes_home:
        return words.ThenGoesHome(card)
    if step.host and step.move.count > 1:
        return words.ThenRunGoesOn(card, step.host)
    if step.host:
        return words.ThenGoesOn(words.TheCard(card), step.host)
    return words.ThenGoesToCell(card) if step.move.target in CELLS else words.ThenFillsColumn(card)
