"""What each finding of a hint claims, worked out afresh from the cards and the plan's moves."""

from itertools import pairwise

from twodeck import Card
from twodeck.rules.cards import ACE, rank_above
from twodeck.rules.moves import CELLS, COLUMNS, DRAW, FOUNDATION, REDEAL, RESERVE, STOCK, WASTE
from twodeck.rules.safe_moves import foundation_moves, is_safe
from twodeck.solver.reserve import reserve_block, with_each_base
from twodeck.words import hints as words
from twodeck.words.findings import Finding, Fixed
from twodeck.words.names import pile_name, rank_name

PILES = {pile_name(pile): pile for pile in (*COLUMNS, *CELLS, RESERVE, STOCK, WASTE)}


def misplaced(reason, now):
    """The findings, and the names in their gaps, that put a card in a pile where it is not."""

    def placed(finding):
        gaps = vars(finding)
        if "pile" in gaps:
            yield finding, finding.card, PILES[finding.pile]
        if isinstance(finding, words.ReserveNeedsPlace):
            yield from ((finding, card, RESERVE) for card in gaps.values())
        for gap in gaps.values():
            yield from placed(gap) if isinstance(gap, Finding) else ()

    return [
        name
        for finding in reason
        for name, card, pile in placed(finding)
        if card not in (now.stock if pile == STOCK else now.pile(pile))
    ]


def untrue(reason, moves, tables):
    """The findings that are not true of the first move. One that has no check is an error."""
    claims = _claims(reason, moves, tables)

    def holds(finding):
        if isinstance(finding, Fixed):
            return claims[finding]()
        return claims[type(finding)](*(getattr(gap, "card", gap) for gap in vars(finding).values()))

    return [finding for finding in reason if not holds(finding)]


def _claims(reason, moves, tables):
    move, before, after = moves[0], tables[0], tables[1]
    later = [
        (step, table, table.pile(step.source)[-step.count])
        for step, table in zip(moves[1:], tables[1:], strict=False)
        if step not in (DRAW, REDEAL)
    ]
    others = [each for each in before.legal_moves() if each not in (DRAW, REDEAL)]
    refills = [
        new[0]
        for step, (one, other) in zip(moves, pairwise(tables), strict=True)
        if step.source in COLUMNS and step.count == len(one.pile(step.source))
        if (new := other.pile(step.source))
    ]

    def moved(other=move):
        return before.pile(other.source)[-other.count]

    def uncovered(other=move):
        return before.pile(other.source)[: -other.count][-1:]

    def host_of(other):
        return before.pile(other.target)[-1:] if other.target in COLUMNS else ()

    def declined():
        """The legal moves that the reason says are passed over."""
        [said] = (f for f in reason if isinstance(f, words.HoldsBack | words.DoesNotBuild))
        card, pile = said.card.card, PILES[said.card.pile]
        ours = [
            each for each in others if each != move and (moved(each), each.source) == (card, pile)
        ]
        if isinstance(said, words.HoldsBack):
            return [each for each in ours if each.target == FOUNDATION]
        return [each for each in ours if host_of(each) == (said.host,)]

    def goes_home(card):
        return any(step.target == FOUNDATION and each == card for step, _, each in later)

    def is_built(card, host):
        return any(
            each == card and step.target in COLUMNS and table.pile(step.target)[-1:] == (host,)
            for step, table, each in later
        )

    def goes_on(card, host):
        """One of the two must be the card that the reason is about."""
        return is_built(card, host) and (move == REDEAL or is_subject(card) or is_subject(host))

    def fills_a_column(card):
        return card in refills or any(
            each == card and step.target in COLUMNS and not table.pile(step.target)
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
        """By sending home the cards below it, one at a time."""
        below = (Card(rank_above(card.rank, -steps), card.suit) for steps in range(13))
        return next(steps for steps, each in enumerate(below) if table.foundations.accepts(each))

    def follow(card, more):
        cards = (Card(rank_above(card.rank, steps), card.suit) for steps in range(more + 1))
        is_next = card == Card(rank_above(moved().rank), moved().suit)
        return move.target == FOUNDATION and is_next and all(map(goes_home, cards))

    def is_subject(card):
        """Whether the move shows the card, or the reason is about it from the start."""
        subjects = words.TurnsUp | words.DigsFor | words.DigsTowards | words.KeepsUnburied
        return (
            (move != DRAW and after.pile(move.source)[-1:] == (card,))
            or (isinstance(reason[0], subjects) and reason[0].card == card)
            or any(isinstance(f, words.HoldsBack) and f.card.card == card for f in reason)
        )

    def empties_a_column():
        return move.source in COLUMNS and not after.pile(move.source)

    def saves(piles, is_last=False):
        return move == DRAW and (piles.count(()) == 1 if is_last else () in piles)

    def is_drawn(card, draws):
        is_dug_for = moves[:draws] == (DRAW,) * draws
        return before.stock_is_seen and is_dug_for and before.stock[draws - 1] == card

    def is_sooner(card, than):
        order = before.foundations.steps_from_base
        return order(card) < order(than)

    return {
        words.FREES_A_CELL: lambda: move.source in CELLS,
        words.EMPTIES_A_COLUMN: empties_a_column,
        words.EMPTIES_THE_WASTE: lambda: before.waste and not after.waste,
        words.EMPTIES_THE_RESERVE: lambda: before.reserve and not after.reserve,
        words.REFILLS_FROM_STOCK: lambda: len(after.stock) < len(before.stock),
        words.Refills: lambda card, _: before.waste[-1] == after.pile(move.source)[-1] == card,
        words.Uncovers: lambda card: uncovered() == (card,),
        words.FreesCellFor: lambda card: move.source in CELLS and takes_next(card),
        words.EmptiesColumnFor: lambda card: empties_a_column() and takes_next(card),
        words.MakesPlaceFor: lambda card: after.builds_on(card, after.pile(move.target)[-1]),
        words.ThenGoesHome: goes_home,
        words.ThenGoesOn: goes_on,
        words.ThenRunGoesOn: lambda card, host: any(
            step.count > 1
            and (table.pile(step.source)[-1:], table.pile(step.target)[-1:]) == ((card,), (host,))
            for step, table, _ in later
        ),
        words.ThenGoesToCell: lambda card: any(
            each == card and step.target in CELLS for step, _, each in later
        ),
        words.ThenFillsColumn: fills_a_column,
        words.AimsToSendHome: goes_home,
        words.AimsToPlay: lambda card, _: leaves_the_waste(card),
        words.AimsToEmpty: lambda place: (
            before.pile(PILES[place]) and any(not table.pile(PILES[place]) for table in tables)
        ),
        words.AimsToBuild: is_built,
        words.WINS: lambda: after.foundations.full,
        words.SAFE_ACE: lambda: is_safe(before, move) and moved().rank == ACE,
        words.Safe: lambda below: is_safe(before, move) and before.builds_on(below, moved()),
        words.ChoosesBase: lambda rank: (
            not before.foundations.base and rank_name(after.foundations.base) == rank
        ),
        words.BasesAllowed: lambda count: (
            not reserve_block(after)
            and count == sum(not reserve_block(each) for each in with_each_base(before))
        ),
        words.LeavesOnlyToGoHome: lambda left: (
            tables[left + 1].foundations.full
            and all(each.target == FOUNDATION for each in moves[: left + 1])
        ),
        words.BuildsUpFor: lambda card: card in after.reserve and goes_home(card),
        words.LetsFollow: lambda card: follow(card, 0),
        words.LetsSeveralFollow: follow,
        words.IsReady: lambda card: is_subject(card) and after.foundations.accepts(card),
        words.Waits: lambda card, count: is_subject(card) and wait(after, card) == count,
        words.CanTake: lambda host, card: is_subject(host) and after.builds_on(card, host),
        words.KeepsUnburied: lambda card: move.source == WASTE and moved() == card,
        words.KeepsFromBlocking: lambda card, blocked: (
            (card, card.suit) == (moved(), blocked.suit)
            and blocked in after.waste
            and is_sooner(blocked, card)
        ),
        words.DigsTowards: lambda card: card in after.pile(move.source),
        words.BuildsTowards: lambda card: card in after.reserve and card.suit == moved().suit,
        words.ReadiesFoundation: after.foundations.accepts,
        words.TURNS_UP_NEXT: lambda: move == DRAW,
        words.ONLY_MOVE: lambda: not others,
        words.ONLY_MOVE_BUT_SHIFTS: lambda: all(host_of(m) == uncovered(m) for m in others),
        words.SAVES_A_CELL: lambda: saves(before.cells),
        words.SAVES_THE_LAST_CELL: lambda: saves(before.cells, is_last=True),
        words.SAVES_A_COLUMN: lambda: saves(before.columns),
        words.SAVES_THE_LAST_COLUMN: lambda: saves(before.columns, is_last=True),
        words.NOTHING_TO_PLAY: lambda: not foundation_moves(before),
        words.BASE_CAN_WAIT: lambda: after.foundations.base is None,
        words.BASES_WOULD_BLOCK: lambda: (
            after.foundations.base is None
            and all(reserve_block(before.play(each)) for each in foundation_moves(before))
        ),
        words.NotWorthParking: lambda card, n: before.waste[-1] == card and wait(before, card) == n,
        words.TurnsUp: lambda card: is_drawn(card, 1),
        words.DigsFor: is_drawn,
        words.BeginsPass: lambda number: (
            move == REDEAL and after.variant.redeals - after.redeals == number - 1
        ),
        words.HoldsBack: lambda _: declined(),
        words.DoesNotBuild: lambda *_: declined(),
        words.ReserveNeedsPlace: lambda *_: any(reserve_block(before.play(m)) for m in declined()),
        words.TwinNeedsPlace: lambda card, _: card == moved(declined()[0]),
        words.SAVES_A_REFILL: lambda: not before.waste and not uncovered(declined()[0]),
        words.StaysAsPlaceFor: lambda host, card: (
            host == moved(declined()[0])
            and (is_built(card, host) or (host_of(move) == (host,) and moved() == card))
        ),
        words.ColumnTakesLater: lambda card: card in refills,
        words.WouldBury: lambda card: any(
            card in before.pile(m.target) and is_sooner(card, moved(m)) for m in declined()
        ),
        words.WouldOnlyUncover: lambda card: uncovered(declined()[0]) == (card,),
    }
