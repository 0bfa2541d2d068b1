"""What the coach says of a hint. A reason is a few of these sentences, and begins with "This".

A finding with a `card` and a `pile` says that the card is there now, before the hinted move.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from twodeck.words.findings import Finding, fixed, plural, sentence

if TYPE_CHECKING:
    from twodeck.rules.cards import Card

# The two ways to name a card in a gap.


class TheCard(Finding):
    text = sentence("the {card}")
    card: Card


class Located(Finding):
    text = sentence("the {card} in {pile}")
    card: Card
    pile: Finding


Named = TheCard | Located

# Why there is no hint, or no hope.
GAME_IS_WON = fixed("The game is won.")
STUCK = fixed("Cards can still move, but no move leads anywhere.")
NO_WAY_FORWARD = fixed("No way forward was found.")
CANNOT_BE_WON = fixed("Hints go on, though the game cannot be won.")

# What a move does to the pile that it leaves.
FREES_A_CELL = fixed("This frees a cell.")
EMPTIES_A_COLUMN = fixed("This empties a column.")
EMPTIES_THE_WASTE = fixed("This empties the waste.")
EMPTIES_THE_RESERVE = fixed("This empties the reserve.")
REFILLS_FROM_STOCK = fixed("This refills the column with the stock's next card.")


class Refills(Finding):
    text = sentence("This refills the column with the {card} from {pile}.")
    card: Card
    pile: Finding


class Uncovers(Finding):
    text = sentence("This uncovers {card}.")
    card: Named


# What the plan goes on to do with it.


class FreesCellFor(Finding):
    text = sentence("This frees a cell for {card}.")
    card: Named


class EmptiesColumnFor(Finding):
    text = sentence("This empties a column for {card}.")
    card: Named


class MakesPlaceFor(Finding):
    text = sentence("This makes a place for {card}.")
    card: Named


class ThenGoesHome(Finding):
    text = sentence("Then the {card} can go home.")
    card: Card


class ThenGoesOn(Finding):
    text = sentence("Then {card} can go on the {host}.")
    card: Named
    host: Card


class ThenRunGoesOn(Finding):
    text = sentence("Then the run that ends with the {card} can go on the {host}.")
    card: Card
    host: Card


class ThenGoesToCell(Finding):
    text = sentence("Then the {card} can go to a cell.")
    card: Card


class ThenFillsColumn(Finding):
    text = sentence("Then the {card} can fill an empty column.")
    card: Card


class AimsToSendHome(Finding):
    text = sentence("The plan is to get the {card} home.")
    card: Card


class AimsToPlay(Finding):
    text = sentence("The plan is to play the {card} from {pile}.")
    card: Card
    pile: Finding


class AimsToEmpty(Finding):
    text = sentence("The plan is to empty {place}.")
    place: Finding


class AimsToBuild(Finding):
    text = sentence("The plan is to build the {card} on the {host}.")
    card: Card
    host: Card


# Why to send a card home.
WINS = fixed("This wins the game.")
SAFE_ACE = fixed("This costs nothing, since no card can be built on an Ace.")


class Safe(Finding):
    text = sentence("This costs nothing, since no {below} is left to build on it.")
    below: Card


class ChoosesBase(Finding):
    text = sentence("This makes the {rank} the base rank.")
    rank: Finding


class BasesAllowed(Finding):
    text = plural(
        "The reserve allows only {count} base rank.", "The reserve allows {count} base ranks."
    )
    count: int


class LeavesOnlyToGoHome(Finding):
    text = plural(
        "This leaves {count} card, which can go straight home to win.",
        "This leaves {count} cards, which can go straight home to win.",
    )
    count: int


class BuildsUpFor(Finding):
    text = sentence("This builds the foundation up for {card}.")
    card: Located


class LetsFollow(Finding):
    text = sentence("This lets the {card} go home after it.")
    card: Card


class LetsSeveralFollow(Finding):
    text = plural(
        "This lets the {card} and {count} more card go home after it.",
        "This lets the {card} and {count} more cards go home after it.",
    )
    card: Card
    count: int


# What a move leaves ready, when the plan makes no use of it yet.


class IsReady(Finding):
    text = sentence("The {card} is ready to go home.")
    card: Card


class Waits(Finding):
    text = plural(
        "The {card} can go home after {count} more card.",
        "The {card} can go home after {count} more cards.",
    )
    card: Card
    count: int


class CanTake(Finding):
    text = sentence("The {host} can take {card}.")
    host: Card
    card: Located


class KeepsUnburied(Finding):
    text = sentence("This keeps the {card} from being buried.")
    card: Card


class KeepsFromBlocking(Finding):
    text = sentence("This keeps the {card} from blocking {blocked}, which is needed sooner.")
    card: Card
    blocked: Located


class DigsTowards(Finding):
    text = sentence("This digs towards the {card}.")
    card: Card


class BuildsTowards(Finding):
    text = sentence("This builds towards {card}.")
    card: Located


class ReadiesFoundation(Finding):
    text = sentence("This readies the foundation for {card}.")
    card: Located


# Why to draw, or to turn the waste over.
TURNS_UP_NEXT = fixed("This turns up the next card.")
ONLY_MOVE = fixed("This is the only move.")
ONLY_MOVE_BUT_SHIFTS = fixed("This is the only move, apart from shifting cards between twins.")
SAVES_A_CELL = fixed("This saves a free cell.")
SAVES_THE_LAST_CELL = fixed("This saves the last free cell.")
SAVES_A_COLUMN = fixed("This saves an empty column.")
SAVES_THE_LAST_COLUMN = fixed("This saves the only empty column.")
NOTHING_TO_PLAY = fixed("Nothing new can be built, and nothing can go home.")
BASE_CAN_WAIT = fixed("This leaves the base rank open until more cards are seen.")
BASES_WOULD_BLOCK = fixed(
    "This leaves the base rank open, since each one on offer would block the reserve."
)


class NotWorthParking(Finding):
    text = plural(
        "The {card} is not worth parking: it can go home only after {count} more card.",
        "The {card} is not worth parking: it can go home only after {count} more cards.",
    )
    card: Card
    count: int


class TurnsUp(Finding):
    text = sentence("This turns up the {card}.")
    card: Card


class DigsFor(Finding):
    text = plural(
        "This digs for the {card}, {count} draw away.",
        "This digs for the {card}, {count} draws away.",
    )
    card: Card
    count: int


class BeginsPass(Finding):
    text = sentence("This begins pass {number} through the stock.")
    number: int


# A move that the plan passes over, and what that move would cost.
SAVES_A_REFILL = fixed("A card from the waste can refill that column later.")


class HoldsBack(Finding):
    text = sentence("This holds back {card}.")
    card: Located


class DoesNotBuild(Finding):
    text = sentence("This does not build {card} on the {host}.")
    card: Located
    host: Card


class ReserveNeedsPlace(Finding):
    text = sentence("The reserve's {upper} must take that place, or the {lower} under it is stuck.")
    upper: Card
    lower: Card


class TwinNeedsPlace(Finding):
    text = sentence("That place is kept for the other {card}, which is in {pile}.")
    card: Card
    pile: Finding


class StaysAsPlaceFor(Finding):
    text = sentence("The {host} stays as a place for the {card}.")
    host: Card
    card: Card


class ColumnTakesLater(Finding):
    text = sentence("That column can take {card} later.")
    card: Located


class WouldBury(Finding):
    text = sentence("That would bury the {card}, which is needed sooner.")
    card: Card


class WouldOnlyUncover(Finding):
    text = sentence("That would only uncover the {card}, which has nowhere good to go.")
    card: Card
