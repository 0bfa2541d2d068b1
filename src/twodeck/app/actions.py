"""What the page may ask of a table. Each action says how it changes the attempt."""

from dataclasses import replace
from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from twodeck.app.messages import Body, Whole
from twodeck.deals.catalogue import Level
from twodeck.play import dealing
from twodeck.play.attempt import Attempt
from twodeck.play.clicks import move_of
from twodeck.rules.cards import Card
from twodeck.rules.deals import parse_deal_number
from twodeck.rules.errors import InputError
from twodeck.rules.game_file import read
from twodeck.rules.games import Game
from twodeck.rules.house_rules import HouseRules
from twodeck.rules.moves import DRAW, FOUNDATION, REDEAL, Move
from twodeck.rules.record import LONGEST_GAME
from twodeck.store.attempts import load_attempt
from twodeck.store.database import Transaction
from twodeck.store.history import deals_played, waiting_games
from twodeck.store.settings import load_settings
from twodeck.store.tables import Replacement


class MoveCard(Body):
    """Move a card, with those on it, to a pile or else to its best place."""

    type: Literal["move"]
    card: Annotated[str, Field(pattern=r"^[A2-9TJQK][CSHD][01]$")]
    target: Annotated[str, Field(pattern=r"^(t[1-9]|t10|c[1-3]|f[1-8]|[rsw])$")] | None = None

    def apply(self, attempt: Attempt, sql: Transaction) -> Attempt:
        card = replace(Card.parse(self.card[:2]), deck=int(self.card[2]))
        target = FOUNDATION if self.target and self.target[0] == FOUNDATION else self.target
        move = move_of(attempt.position, card, target)
        return attempt.play(move, auto_play=load_settings(sql).auto_play)


class TurnStock(Body):
    """Draw, or with an empty stock redeal. A `hurried` click was meant only to draw."""

    type: Literal["stock"]
    hurried: bool = False

    def apply(self, attempt: Attempt, sql: Transaction) -> Attempt:
        position = attempt.position
        move = DRAW if position.stock else REDEAL
        if self.hurried and move == REDEAL and not position.objection(REDEAL):
            raise InputError("That was the last card. To redeal, pause and then press the stock.")
        return attempt.play(move, auto_play=load_settings(sql).auto_play)


class Command(Body):
    type: Literal["undo", "redo", "finish", "set-bookmark", "go-to-bookmark", "restart"]

    def apply(self, attempt: Attempt, sql: Transaction) -> Attempt | Replacement:
        if self.type == "restart":
            return Replacement(attempt.again())
        return {
            "undo": attempt.undo,
            "redo": attempt.redo,
            "finish": attempt.finish,
            "set-bookmark": attempt.set_bookmark,
            "go-to-bookmark": attempt.go_to_bookmark,
        }[self.type]()


class GoBack(Body):
    type: Literal["go-back"]
    moves: Whole

    def apply(self, attempt: Attempt, sql: Transaction) -> Attempt:
        return attempt.go_back_to(self.moves)


class TakeOver(Body):
    type: Literal["take-over"]
    moves: Annotated[list[str], Field(min_length=1, max_length=LONGEST_GAME)]

    def apply(self, attempt: Attempt, sql: Transaction) -> Attempt:
        return attempt.take_over([Move.parse(move) for move in self.moves])


class NewGame(Body):
    """The daily deal of `day`, or else `deal`, or else one of `level`, or else any.

    A deal and a level together are what a search for a winnable deal found.
    """

    type: Literal["new"]
    day: date | None = None
    deal: str | None = None
    level: Level | None = None
    rules: dict[str, str] = Field(default_factory=dict)
    strict: bool = False

    def apply(self, attempt: Attempt, sql: Transaction) -> Replacement:
        return Replacement(replace(self._dealt(attempt.start.game, sql), strict=self.strict))

    def _dealt(self, game: Game, sql: Transaction) -> Attempt:
        rules = HouseRules.parse(game, self.rules)
        if self.day:
            return dealing.daily_deal(game, self.day)
        if self.deal is not None:
            dealt = dealing.numbered_deal(rules, parse_deal_number(self.deal))
            return replace(dealt, level=dealt.level or self.level)
        if self.level:
            return dealing.winnable_deal(rules, self.level, deals_played(sql, game))
        return dealing.any_deal(rules)


class PlayAgain(Body):
    """A new attempt at a kept game, from so many moves in."""

    type: Literal["again"]
    attempt: Whole
    moves: Whole = 0

    def apply(self, attempt: Attempt, sql: Transaction) -> Replacement:
        return _of_the_same_game(load_attempt(sql, self.attempt).again(self.moves), attempt)


class Resume(Body):
    """Carry on with a game in progress that a restore brought."""

    type: Literal["resume"]
    attempt: Whole

    def apply(self, attempt: Attempt, sql: Transaction) -> Replacement:
        if self.attempt not in (each.id for each in waiting_games(sql, attempt.start.game)):
            raise InputError("That game is not waiting to be played.")
        return Replacement(load_attempt(sql, self.attempt), self.attempt)


class OpenFile(Body):
    type: Literal["open"]
    text: str

    def apply(self, attempt: Attempt, sql: Transaction) -> Replacement:
        return _of_the_same_game(dealing.from_file(read(self.text)), attempt)


Action = Annotated[
    MoveCard | TurnStock | Command | GoBack | TakeOver | NewGame | PlayAgain | Resume | OpenFile,
    Field(discriminator="type"),
]


def _of_the_same_game(new: Attempt, current: Attempt) -> Replacement:
    if new.start.game != current.start.game:
        raise InputError(f"That is a game of {new.start.rules.title}.")
    return Replacement(new)
