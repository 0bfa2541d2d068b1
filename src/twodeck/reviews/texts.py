"""A review in sentences."""

from collections.abc import Iterator

from twodeck.coach.narration import describe
from twodeck.reviews.assessment import Assessment, Luck
from twodeck.reviews.proofs import Verdicts
from twodeck.reviews.slip_reasons import Reason
from twodeck.reviews.slips import Slip
from twodeck.rules.errors import counted
from twodeck.rules.position import Position
from twodeck.rules.record import Record
from twodeck.rules.view import unseen_cards
from twodeck.solver.reserve import reserve_block

_FAINT_CHANCE = 0.05

_ADVICE_ON_THE_HINT = {
    True: "The hint would have avoided it, without seeing any more than you did.",
    False: "The hint would have lost it here too, so call it bad luck.",
    None: "The solver is not sure whether the hint would have avoided it.",
}


def tell_verdicts(record: Record, found: Verdicts) -> list[str]:
    """What is proved."""
    if not found.losing_move or not found.better:
        return [found.reason]
    before, losing = before_move(record, found.losing_move), record.moves[found.losing_move - 1]
    return [
        f"Move {found.losing_move} lost the game: {describe(before, losing)}.",
        f"This kept the win: {describe(before, found.better)}.",
        _ADVICE_ON_THE_HINT[found.hint_avoids],
    ]


def account(record: Record, found: Assessment, most_shown: int | None = None) -> str:
    """The game as a whole: its slips or why it has none, and its luck."""
    if reserve_block(record.start):
        return "No move is to blame: the reserve made this game hopeless from the start."
    if not record.moves:
        return (
            f"No move has been made. An ordinary player's chance is {_percent(found.chances[0])}."
        )
    is_cut = most_shown and len(found.slips) > most_shown
    cut = [f"The {most_shown} that cost most are marked."] if is_cut else []
    return " ".join([*_of_slips(record, found), *cut, *_of_luck(record, found)])


def tell_slip(before: Position, slip: Slip) -> str:
    """It does not give the better play away."""
    move = f"Move {slip.move} was a slip: {describe(before, slip.played[0])}."
    if not unseen_cards(before):
        return f"{move} With every card seen, the game could still be won, and this lost it."
    ours, best = _percent(slip.played_chance), _percent(slip.plan_chance)
    if ours == best:
        return f"{move} It threw away what chance there was."
    return f"{move} It left a chance of {ours}, where better play left {best}."


def tell_better(before: Position, slip: Slip, reason: Reason) -> str:
    return f"Better: {describe(before, slip.better)}. {reason.text}"


def tell_luck(record: Record, luck: Luck) -> str:
    kind, verb = ("Good", "raised") if luck.change > 0 else ("Bad", "cut")
    points = round(100 * abs(luck.change))
    return f"{kind} luck: the {_turned_up(record, luck)} {verb} your chance by {points} points."


def before_move(record: Record, number: int) -> Position:
    return Record(record.start, record.moves[: number - 1]).position


def _of_slips(record: Record, found: Assessment) -> Iterator[str]:
    is_won, chances = record.position.foundations.full, found.chances
    if found.slips:
        yield f"{'You won, with' if is_won else 'You made'} {counted(len(found.slips), 'slip')}."
        return
    yield "No slips: in no turn was the hint's play clearly better than yours."
    faint = next((n for n in range(len(chances), 0, -1) if chances[n - 1] > _FAINT_CHANCE), 0)
    if faint < len(chances) - 1:
        when = f"from move {faint} on" if faint else "all along"
        limit = _percent(_FAINT_CHANCE)
        yield f"The chance was {limit} or less {when}, which is too little to tell moves apart."
    elif is_won:
        yield f"You won from a start where an ordinary player's chance is {_percent(chances[0])}."


def _of_luck(record: Record, found: Assessment) -> Iterator[str]:
    for luck in found.luck[:1]:
        verb = "helped" if luck.change > 0 else "hurt"
        yield f"The stock {verb} most at move {luck.move}, with the {_turned_up(record, luck)}."


def _turned_up(record: Record, luck: Luck) -> str:
    return before_move(record, luck.move).stock[0].name


def _percent(chance: float) -> str:
    return f"{chance:.0%}"
