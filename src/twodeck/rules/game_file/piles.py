"""Builds the position that a game file's piles describe, and refuses an impossible one."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import chain, pairwise

from twodeck.rules.cards import (
    ACE,
    DECK,
    SUIT_NAMES,
    Card,
    Cards,
    TwinMarker,
    parse_rank,
    rank_above,
)
from twodeck.rules.errors import GameFileError, counted, quoted
from twodeck.rules.foundations import Foundations
from twodeck.rules.game_file.entries import Entries, Entry
from twodeck.rules.game_file.keys import FOREIGN_KEYS, PILE_KEYS, UNKNOWN_STOCK
from twodeck.rules.house_rules import HouseRules
from twodeck.rules.moves import COLUMNS
from twodeck.rules.position import Position
from twodeck.rules.position_classes import POSITION_CLASSES
from twodeck.rules.variant import Variant

# Past this, naming the surplus cards would take long and help nobody.
_MOST_LISTED = 1000
# A stock of unseen cards: question marks, as one word or as one for each card, or else its count.
_UNSEEN_STOCK = re.compile(r"\?+(?: \?+)*|([0-9]{1,3})(?: ?cards?)?", re.IGNORECASE)


def position_from(entries: Entries, rules: HouseRules) -> Position:
    """The position, which is yet to be held against `check_position`."""
    if (listed := sum(len(entries[key].words) for key in PILE_KEYS)) > _MOST_LISTED:
        raise GameFileError(f"a position holds 104 cards, and this one lists {listed:,}")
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
            raise entries["stock"].fault("? stands for the whole stock, so write nothing beside it")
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
            f"the reserve holds at most {variant.reserve} cards, not {len(position.reserve)}"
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
        raise entry.fault(
            f"under these house rules redeals must be {' or '.join(allowed)}, not {quoted(word)}"
        )
    return int(word)


def _base(entry: Entry, variant: Variant) -> int | None:
    base = entry.one(parse_base)
    if variant.base == "ace" and base != ACE:
        raise entry.fault("under the rule base=ace the base must be A")
    if variant.base == "dealt" and base is None:
        raise entry.fault("the base can be '-' only under the rule base=chosen")
    return base


def _foundations(entry: Entry, base: int | None, twins: TwinMarker) -> Foundations:
    foundations = Foundations(base)
    for top in entry.each(Card.parse):
        if base is None:
            raise entry.fault("a foundation is started, so the base cannot be '-'")
        if all(foundations.heights(top.suit)):
            raise entry.fault(f"{top} would be a third foundation of {SUIT_NAMES[top.suit]}")
        steps = range(foundations.steps_from_base(top) + 1)
        for card in twins.mark(Card(rank_above(base, step), top.suit) for step in steps):
            foundations = foundations.add(card)
    return foundations


def _cells(entry: Entry, count: int, twins: TwinMarker) -> tuple[Cards, ...]:
    cells = entry.each(lambda word: () if word == "-" else tuple(twins.mark([Card.parse(word)])))
    if len(cells) > count:
        raise entry.fault(f"these house rules give {counted(count, 'cell')}, not {len(cells)}")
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
            f"the stock is given as {counted(stated, 'card')}, but {counted(left, 'card')} "
            f"{'are' if left > 1 else 'is'} not listed: check the count and the other piles, "
            f"or write 'stock: {UNKNOWN_STOCK}'"
        )


def _held(position: Position) -> Counter[Card]:
    piles = (*position.foundations.piles, *map(position.pile, position.sources), position.stock)
    return Counter(chain(*piles))


def _check_two_of_each(position: Position, entries: Entries) -> None:
    held = _held(position)
    missing, surplus = Counter(DECK * 2) - held, held - Counter(DECK * 2)
    if not missing and not surplus:
        return
    cause = "a position holds two of each card"
    if missing.total() != surplus.total() and not _is_unseen(entries["stock"]):
        cause += f", 104 in all, and this one has {held.total()}"
    if missing:
        cause += f"; missing: {' '.join(_with_count(card, missing) for card in missing)}"
    if surplus:
        lines = _lines_holding(position, entries)
        places = (f"{_with_count(card, surplus)} (see {_listed(lines[card])})" for card in surplus)
        cause += f"; surplus: {', '.join(places)}"
    if missing.total() > surplus.total() and not entries["stock"].words:
        cause += f". If cards are still unseen, 'stock: {UNKNOWN_STOCK}' stands for them"
    raise GameFileError(cause)


def _with_count(card: Card, counts: Counter[Card]) -> str:
    return f"{card}" if counts[card] == 1 else f"{card} (x{counts[card]})"


def _listed(lines: set[int]) -> str:
    return ", ".join(f"line {line}" for line in sorted(lines)[:4])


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
        raise entry.fault(
            f"{name} is empty, but {position.rules.title} refills a column "
            "while the stock or waste has cards"
        )
    # A column that is dealt one card grows only by building.
    if position.variant.rows == 1:
        for under, card in pairwise(column):
            if not position.builds_on(card, under):
                raise entry.fault(
                    f"{name} is not one run down in suit: {card} does not go on {under}"
                )
