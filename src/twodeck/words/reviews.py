"""What a review says. A `number` is a move's, from 1, and a chance is in whole percent."""

from __future__ import annotations

from typing import TYPE_CHECKING

from twodeck.words.findings import Finding, fixed, plural, sentence

if TYPE_CHECKING:
    from twodeck.rules.cards import Card, Cards


def percent(chance: float) -> int:
    return round(100 * chance)


# The game as a whole.
HOPELESS_DEAL = fixed("No move is to blame: the reserve made this game hopeless from the start.")
NO_SLIPS = fixed("No slips: in no turn was the hint's play clearly better than yours.")


class NotBegun(Finding):
    text = sentence("No move has been made. An ordinary player's chance is {chance}%.")
    chance: int


class MadeSlips(Finding):
    text = plural("You made {count} slip.", "You made {count} slips.")
    count: int


class WonWithSlips(Finding):
    text = plural("You won, with {count} slip.", "You won, with {count} slips.")
    count: int


class CostliestMarked(Finding):
    text = plural("The {count} that cost most is marked.", "The {count} that cost most are marked.")
    count: int


class FaintAllAlong(Finding):
    text = sentence(
        "The chance was {chance}% or less all along, which is too little to tell moves apart."
    )
    chance: int


class FaintFrom(Finding):
    text = sentence(
        "The chance was {chance}% or less from move {number} on, which is too little to tell "
        "moves apart."
    )
    chance: int
    number: int


class WonFrom(Finding):
    text = sentence("You won from a start where an ordinary player's chance is {chance}%.")
    chance: int


# Luck.


class StockHelped(Finding):
    text = sentence("The stock helped most at move {number}, with the {card}.")
    number: int
    card: Card


class StockHurt(Finding):
    text = sentence("The stock hurt most at move {number}, with the {card}.")
    number: int
    card: Card


class GoodLuck(Finding):
    text = plural(
        "Good luck: the {card} raised your chance by {count} point.",
        "Good luck: the {card} raised your chance by {count} points.",
    )
    card: Card
    count: int


class BadLuck(Finding):
    text = plural(
        "Bad luck: the {card} cut your chance by {count} point.",
        "Bad luck: the {card} cut your chance by {count} points.",
    )
    card: Card
    count: int


# A slip, and the better play.
LOST_A_SEEN_GAME = fixed("With every card seen, the game could still be won, and this lost it.")
THREW_AWAY = fixed("It threw away what chance there was.")
BLOCKED_THE_RESERVE = fixed("Your move blocked the reserve.")
HAS_NO_WIN = fixed("Your move has no win.")
GAINS_MORE = fixed("Before the next card, that line does more than yours.")


class WasSlip(Finding):
    text = sentence("Move {number} was a slip: {move}.")
    number: int
    move: Finding


class LeftChance(Finding):
    text = sentence("It left a chance of {chance}%, where better play left {best}%.")
    chance: int
    best: int


class Better(Finding):
    text = sentence("Better: {move}.")
    move: Finding


class SendsHome(Finding):
    text = sentence("It sends the {cards} home.")
    cards: Cards


class SendsManyHome(Finding):
    text = plural("It sends {count} more card home.", "It sends {count} more cards home.")
    count: int


class ClearsFromWaste(Finding):
    text = sentence("It gets the {cards} out of the waste.")
    cards: Cards


class ClearsManyFromWaste(Finding):
    text = plural(
        "It gets {count} more card out of the waste.",
        "It gets {count} more cards out of the waste.",
    )
    count: int


class FreesCells(Finding):
    text = plural("It leaves {count} more cell free.", "It leaves {count} more cells free.")
    count: int


class EmptiesColumns(Finding):
    text = plural("It leaves {count} more column empty.", "It leaves {count} more columns empty.")
    count: int


# What the solver proves.
WITH_EVERY_CARD_KNOWN = fixed("With every card known:")
WAS_WON = fixed("The game was won.")
STILL_WINNABLE = fixed("The game can still be won.")
NEVER_WINNABLE = fixed("The game was lost before the first move.")
WINNABLE_AT_START = fixed("The game was winnable at the start.")
UNSURE_BETWEEN = fixed("The solver is not sure between.")
UNSURE_AFTER = fixed("The solver is not sure after that.")
UNSURE_BEFORE = fixed("The solver is not sure before that.")
UNSURE_THROUGHOUT = fixed("The solver could not settle any position of this game in the time.")
HINT_AVOIDS = {
    True: fixed("The hint would have avoided it, without seeing any more than you did."),
    False: fixed("The hint would have lost it here too, so call it bad luck."),
    None: fixed("The solver is not sure whether the hint would have avoided it."),
}


class WinnableAfter(Finding):
    text = sentence("The game was winnable after move {number}.")
    number: int


class LostAfter(Finding):
    text = sentence("The game was lost after move {number}.")
    number: int


class LostTheGame(Finding):
    text = sentence("Move {number} lost the game: {move}.")
    number: int
    move: Finding


class KeptTheWin(Finding):
    text = sentence("This kept the win: {move}.")
    move: Finding


# A try at doing better than a slip.
MARKS = {
    "good": fixed("Yes, that is as good as the coach's play."),
    "unfinished": fixed("Good so far. Do not draw yet: there is more to gain."),
    "worse": fixed("No, there is better than that."),
    "unknown": fixed("The solver cannot tell whether that still wins."),
}
SAME_MOVE = fixed("That is the move that you made in the game.")
BLOCKS_THE_RESERVE = fixed("No, that blocks the reserve.")
TURN_IS_OVER = fixed("That is the end of this turn. Play on from here to go further.")
NOTHING_TO_JUDGE = fixed("There is no move to judge.")
GAME_HAS_CHANGED = fixed("This game has changed since its review. Review it again.")
