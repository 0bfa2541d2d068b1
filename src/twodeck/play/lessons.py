"""A first lesson in each game: the opening of a real deal, one rule to a move."""

from typing import NamedTuple

from twodeck.rules.deals import opening
from twodeck.rules.house_rules import Game, HouseRules
from twodeck.rules.moves import Move
from twodeck.rules.record import Record
from twodeck.words.findings import Finding, listed, sentences
from twodeck.words.lessons import SCRIPTS, OwnHouseRules


class Lesson(NamedTuple):
    record: Record
    says: list[Finding]  # before each move, and once more at the end


def lesson(game: Game, house_rules: str = "") -> Lesson:
    """The lesson of the game or of its preset. It ends by naming any other house rules."""
    rules = HouseRules.parse(game, house_rules)
    taught = HouseRules.parse(game, rules.preset.rules if rules.preset else {})
    number, steps, ending = SCRIPTS[rules.preset.key if rules.preset else game]
    if rules.short_names:
        ending = sentences(ending, OwnHouseRules(listed(rules.short_names)))
    moves = tuple(Move.parse(move) for move, _ in steps)
    return Lesson(Record(opening(taught, number), moves), [*(says for _, says in steps), ending])
