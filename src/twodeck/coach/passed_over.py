"""Finds why a plan passes over a move that a player would expect.

The search only weighs positions, and has no reasons. These are what the move would cost, read off
the cards, with the weightiest first.
"""

from collections.abc import Iterator, Sequence

from twodeck.coach.outlook import SOON, located, wait, waiting_for, where_is
from twodeck.coach.steps import before_the_draw, next_at, waste_card_at_start
from twodeck.rules.moves import CELLS, COLUMNS, RESERVE, STOCK, WASTE
from twodeck.rules.position import Position
from twodeck.rules.safe_moves import foundation_moves
from twodeck.rules.steps import Step
from twodeck.solver.reserve import hopeful_bases, reserve_block
from twodeck.words import hints as words
from twodeck.words.findings import Finding
from twodeck.words.names import pile_name

Reason = tuple[Finding, ...]  # its sentences, of which there are none if no reason was found


def held_back(plan: Sequence[Step]) -> Reason:
    """Why a card that could go home now is not sent there before the plan draws."""
    now, turn = plan[0].before, before_the_draw(plan)
    if now.foundations.base is None:
        return ()
    sent = {step.card for step in turn if step.goes_home}
    steps = (Step.of(now, move) for move in foundation_moves(now))
    held = [step for step in steps if step.card not in sent]
    costs = [(step, cost) for step in held if (cost := _harm_to_the_reserve(step))]
    # A plan that ends at a refill has not yet decided against anything.
    if len(turn) < len(plan):
        costs += [(step, cost) for step in held for cost in _costs_of_going_home(step, plan)]
    return next(((_declined(step), cost) for step, cost in costs), ())


def build_passed_over(now: Position) -> Reason:
    """Why a plan draws, though a card could be built on another."""
    builds = [step for step in _table_moves(now) if _is_new_build(step)]
    # A player is most tempted by the waste's card, and then by those in the cells.
    builds.sort(key=lambda step: step.move.source != WASTE and step.move.source not in CELLS)
    return next(((_declined(s), cost) for s in builds for cost in _costs_of_building(s)), ())


def passed_over(step: Step, plan: Sequence[Step]) -> Reason:
    """Why a plan from the same position does not make this very move."""
    if step.turns_stock or step.before.foundations.base is None:
        return ()
    if not (step.goes_home or step.host):
        return ()
    costs = _costs_of_going_home(step, plan) if step.goes_home else _costs_of_building(step)
    return next(((_declined(step), cost) for cost in costs), ())


def nothing_better(now: Position) -> Reason:
    """Why to draw when no move builds a card or sends one home, or the base is still open."""
    others = _table_moves(now)
    if not others:
        return (words.ONLY_MOVE,)
    if now.foundations.base is None:
        hopeful = {game.foundations.base for game in hopeful_bases(now)}
        on_offer = {step.card.rank for step in others if step.goes_home}
        return (words.BASE_CAN_WAIT if hopeful & on_offer else words.BASES_WOULD_BLOCK,)
    if any(step.goes_home or _is_new_build(step) for step in others):
        return ()
    if all(step.host for step in others):
        return (words.ONLY_MOVE_BUT_SHIFTS,)
    cells, columns = now.cells.count(()), now.columns.count(())
    saves = words.SAVES_A_CELL if cells else words.SAVES_A_COLUMN
    if cells + columns == 1:
        saves = words.SAVES_THE_LAST_CELL if cells else words.SAVES_THE_LAST_COLUMN
    if now.waste and (cards := wait(now, now.waste[-1])) > SOON:
        return saves, words.NotWorthParking(now.waste[-1], cards)
    return saves, words.NOTHING_TO_PLAY


def _table_moves(now: Position) -> list[Step]:
    steps = (Step.of(now, move) for move in now.legal_moves())
    return [step for step in steps if not step.turns_stock]


def _is_new_build(step: Step) -> bool:
    return step.host is not None and (step.move.source == WASTE or step.host != step.uncovered)


def _declined(step: Step) -> Finding:
    """Says that the plan does not make this move, which builds a card or sends one home."""
    card = located(step.card, step.move.source)
    return words.DoesNotBuild(card, step.host) if step.host else words.HoldsBack(card)


def _harm_to_the_reserve(step: Step) -> Finding | None:
    if not (block := reserve_block(step.after)) or reserve_block(step.before):
        return None
    upper, lower = (step.before.reserve[index] for index in block.indexes)
    return words.ReserveNeedsPlace(upper, lower)


def _costs_of_going_home(step: Step, plan: Sequence[Step]) -> Iterator[Finding]:
    now, source = step.before, step.move.source
    is_the_only_place = not step.after.foundations.accepts(step.card)
    twin = where_is(step.after, step.card, (RESERVE, WASTE)) if is_the_only_place else None
    if twin == RESERVE:
        yield words.TwinNeedsPlace(step.card, pile_name(RESERVE))
    if source in COLUMNS:
        use = next_at(source, plan)
        if use and use.move.target == source:
            yield words.StaysAsPlaceFor(step.card, use.card)
        if use and use.refill and use.before.waste:
            yield words.ColumnTakesLater(located(*waste_card_at_start(use, plan)))
        if card := waiting_for(now, step.card):
            yield words.CanTake(step.card, card)
    if twin == WASTE:
        yield words.TwinNeedsPlace(step.card, pile_name(WASTE))
    if step.refill and not now.waste:
        yield words.SAVES_A_REFILL


def _costs_of_building(step: Step) -> Iterator[Finding]:
    now, order = step.before, step.before.foundations.steps_from_base
    lowest = min(now.pile(step.move.target), key=order)
    if order(lowest) < order(step.card) and wait(now, lowest) < wait(now, step.card):
        yield words.WouldBury(lowest)
    if step.refill and not now.waste:
        yield words.SAVES_A_REFILL
    elsewhere = [pile for pile in (WASTE, *CELLS, STOCK) if pile != step.move.source]
    if twin := where_is(now, step.card, elsewhere):
        yield words.TwinNeedsPlace(step.card, pile_name(twin))
    if step.uncovered and not _has_a_place(step.after, step.move.source):
        yield words.WouldOnlyUncover(step.uncovered)


def _has_a_place(position: Position, source: str) -> bool:
    steps = (step for step in _table_moves(position) if step.move.source == source)
    return any(step.goes_home or step.host for step in steps)
