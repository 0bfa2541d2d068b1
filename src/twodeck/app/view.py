"""What the page is told: all that the player can see and do, and nothing of the stock's order.

page/lib/types.js describes the same shapes to the page's type checker.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable

from twodeck.app.messages import Json
from twodeck.app.questions import cost_of_leaving
from twodeck.app.setups import FOUNDATIONS, setup
from twodeck.play.attempt import Attempt, shared_steps
from twodeck.play.clicks import best_moves
from twodeck.play.narration import describe, narrate
from twodeck.play.standing import is_practice, is_unaided
from twodeck.rules.cards import RANKS, Card
from twodeck.rules.links import write_link
from twodeck.rules.moves import DRAW, FOUNDATION, REDEAL, RESERVE, STOCK, Move
from twodeck.rules.position import Position
from twodeck.solver.reserve import reserve_block
from twodeck.store.tables import Table

_MOST_NARRATED = 8


def card_id(card: Card) -> str:
    return f"{card}{card.deck}"


def view(table: Table) -> Json:
    attempt = table.attempt
    position = attempt.position
    return {
        "game": position.game,
        "attempt": table.attempt_id,
        "revision": table.revision,
        "deal": attempt.deal and str(attempt.deal),
        "rules": dict(position.rules),
        "link": write_link(position.rules, attempt.deal),
        "setup": setup(position),
        "level": attempt.level,
        "day": attempt.day,
        "strict": attempt.strict,
        "scene": scene(position),
        "options": {} if attempt.result else options(position),
        "moves": attempt.cursor,
        "clock": table.clock_ms,
        "inProgress": attempt.in_progress,
        "ending": attempt.ending,
        "hopeless": _hopeless(attempt),
        "unaided": is_unaided(attempt),
        "practice": is_practice(attempt),
        "result": attempt.result,
        "costOfLeaving": cost_of_leaving(attempt),
        "replacesDamaged": table.replaces_damaged,
        "mayBeHelped": attempt.may_be_helped,
        "mayGoBack": attempt.may_go_back,
        "canRedo": attempt.cursor < len(attempt.line),
        "canFinish": attempt.can_finish,
        "bookmark": None if attempt.bookmark is None else len(attempt.bookmark),
    }


def scene(position: Position) -> Json:
    """The cards and counts on the table."""
    foundations = position.foundations
    piles = {name: position.pile(name) for name in position.sources}
    piles |= zip(FOUNDATIONS, foundations.piles, strict=True)
    return {
        "piles": {name: [card_id(card) for card in cards] for name, cards in piles.items()},
        "stock": len(position.stock),
        "redeals": position.redeals if position.variant.redeals else None,
        "base": foundations.base and RANKS[foundations.base - 1],
        "needs": [card and str(card) for card in foundations.needs()],
    }


def scenes_between(before: Attempt, after: Attempt) -> list[Json]:
    """The scenes that one step of play, undo or redo passes through on its way."""
    low, high = sorted((before.cursor, after.cursor))
    line = (before if before.cursor > after.cursor else after).line
    one_step = all(step.automatic for step in line[low + 1 : high])
    if not one_step or shared_steps(before.line, after.line) < low:
        return []
    scenes = [scene(step.position) for step in line[low : max(low, high - 1)]]
    return scenes if before.cursor < after.cursor else scenes[::-1]


def moves_made(before: Attempt, after: Attempt) -> str:
    """What has just been played or taken back, in words."""
    if shared_steps(before.line, after.line) < min(before.cursor, after.cursor):
        return ""
    if after.cursor < before.cursor:
        undone = describe(after.position, before.line[after.cursor].move)
        return f"Undid move {after.cursor + 1} and any after it: {undone}."
    return " ".join(
        narrate(after.position_at(index), after.line[index].move, after.line[index].position)
        for index in range(before.cursor, min(after.cursor, before.cursor + _MOST_NARRATED))
    )


def arrow(position: Position, move: Move) -> Json:
    """A move as the page draws it: from a card, or from the stock, to a pile."""
    if move in (DRAW, REDEAL):
        return {"card": None, "target": STOCK}
    card = position.pile(move.source)[-move.count]
    return {"card": card_id(card), "target": _targets(position, card, [move])[0]}


def _hopeless(attempt: Attempt) -> Json | None:
    """Strict play is told only of a deal that never had a chance."""
    position = attempt.position
    if attempt.strict and not reserve_block(attempt.start):
        return None
    if not (block := reserve_block(position)):
        return None
    cards = [card_id(position.pile(RESERVE)[index]) for index in block.indexes]
    return {"cards": cards, "reason": block.reason}


def options(
    position: Position, best: Callable[[Position, list[Move]], list[Move]] = best_moves
) -> Json:
    """For each card that can be picked up: its legal targets, and those that a click weighs."""
    moves: defaultdict[tuple[str, int], list[Move]] = defaultdict(list)
    for move in position.legal_moves():
        if move not in (DRAW, REDEAL):
            moves[move.source, move.count].append(move)
    by_card: Json = {}
    for source in position.sources:
        for count, card in enumerate(reversed(position.pile(source)), 1):
            if position.objection_to_lifting(source, count):
                break
            by_card[card_id(card)] = {
                "targets": _targets(position, card, moves[source, count]),
                "best": _targets(position, card, best(position, moves[source, count])),
            }
    return by_card


def _targets(position: Position, card: Card, moves: Iterable[Move]) -> list[str]:
    return [
        FOUNDATIONS[position.foundations.pile_for(card)]
        if move.target == FOUNDATION
        else move.target
        for move in moves
    ]
