"""Builds the position that a game file's piles describe, and refuses an impossible one."""

from collections import Counter, defaultdict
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
from twodeck.rules.colonel import RESERVE_SIZE, Colonel
from twodeck.rules.errors import GameFileError, InputError, quoted
from twodeck.rules.foundations import Foundations
from twodeck.rules.game_file.entries import PILE_KEYS, Entries, Entry
from twodeck.rules.house_rules import HouseRules
from twodeck.rules.moves import CELLS, COLUMNS
from twodeck.rules.position import Position
from twodeck.rules.squadron import Squadron


def position_from(entries: Entries, rules: HouseRules) -> Position:
    """The position, which is yet to be held against `check_position`."""
    twins = TwinMarker()

    def pile(key: str) -> Cards:
        return tuple(twins.mark(entries[key].each(Card.parse)))

    base = ACE if rules.game == "squadron" else _base(entries["base"], rules)
    foundations = _foundations(entries["foundations"], base, twins)
    columns = tuple(map(pile, COLUMNS))
    # The stock is marked last, so that no visible card tells anything of its order.
    if rules.game == "squadron":
        return Squadron(
            rules=rules,
            foundations=foundations,
            columns=columns,
            cells=_cells(entries["cells"], twins),
            waste=pile("waste"),
            stock=pile("stock"),
        )
    return Colonel(
        rules=rules,
        foundations=foundations,
        columns=columns,
        reserve=pile("reserve"),
        waste=pile("waste"),
        stock=pile("stock"),
        redeals=entries["redeals"].one(parse_redeals) if "redeals" in entries else 1,
    )


def check_position(position: Position, entries: Entries) -> None:
    _check_two_of_each(position, entries)
    if isinstance(position, Colonel):
        _check_colonel(position, entries)


def parse_base(word: str) -> int | None:
    return None if word == "-" else parse_rank(word)


def parse_redeals(word: str) -> int:
    if word not in ("0", "1"):
        raise InputError(f"redeals must be 0 or 1, not {quoted(word)}")
    return int(word)


def _base(entry: Entry, rules: HouseRules) -> int | None:
    base = entry.one(parse_base)
    if rules["base"] == "ace" and base != ACE:
        raise entry.fault("under the rule base=ace the base must be A")
    if rules["base"] == "dealt" and base is None:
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


def _cells(entry: Entry, twins: TwinMarker) -> tuple[Cards, ...]:
    cells = entry.each(lambda word: () if word == "-" else tuple(twins.mark([Card.parse(word)])))
    if len(cells) > len(CELLS):
        raise entry.fault(f"there are three cells, not {len(cells)}")
    return (*cells, *[()] * (len(CELLS) - len(cells)))


def _check_two_of_each(position: Position, entries: Entries) -> None:
    piles = (*position.foundations.piles, *map(position.pile, position.sources), position.stock)
    held = Counter(chain(*piles))
    missing, surplus = Counter(DECK * 2) - held, held - Counter(DECK * 2)
    if not missing and not surplus:
        return
    cause = "a position holds two of each card"
    if missing.total() != surplus.total():
        cause += f", 104 in all, and this one has {held.total()}"
    if missing:
        cause += f"; missing: {' '.join(_counted(card, missing) for card in missing)}"
    if surplus:
        lines = _lines_holding(position, entries)
        places = (f"{_counted(card, surplus)} (see {_listed(lines[card])})" for card in surplus)
        cause += f"; surplus: {', '.join(places)}"
    raise GameFileError(cause)


def _counted(card: Card, counts: Counter[Card]) -> str:
    return f"{card}" if counts[card] == 1 else f"{card} (x{counts[card]})"


def _listed(lines: set[int]) -> str:
    return ", ".join(f"line {line}" for line in sorted(lines)[:4])


def _lines_holding(position: Position, entries: Entries) -> dict[Card, set[int]]:
    lines = defaultdict(set)
    for key in PILE_KEYS:
        for word, line in zip(entries[key].words, entries[key].word_lines, strict=True):
            if word != "-":
                lines[Card.parse(word)].add(line)
    # A foundation's line names only its top card, but stands for those beneath it too.
    for card in chain(*position.foundations.piles):
        lines[card].update(entries["foundations"].word_lines[:1])
    return lines


def _check_colonel(position: Colonel, entries: Entries) -> None:
    if len(position.reserve) > RESERVE_SIZE:
        raise entries["reserve"].fault(
            f"the reserve holds at most {RESERVE_SIZE} cards, not {len(position.reserve)}"
        )
    for name, column in zip(COLUMNS, position.columns, strict=True):
        if not column and (position.stock or position.waste):
            raise entries[name].fault(
                f"{name} is empty, but Colonel refills a column while the stock or waste has cards"
            )
        for under, card in pairwise(column):
            if not position.builds_on(card, under):
                raise entries[name].fault(
                    f"{name} is not one run down in suit: {card} does not go on {under}"
                )
