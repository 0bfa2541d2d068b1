"""A deal or file that the player has asked for, but that may not yet end a game in progress."""

from datetime import UTC, datetime
from uuid import uuid4

from twodeck.play.dealing import from_file, is_kind_of, winnable_deal
from twodeck.rules.game_file import write
from twodeck.rules.house_rules import HouseRules
from twodeck.rules.links import write_link
from twodeck.rules.record import Record
from twodeck.store.tables import Replacement, Request, Tables


def offer_of(record: Record) -> dict[str, object]:
    """What the page needs in order to open the game. Only a deal with no moves has a `link`."""
    is_bare_deal = record.deal and not record.moves
    return {
        "game": record.start.game,
        "name": f"deal {record.deal}" if record.deal else "the game file",
        "text": write(record),
        "link": write_link(record.start.rules, record.deal) if is_bare_deal else None,
    }


def deal_under(tables: Tables, named: HouseRules) -> Record | None:
    """A deal of a game such as Forty Thieves, or None if its table has one to carry on with."""
    attempt = tables.table(named.game).attempt
    if is_kind_of(attempt.start.rules, named) and not attempt.result:
        return None
    return winnable_deal(named, "easy").record


def start_or_offer(tables: Tables, record: Record) -> dict[str, object] | None:
    """Put the record on its table, or if a game is in progress there, leave the page to ask."""
    game = record.start.game
    tables.settings({"game": game})
    attempt = tables.table(game).attempt
    if not attempt.in_progress:
        new = Replacement(from_file(record))
        tables.change(game, Request(uuid4().hex, None, 0, datetime.now(UTC)), lambda *_: new)
        return None
    # The same command again means "carry on", not "start over".
    return None if attempt.start == record.start and not record.moves else offer_of(record)
