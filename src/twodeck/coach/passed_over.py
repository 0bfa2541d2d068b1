"""Says why a plan passes over a move that a player would expect.

The search only weighs positions, and has no reasons. These are what the move would cost, read off
the cards, with the weightiest first.
"""

from collections.abc import Iterator, Sequence

from twodeck.coach.outlook import SOON, located, wait, waiting_for, where_is
from twodeck.coach.steps import Step, before_the_draw, next_at, waste_card_at_start
from twodeck.rules.moves import CELLS, COLUMNS, RESERVE, STOCK, WASTE, Move
from twodeck.rules.position import Position
from twodeck.rules.safe_moves import foundation_moves
from twodeck.solver.reserve import hopeful_bases, reserve_block

_SAVES_A_SPACE = "so that a card from the waste can refill that column later"


def held_back(plan: Sequence[Step]) -> str | None:
    """Of a card that could go up now, and that the plan does not send up before it draws."""
    now, turn = plan[0].before, before_the_draw(plan)
    if now.foundations.base is None:
        return None
    sent = {step.card for step in turn if step.goes_up}
    steps = (_step(now, move) for move in foundation_moves(now))
    held = [step for step in steps if step.card not in sent]
    costs = [(step, cost) for step in held if (cost := _harm_to_the_reserve(step))]
    # A plan that ends at a refill has not yet decided against anything.
    if len(turn) < len(plan):
        costs += [(step, cost) for step in held for cost in _costs_of_going_up(step, plan)]
    return next((f"holds back {_named(step)}, {cost}" for step, cost in costs), None)


def build_passed_over(now: Position) -> str | None:
    """Of a card that could be built on another, by a plan that draws instead."""
    builds = [step for step in _table_moves(now) if _is_new_build(step)]
    # A player is most tempted by the waste's card, and then by those in the cells.
    builds.sort(key=lambda step: step.move.source != WASTE and step.move.source not in CELLS)
    costs = ((step, cost) for step in builds for cost in _costs_of_building(step))
    return next((f"does not build {_build(step)}, {cost}" for step, cost in costs), None)


def passed_over(step: Step, plan: Sequence[Step]) -> str | None:
    """Of this very move, by a plan from the same position."""
    if step.turns_stock or step.before.foundations.base is None:
        return None
    if step.goes_up:
        costs = (f"holds back {_named(step)}, {cost}" for cost in _costs_of_going_up(step, plan))
    elif step.host:
        costs = (f"does not build {_build(step)}, {cost}" for cost in _costs_of_building(step))
    else:
        return None
    return next(costs, None)


def nothing_better(now: Position) -> str | None:
    """Why to draw when no move builds a card or sends one up, or none does so for a known base."""
    others = _table_moves(now)
    if not others:
        return "is the only move"
    if now.foundations.base is None:
        return _why_no_base_yet(now, others)
    if any(step.goes_up or _is_new_build(step) for step in others):
        return None
    if all(step.host for step in others):
        return "is the only move, apart from shifting cards between twins"
    cells, columns = now.cells.count(()), now.columns.count(())
    room = "a free cell" if cells else "an empty column"
    if cells + columns == 1:
        room = "the last free cell" if cells else "the only empty column"
    if now.waste and (cards := wait(now, now.waste[-1])) > SOON:
        top = f"the {now.waste[-1].name}, which can go up only after {cards} more cards"
        return f"saves {room} rather than park {top}"
    return f"saves {room}, since nothing new can be built and nothing can go up"


def _step(now: Position, move: Move) -> Step:
    return Step(now, move, now.play(move))


def _table_moves(now: Position) -> list[Step]:
    steps = (_step(now, move) for move in now.legal_moves())
    return [step for step in steps if not step.turns_stock]


def _is_new_build(step: Step) -> bool:
    return step.host is not None and (step.move.source == WASTE or step.host != step.uncovered)


def _named(step: Step) -> str:
    return located(step.card, step.move.source)


def _build(step: Step) -> str:
    return f"{_named(step)} on the {step.before.pile(step.move.target)[-1].name}"


def _harm_to_the_reserve(step: Step) -> str | None:
    if not (block := reserve_block(step.after)) or reserve_block(step.before):
        return None
    upper, lower = (step.before.reserve[index].name for index in block.indexes)
    return f"since the reserve's {upper} must take that place, or the {lower} under it is stuck"


def _costs_of_going_up(step: Step, plan: Sequence[Step]) -> Iterator[str]:
    now, source = step.before, step.move.source
    is_the_only_place = not step.after.foundations.accepts(step.card)
    twin = where_is(step.after, step.card, (RESERVE, WASTE)) if is_the_only_place else None
    if twin == RESERVE:
        yield f"to keep that place for {located(step.card, twin)}"
    if source in COLUMNS:
        use = next_at(source, plan)
        if use and use.move.target == source:
            yield f"so that the {use.card.name} can be built on it"
        if use and use.refill and use.before.waste:
            yield f"so that its column can take {located(*waste_card_at_start(use, plan))} later"
        if card := waiting_for(now, step.card):
            yield f"as a place for {card}"
    if twin == WASTE:
        yield f"to keep that place for the other {step.card.name}, which is in the waste"
    if step.refill and not now.waste:
        yield _SAVES_A_SPACE


def _costs_of_building(step: Step) -> Iterator[str]:
    now, order = step.before, step.before.foundations.steps_from_base
    lowest = min(now.pile(step.move.target), key=order)
    if order(lowest) < order(step.card) and wait(now, lowest) < wait(now, step.card):
        yield f"since it would bury the {lowest.name}, which is needed sooner"
    if step.refill and not now.waste:
        yield _SAVES_A_SPACE
    elsewhere = [pile for pile in (WASTE, *CELLS, STOCK) if pile != step.move.source]
    if where_is(now, step.card, elsewhere):
        yield f"to keep that place for the other {step.card.name}"
    if step.uncovered and not _has_a_place(step.after, step.move.source):
        yield f"since it would only uncover the {step.uncovered.name}, which has nowhere good to go"


def _has_a_place(position: Position, source: str) -> bool:
    steps = (step for step in _table_moves(position) if step.move.source == source)
    return any(step.goes_up or step.host for step in steps)


def _why_no_base_yet(now: Position, others: Sequence[Step]) -> str:
    hopeful = {game.foundations.base for game in hopeful_bases(now)}
    if hopeful & {step.card.rank for step in others if step.goes_up}:
        return "leaves the base rank open until more cards are seen"
    return "leaves the base rank open, since each one on offer would block the reserve"
