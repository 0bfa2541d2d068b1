"""Numbered deals. The shuffle is PySolFC's, and a number names the same cards for ever."""

import re
from collections.abc import Iterable

from pysol_cards.cards import createCards
from pysol_cards.random import LCRandom31, MTRandom

from twodeck.rules.cards import SUITS, Card, TwinMarker
from twodeck.rules.colonel import Colonel
from twodeck.rules.errors import InputError, quoted
from twodeck.rules.house_rules import HouseRules, parse_game
from twodeck.rules.position import Position
from twodeck.rules.squadron import Squadron
from twodeck.rules.typed_text import plain

_FIRST_MERSENNE_DEAL = 32000
_MOST_DIGITS = 20
# Digits are grouped in threes, or as in India in twos before the last three.
_DEAL_NUMBER = re.compile(
    r"#?\s*(ms)?([0-9]+|[0-9]{1,3}(?:[\s,'\u2019][0-9]{2,3})*[\s,'\u2019][0-9]{3})", re.IGNORECASE
)


def parse_deal_number(word: str) -> int:
    """Read a deal number as people copy it: `#123`, `1,000,002`, `1 000 002`, `007` or `ms24`."""
    match = _DEAL_NUMBER.fullmatch(plain(word).strip())
    digits = re.sub(r"\D", "", match[2]).lstrip("0") if match else ""
    if not match or not 1 <= len(digits) <= _MOST_DIGITS:
        raise InputError(
            f"{quoted(word)} is not a deal number: write a whole number from 1 up, "
            f"of at most {_MOST_DIGITS} digits"
        )
    if match[1] and int(digits) >= _FIRST_MERSENNE_DEAL:
        raise InputError(
            f"{quoted(word)} cannot be dealt here: from ms{_FIRST_MERSENNE_DEAL} on, PySolFC "
            f"shuffles its ms numbers another way, so deal {digits} has other cards"
        )
    return int(digits)


def deal(game: str, number: int | str, rules: str | Iterable[str] = ()) -> Position:
    """The opening position of a numbered deal: `deal("colonel", 7, "base=chosen wrap=off")`."""
    return opening(HouseRules.parse(parse_game(game), rules), parse_deal_number(str(number)))


def opening(rules: HouseRules, number: int) -> Position:
    # The package's own `shuffle` function changes generator one deal too late.
    generator = LCRandom31(number) if number < _FIRST_MERSENNE_DEAL else MTRandom(number)
    shuffled = generator.shuffle(createCards(2))
    pack = TwinMarker().mark(Card(card.rank, SUITS[card.suit]) for card in reversed(shuffled))
    return (Squadron if rules.game == "squadron" else Colonel).dealt_from(pack, rules)
