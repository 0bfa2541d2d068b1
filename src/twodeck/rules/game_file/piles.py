"""Builds the position that a game file's piles describe, and refuses an impossible one."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import chain, pairwise

from twodeck.rules.cards import (
    ACE,
    DECK,
    Card,
    Cards,
    TwinMarker,
    parse_rank,
    rank_above,
)
from twodeck.rules.errors import GameFileError, quoted
from twodeck.rules.foundations import Foundations
from twodeck.rules.game_file.entries import Entries, Entry
from twodeck.rules.game_file.keys import FOREIGN_KEYS, PILE_KEYS, UNKNOWN_STOCK
from twodeck.rules.house_rules import HouseRules
from twodeck.rules.moves import COLUMNS
from twodeck.rules.position import POSITION_CLASSES, Position
from twodeck.rules.variant import Variant
from twodeck.words import game_files
from twodeck.words.findings import Finding, either, listed, sentences
from twodeck.words.names import suit_name

# Past this, naming the surplus cards would take long and help nobody.
_MOST_LISTED = 1000
# A stock of unseen cards: question marks, as one word or as one for each card, or else its count.
_UNSEEN_STOCK = re.compile(r"\?+(?: \?+)*|([0-9]{1,3})(?: ?cards?)?", re.IGNORECASE)


def position_from(entries: Entries, rules: HouseRules) -> Position:
    """The position, which is yet to be held against `check_position`."""
    if (total := sum(len(entries[key].words) for key in PILE_KEYS)) > _MOST_LISTED:
        raise GameFileError(game_files.FarTooManyCards(total))
    twins = TwinMarker()

    def pile(key: str) -> Cards:
        return tuple(twins.mark(entries[key].each(Card.parse)))

    variant = rules.variant
    base = ACE if "base" in FOREIGN_KEYS[rules.game] else _base(entries["base"], variant)
    # The stock is marked last, so that no visible card tells anything of its order.
    position = POSITION_CLASSES[rules.game](
        rules=rules,
        foundations=_foundations(entries["foundations"], base, twins),
        columns=tuple(map(pile, COLUMNS)),
        cells=_cells(entries["cells"], variant.cells, twins),
        reserve=pile("reserve"),
        waste=pile("waste"),
        stock=(),
        redeals=redeals_of(entries["redeals"], variant),
    )
    if not _is_unseen(entries["stock"]):
        if any(UNKNOWN_STOCK in word for word in entries["stock"].words):
            raise entries["stock"].fault(game_files.STOCK_PARTLY_UNKNOWN)
        return replace(position, stock=pile("stock"))
    rest = Counter(DECK * 2) - _held(position)
    stock = tuple(twins.mark(sorted(rest.elements(), key=str)))
    # With one kind of card left or none, there is only one order.
    return replace(position, stock=stock, stock_order="unknown" if len(rest) > 1 else "known")


def check_position(position: Position, entries: Entries) -> None:
    _check_two_of_each(position, entries)
    _check_stock_size(position, entries["stock"])
    variant = position.variant
    if len(position.reserve) > variant.reserve:
        raise entries["reserve"].fault(
            game_files.ReserveTooLarge(variant.reserve, len(position.reserve))
        )
    for name in COLUMNS:
        _check_column(position, entries[name])


def parse_base(word: str) -> int | None:
    return None if word == "-" else parse_rank(word)


def redeals_of(entry: Entry, variant: Variant) -> int:
    if entry.line is None:
        return variant.redeals
    word, allowed = entry.one(str), [str(left) for left in range(variant.redeals + 1)]
    if word not in allowed:
        raise entry.fault(game_files.BadRedeals(either(allowed), quoted(word)))
    return int(word)


def _base(entry: Entry, variant: Variant) -> int | None:
    base = entry.one(parse_base)
    if variant.base == "ace" and base != ACE:
        raise entry.fault(game_files.BASE_MUST_BE_ACE)
    if variant.base == "dealt" and base is None:
        raise entry.fault(game_files.BASE_IS_NOT_CHOSEN)
    return base


def _foundations(entry: Entry, base: int | None, twins: TwinMarker) -> Foundations:
    foundations = Foundations(base)
    for top in entry.each(Card.parse):
        if base is None:
            raise entry.fault(game_files.FOUNDATION_WITHOUT_BASE)
        if all(foundations.heights(top.suit)):
            raise entry.fault(game_files.ThirdFoundation(str(top), suit_name(top.suit)))
        steps = range(foundations.steps_from_base(top) + 1)
        for card in twins.mark(Card(rank_above(base, step), top.suit) for step in steps):
            foundations = foundations.add(card)
    return foundations


def _cells(entry: Entry, count: int, twins: TwinMarker) -> tuple[Cards, ...]:
    cells = entry.each(lambda word: () if word == "-" else tuple(twins.mark([Card.parse(word)])))
    if len(cells) > count:
        raise entry.fault(game_files.TooManyCells(count, len(cells)))
    return (*cells, *[()] * (count - len(cells)))


def _is_unseen(stock: Entry) -> re.Match[str] | None:
    return _UNSEEN_STOCK.fullmatch(" ".join(stock.words))


def _check_stock_size(position: Position, stock: Entry) -> None:
    """A count that is wrong shows that a card elsewhere was left out, or typed once too often."""
    unseen = _is_unseen(stock)
    if not unseen or (not unseen[1] and len(stock.words) == 1):
        return
    stated, left = int(unseen[1] or len(stock.words)), len(position.stock)
    if stated != left:
        raise stock.fault(
            sentences(game_files.StockGivenAs(stated), game_files.CardsNotListed(left))
        )


def _held(position: Position) -> Counter[Card]:
    piles = (*position.foundations.piles, *map(position.pile, position.sources), position.stock)
    return Counter(chain(*piles))


def _check_two_of_each(position: Position, entries: Entries) -> None:
    held = _held(position)
    missing, surplus = Counter(DECK * 2) - held, held - Counter(DECK * 2)
    if not missing and not surplus:
        return
    is_total_wrong = missing.total() != surplus.total() and not _is_unseen(entries["stock"])
    causes: list[Finding] = [
        game_files.WrongTotal(held.total()) if is_total_wrong else game_files.TWO_OF_EACH
    ]
    if missing:
        causes.append(
            game_files.MissingCards(" ".join(_with_count(card, missing) for card in missing))
        )
    if surplus:
        lines = _lines_holding(position, entries)
        places = (_on_lines(_with_count(card, surplus), lines[card]) for card in surplus)
        causes.append(game_files.SurplusCards(listed(places)))
    if missing.total() > surplus.total() and not entries["stock"].words:
        causes.append(game_files.UNSEEN_CARDS_HINT)
    raise GameFileError(sentences(*causes))


def _with_count(card: Card, counts: Counter[Card]) -> str:
    return f"{card}" if counts[card] == 1 else f"{card} (x{counts[card]})"


def _on_lines(card: str, lines: set[int]) -> Finding:
    first = tuple(sorted(lines)[:4])
    return game_files.CardOnLines(card, len(first), first)


def _lines_holding(position: Position, entries: Entries) -> dict[Card, set[int]]:
    lines = defaultdict(set)
    for key in PILE_KEYS:
        if key == "stock" and _is_unseen(entries[key]):
            continue
        for word, line in zip(entries[key].words, entries[key].word_lines, strict=True):
            if word != "-":
                lines[Card.parse(word)].add(line)
    # A foundation's line names only its top card, but stands for those beneath it too.
    for card in chain(*position.foundations.piles):
        lines[card].update(entries["foundations"].word_lines[:1])
    return lines


def _check_column(position: Position, entry: Entry) -> None:
    name, column = entry.key, position.pile(entry.key)
    if not column and position.variant.refills and (position.stock or position.waste):
        raise entry.fault(game_files.ColumnNotRefilled(name, position.rules.name))
    # A column that is dealt one card grows only by building.
    if position.variant.rows == 1:
        for under, card in pairwise(column):
            if not position.builds_on(card, under):
                raise entry.fault(game_files.ColumnNotOneRun(name, str(card), str(under)))
