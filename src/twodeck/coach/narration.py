"""Moves in sentences, for captions and for screen readers."""

from twodeck.rules.moves import CELLS, COLUMNS, DRAW, FOUNDATION, REDEAL, RESERVE, Move
from twodeck.rules.position import Position


def describe(position: Position, move: Move) -> str:
    """A move that is yet to be made, such as "7♥ to column 3". It names no unseen card."""
    if move == DRAW:
        return "draw a card"
    if move == REDEAL:
        return "turn the waste over"
    cards = position.pile(move.source)[-move.count :]
    run = cards[0].name + (f" down to {cards[-1].name}" if move.count > 1 else "")
    return f"{run} from {_place(move.source)} to {_place(move.target)}"


def advise(position: Position, move: Move, reason: str) -> str:
    """A move and the coach's reason for it, as sentences."""
    what = describe(position, move)
    return f"{what[0].upper()}{what[1:]}. This {reason}."


def narrate(before: Position, move: Move, after: Position) -> str:
    """A move that was made, with the card that it turned up."""
    if move == DRAW:
        return f"Drew {after.waste[-1].name}."
    if move == REDEAL:
        return "Turned the waste over."
    said = f"{describe(before, move)}."
    emptied = move.count == len(before.pile(move.source))
    if emptied and (refill := after.pile(move.source)):
        said += f" {refill[0].name} fills the space."
    return said


def _place(pile: str) -> str:
    if pile in COLUMNS or pile in CELLS:
        return f"{'column' if pile in COLUMNS else 'cell'} {pile[1:]}"
    return {FOUNDATION: "the foundation", RESERVE: "the reserve"}.get(pile, "the waste")
