"""A first lesson in each game: the opening of a real deal, one rule to a move."""

from typing import NamedTuple

from twodeck.rules.deals import opening
from twodeck.rules.house_rules import Game, HouseRules
from twodeck.rules.moves import Move
from twodeck.rules.record import Record


class Lesson(NamedTuple):
    record: Record
    says: list[str]  # before each move, and once more at the end


def lesson(game: Game, house_rules: str = "") -> Lesson:
    """That of the game or of its preset. It ends by naming any house rules that it left out."""
    rules = HouseRules.parse(game, house_rules)
    taught = HouseRules.parse(game, rules.preset.rules if rules.preset else {})
    number, steps, last_word = _SCRIPTS[taught.title]
    if others := ", ".join(rules.short_names).lower():
        last_word += f" Your own deal has house rules ({others}): see Rules, in the menu."
    moves = tuple(Move.parse(move) for move, _ in steps)
    says = [*(says for _, says in steps), last_word]
    return Lesson(Record(opening(taught, number), moves), says)


_SCRIPTS: dict[str, tuple[int, list[tuple[str, str]], str]] = {
    "Squadron": (
        432,
        [
            ("t6-f", "Every card belongs on the foundations, Ace to King in suit. Click the A♦."),
            ("t2-t7", "Columns build down in suit. Click the Q♦, or drag it onto the K♦."),
            ("c1-t10", "Each of the three cells holds one card. Free one: play the 7♦ on the 8♦."),
            ("t10-t5x2", "With a cell free, a run of two moves at once. Play the 8♦ on the 9♦."),
            ("t1-c1", "A cell lets you dig. Park the 2♠ there, to reach the card under it."),
            ("t1-f", "The 2♦ is free. Send it to its foundation."),
            (
                "draw",
                "When the table has no more to give, click the stock. There is only one pass.",
            ),
            ("w-t3", "Only the top card of the waste plays. Put the 6♣ on the 7♣."),
        ],
        "That is the whole game. Empty columns take any card, so work to clear a few, "
        "and keep low cards from being buried in the waste.",
    ),
    "Forty Thieves": (
        1627,
        [
            ("t3-f", "Every card belongs on the foundations, Ace to King in suit. Click the A♦."),
            ("t3-t1", "Columns build down in suit. Click the 4♥, or drag it onto the 5♥."),
            ("t3-t5", "Your only room is an empty column, so dig for one. Play the 7♦."),
            ("t3-t4", "Put the 5♠ on the 6♠, and the column is clear. It will take any card."),
            ("t1-t2x2", "With a column empty, a run of two moves at once. Play the 5♥ on the 6♥."),
            ("t8-f", "Send the A♥ up too."),
            ("draw", "Click the stock for a new card. There is only one pass, so do not hurry."),
            ("w-t9", "Only the top card of the waste plays. Put the 9♠ on the 10♠."),
        ],
        "That is the whole game. Guard your empty columns, "
        "and keep low cards from being buried in the waste.",
    ),
    "Colonel": (
        2325,
        [
            (
                "r-f",
                "A 9 was dealt to a foundation, so all eight run from 9 round to 8. "
                "The reserve plays only to them, top card first. Click its 9♦.",
            ),
            ("t3-t9", "Columns build down in suit, and a King goes on an Ace. Play the K♥."),
            ("draw", "The space filled itself at once. Now click the stock to draw."),
            ("w-t7", "Only the top card of the waste plays. Put the 10♥ on the J♥."),
            ("draw", "Draw again. You may go through the stock twice."),
            (
                "t7-t10x2",
                "A space takes the top waste card, so time it to catch one that you want. "
                "Move the J♥ and its run onto the Q♥, and the 5♣ comes down.",
            ),
        ],
        "That is the whole game. Before a card goes up, look at the reserve: "
        "each card there will need a foundation that has not passed it.",
    ),
}
