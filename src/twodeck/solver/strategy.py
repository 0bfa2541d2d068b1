"""Decides which searches to run, and for how long. It counts positions and never reads a clock."""

from contextlib import suppress
from functools import cache
from itertools import count, islice

from twodeck.engine.kernels.board import CARDS
from twodeck.engine.kernels.seen import add_keys
from twodeck.rules.deals import deal
from twodeck.rules.moves import Move
from twodeck.rules.position import Position
from twodeck.solver.budget import Budget, BudgetSpentError
from twodeck.solver.outlines import OUTLINES, OUTLINES_PER_BOARD, OutlineSearch
from twodeck.solver.reserve import hopeful_bases
from twodeck.solver.search import Search, boards_within
from twodeck.solver.styles import Style, guided_styles, styles_for, varied

FIRST_TRY = 15_000
SHORTEST_PROBE = 10_000
LONGEST_PROBE = 32 * SHORTEST_PROBE
PROBE_SHARE_OF_MEMORY = 0.25
PROBE_SPREAD = 0.5
OUTLINE_SHARE_OF_THE_REST = 0.35
GUIDED_PROBE = 30_000  # for each turn so far; one runs whenever the turns have doubled
# What the long search gets for each board of a probe, once the start is won in outline.
LONG_SEARCH_SHARE = 2
TIDY_TRIES = 10
TIDY_SPREAD = 0.2
# For each card that is not home, the moves other than draws that a tidy line may have.
TIDY_MOVES_PER_CARD = 1.43


@cache
def load_kernels() -> None:
    """Call each entry point once, which makes Numba load or compile it."""
    start = deal("squadron", 1)
    search = Search(start, styles_for(start.variant).first_try, 2)
    search.winning_line()
    search.run(1, Budget())
    OutlineSearch(start, 2**22).run(1, Budget())
    add_keys(search.keys.slots, search.keys.slots[:0])


def find_win(position: Position, memory: int, budget: Budget) -> list[Move] | None:
    """A win, or None on proof that there is none. Raises BudgetSpentError if it has neither."""
    styles = styles_for(position.variant)
    for_probes = int(memory * PROBE_SHARE_OF_MEMORY)
    longest = min(LONGEST_PROBE, boards_within(for_probes, position))
    unsettled: list[Position] = []
    for start in hopeful_bases(position):
        search = _searched(start, styles.first_try, min(FIRST_TRY, longest), budget)
        if search.won:
            return search.winning_line()
        if not search.exhausted:
            unsettled.append(start)
    return _search_on(unsettled, memory - for_probes, longest, budget) if unsettled else None


def _search_on(
    unsettled: list[Position], memory: int, longest_probe: int, budget: Budget
) -> list[Move] | None:
    """One long search can prove a loss. Short probes find the wins that its order leads it past."""
    first, styles = unsettled[0], styles_for(unsettled[0].variant)
    probes, guided = varied([styles.first_try], PROBE_SPREAD), guided_styles()
    for_outlines, outlines, next_guided_turn = 0, None, 1
    if OUTLINES.cover(first.variant):
        for_outlines = int(memory * OUTLINE_SHARE_OF_THE_REST)
        outlines = OutlineSearch(first, for_outlines)
    capacity = boards_within(memory - for_outlines, first)
    while unsettled:
        search = Search(unsettled[0], styles.long_search, capacity, outlines)
        for turn in count(1):
            largest_power_of_two_in_turn = turn & -turn
            size = min(SHORTEST_PROBE * largest_power_of_two_in_turn, longest_probe)
            if outlines:
                outlines.run(size * OUTLINES_PER_BOARD, budget)
                if outlines.lost:
                    return None
            is_won_in_outline = outlines and not outlines.unsettled
            if is_won_in_outline and turn >= next_guided_turn:
                next_guided_turn = 2 * turn
                probe = Search(first, next(guided), longest_probe, outlines)
                probe.run(GUIDED_PROBE * turn, budget)
                if probe.won:
                    return probe.winning_line()
                del probe
            search.run(size * (LONG_SEARCH_SHARE if is_won_in_outline else 1), budget)
            if search.won:
                return search.winning_line()
            if search.exhausted:
                break
            probe = _searched(unsettled[(turn - 1) % len(unsettled)], next(probes), size, budget)
            if probe.won:
                return probe.winning_line()
            del probe
        del unsettled[0], search
    return None


def tidied(position: Position, win: list[Move], budget: Budget) -> list[Move]:
    """The shortest line that turns up before one is fit to watch, or the budget is spent."""
    cards_out = CARDS - position.foundations.home
    enough = len(position.stock) + TIDY_MOVES_PER_CARD * cards_out
    styles = varied(styles_for(position.variant).tidying, TIDY_SPREAD)
    with suppress(BudgetSpentError):
        for style in islice(styles, TIDY_TRIES):
            if len(win) <= enough:
                break
            if (search := _searched(position, style, FIRST_TRY, budget)).won:
                win = min(win, search.winning_line(), key=len)
    return win


def _searched(start: Position, style: Style, boards: int, budget: Budget) -> Search:
    search = Search(start, style, boards)
    search.run(boards, budget)
    return search
