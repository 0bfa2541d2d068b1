"""What each phrase of a hint's reason claims, worked out afresh from the moves that followed."""

import re
from itertools import pairwise

from twodeck import Card
from twodeck.rules.cards import rank_above
from twodeck.rules.moves import CELLS, COLUMNS, DRAW, REDEAL, RESERVE, STOCK, WASTE
from twodeck.rules.safe_moves import foundation_moves, is_safe
from twodeck.solver.reserve import reserve_block

CARD = r"(?:the )?(?:waste's |reserve's )?(\w+[♣♠♥♦])(?: that is still in the stock)?"


def verdicts(sentence, moves, tables):
    """For each claim in the sentence, its pattern and whether it is true of the first move."""
    for pattern, check in _claims(moves, tables).items():
        for match in re.finditer(pattern.replace("@", CARD), sentence):
            words = (int(word) if word.isdigit() else Card.parse(word) for word in match.groups())
            yield pattern, bool(check(*words))


def misplaced(reason, now):
    """The phrases that put a card in a pile where it is not."""
    piles = {
        "(?:waste's @|@ out of the waste|@ from the waste|@, which is in the waste)": WASTE,
        "reserve's @": RESERVE,
        "@ that is still in the stock": STOCK,
        **{rf"@ in column {name[1:]}\b": name for name in COLUMNS},
        **{rf"@ in cell {name[1:]}": name for name in CELLS},
    }
    return [
        match[0]
        for pattern, pile in piles.items()
        for match in re.finditer(pattern.replace("@", r"(\w+[♣♠♥♦])"), reason)
        if Card.parse(match[match.lastindex])
        not in (now.stock if pile == STOCK else now.pile(pile))
    ]


def _claims(moves, tables):
    move, before, after = moves[0], tables[0], tables[1]
    later = [
        (step, table, table.pile(step.source)[-step.count])
        for step, table in zip(moves[1:], tables[1:], strict=False)
        if step not in (DRAW, REDEAL)
    ]
    others = [each for each in before.legal_moves() if each not in (DRAW, REDEAL)]

    def moved():
        return before.pile(move.source)[-move.count]

    def shown():
        return after.pile(move.source)[-1]

    def goes_up(card):
        return any(step.target == "f" and each == card for step, _, each in later)

    def is_built(card, host):
        return any(
            each == card and step.target in COLUMNS and table.pile(step.target)[-1:] == (host,)
            for step, table, each in later
        )

    def leaves_the_waste(card):
        return any(
            one.waste[-1:] == (card,) and other.waste == one.waste[:-1]
            for one, other in pairwise(tables)
        )

    def takes_next(card):
        return card == next(each for step, _, each in later if step.target == move.source)

    def wait(table, card):
        """By sending up the cards below it, one at a time."""
        below = (Card(rank_above(card.rank, -steps), card.suit) for steps in range(13))
        return next(steps for steps, each in enumerate(below) if table.foundations.accepts(each))

    def is_hosted(card, host):
        return after.builds_on(card, host)

    def going_up(card):
        return [m for m in foundation_moves(before) if before.pile(m.source)[-1] == card]

    def host_of(other):
        return before.pile(other.target)[-1:] if other.target in COLUMNS else ()

    def only_shifts():
        return all(host_of(m) == before.pile(m.source)[-m.count - 1 :][:1] for m in others)

    return {
        "^turns up the next card$": lambda: move == DRAW,
        "^turns up @": lambda card: before.stock_is_seen and after.waste[-1] == card,
        r"^digs for @, (\d+) draws away": lambda card, draws: (
            before.stock_is_seen
            and moves[:draws] == (DRAW,) * draws
            and before.stock[draws - 1] == card
        ),
        "^begins the second pass": lambda: (
            move == REDEAL and after.variant.redeals - after.redeals == 1
        ),
        "^begins the third pass": lambda: (
            move == REDEAL and after.variant.redeals - after.redeals == 2
        ),
        "@(?:, which|, \\d+ draws away, which|, so that it)? can go to a foundation": goes_up,
        "@(?:, which|, \\d+ draws away, which|, so that it)? can go on @": is_built,
        "^is the only move$": lambda: not others,
        "^is the only move, apart from shifting": only_shifts,
        "^saves (?:a|the last) free cell": lambda: move == DRAW and () in before.cells,
        "^saves (?:an|the only) empty column": lambda: move == DRAW and () in before.columns,
        "the last free cell": lambda: before.cells.count(()) == 1,
        "nothing can go up": lambda: not foundation_moves(before),
        r"park @, which can go up only after (\d+)": lambda card, n: wait(before, card) == n,
        "^holds back @": lambda card: going_up(card) and move not in going_up(card),
        "^holds back @.*must take that place": lambda card: any(
            reserve_block(before.play(each)) for each in going_up(card)
        ),
        "^does not build @.*? on @": lambda card, host: any(
            before.pile(m.source)[-m.count] == card and host_of(m) == (host,) for m in others
        ),
        "^leaves the base rank open": lambda: after.foundations.base is None,
        r"^makes the \w+ the base rank": lambda: (
            after.foundations.base and not before.foundations.base
        ),
        "that the reserve allows": lambda: not reserve_block(after),
        "^wins the game": lambda: after.foundations.full,
        r"^leaves (\d+) cards?, which can go straight up": lambda left: (
            tables[left + 1].foundations.full and all(m.target == "f" for m in moves[: left + 1])
        ),
        "^lets @": lambda card: move.target == "f" and card.suit == moved().suit and goes_up(card),
        "^builds the foundation up for @": lambda card: card in after.reserve and goes_up(card),
        "^builds towards @": lambda card: card in after.reserve and card.suit == moved().suit,
        "^readies the foundation for @": lambda card: after.foundations.accepts(card),
        "^costs nothing": lambda: is_safe(before, move),
        "^uncovers @": lambda card: before.pile(move.source)[-move.count - 1] == card,
        "^digs towards @": lambda card: card in after.pile(move.source),
        "^refills the column with @": lambda card: before.waste[-1] == shown() == card,
        "^refills the column with the stock's": lambda: len(after.stock) < len(before.stock),
        "^frees a cell": lambda: move.source in CELLS,
        "^empties a column": lambda: move.source in COLUMNS and not after.pile(move.source),
        "^empties the waste": lambda: before.waste and not after.waste,
        "^empties the reserve": lambda: before.reserve and not after.reserve,
        "^(?:frees a cell|empties a column) for @": takes_next,
        "^makes a place for @": lambda card: is_hosted(card, after.pile(move.target)[-1]),
        "so that @ can go on it": lambda card: is_built(card, shown()),
        "@, which can take @": lambda host, card: is_hosted(card, host),
        r"@, which can go up after (\d+)": lambda card, n: wait(after, card) == n,
        "@, which is ready to go up": lambda card: after.foundations.accepts(card),
        "^keeps it from being buried": lambda: move.source == "w",
        r"as it can go up after (\d+)": lambda n: wait(after, moved()) == n,
        "^keeps it from blocking @": lambda card: card in after.waste and card.suit == moved().suit,
        "plan to get @ to a foundation": goes_up,
        "plan to get @ out of the waste": leaves_the_waste,
        "plan to play @": leaves_the_waste,
        r"plan to empty column (\d+)": lambda n: (
            before.pile(f"t{n}") and any(not table.pile(f"t{n}") for table in tables[1:])
        ),
        r"plan to free cell (\d)": lambda n: (
            before.pile(f"c{n}") and any(step.source == f"c{n}" for step, _, _ in later)
        ),
        "plan to build @ on @": is_built,
    }
