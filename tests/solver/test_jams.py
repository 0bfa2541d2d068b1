"""Real games, card by card, against the outline search's own steps: each must be allowed."""

import random
from collections import Counter
from types import SimpleNamespace

import numpy as np
import pytest
from numba import njit

import twodeck
from twodeck.engine.encoding import PILES, encode
from twodeck.engine.kernels.board import COLUMNS, NONE
from twodeck.rules.moves import DRAW, WASTE
from twodeck.solver.budget import Budget
from twodeck.solver.kernels import outline as outlines
from twodeck.solver.kernels.arrangement import after_safe_moves, arrangement_of, in_standard_lanes
from twodeck.solver.kernels.arrangement_sets import _FIRST, SIZE
from twodeck.solver.kernels.details import IMPOSSIBLE, KNOWN, draw_details, follow
from twodeck.solver.kernels.outline_search import join_up, may_uncover
from twodeck.solver.kernels.room import room
from twodeck.solver.outlines import OutlineSearch


def plain(record):
    """A copy with Python's own numbers, on which kernels run as plain Python."""
    return SimpleNamespace(**{name: record[name].tolist() for name in record.dtype.names})


def tidy_move(position, chance):
    """Any move, but mostly one that keeps the table full without burying the stock."""
    moves = position.legal_moves()
    weights = [0.05 if move == DRAW else 5 if move.source == WASTE else 1 for move in moves]
    return chance.choices(moves, weights)[0] if moves else None


@njit(_nrt=False)
def first_details(sets, details, board, layout):
    return draw_details(sets, details, board, layout)


@njit(_nrt=False)
def next_details(sets, details, before, after, layout):
    return follow(sets, details, before, after, layout)


def as_record(outline):
    record = np.zeros(1, outlines.OUTLINE)[0]
    for name in ("covered", "waste_top", "stock_top"):
        record[name] = getattr(outline, name)
    return record


def is_among(position, outline, sets, details):
    board = plain(encode(position)[1])
    # The engine takes cards that were dealt as a run for loose. An outline does not.
    board.covered = outline.covered
    board.lengths = [
        len(cards) - n for cards, n in zip(position.columns, board.covered, strict=True)
    ]
    for suit, start in enumerate(details):
        real = in_standard_lanes(after_safe_moves(arrangement_of(board, suit)))
        if real not in sets.numbers[start + _FIRST :][: sets.numbers[start + SIZE]]:
            return False
    return True


def play_along(position, chance, met):
    layout, board = encode(position)
    sets, details = OutlineSearch(position, 2**25).for_a_slice(Budget()).sets, np.zeros(4, np.int64)
    outcome, layout_record = first_details(sets, details, board, layout), layout
    outline, cells, dealt = (
        plain(np.zeros(1, outlines.OUTLINE)[0]),
        int(layout["cells"]),
        layout["dealt"],
    )
    layout = plain(layout)
    layout.dealt = {place: int(card) for place, card in np.ndenumerate(dealt)}
    outlines.draw_outline(outline, plain(board), layout)
    for _ in range(400):
        if not (move := tidy_move(position, chance)):
            return
        before, position, source = position, position.play(move), PILES.index(move.source)
        if move == DRAW:
            outline.waste_top, outline.stock_top = outline.stock_top, outline.stock_top + 1
            continue
        last = as_record(outline)
        if move.source == WASTE:
            empty, placeable = room(tuple(outline.loose), tuple(outline.fixed_tops), cells)
            assert empty > 0 or placeable >> layout.talon[outline.waste_top] & 1
            outlines.free_from_talon(outline, layout, outline.waste_top)
        elif source < COLUMNS and 0 < outline.covered[source] == len(position.columns[source]):
            assert may_uncover(outline, layout, source), twodeck.write(before)
            outlines.free_from_column(outline, layout, source)
        else:
            continue
        assert join_up(outline, cells), f"{move} in\n{twodeck.write(before)}"
        if outcome == KNOWN:
            outcome = next_details(sets, details, last, as_record(outline), layout_record)
            assert outcome != IMPOSSIBLE, f"{move} in\n{twodeck.write(before)}"
            met["in detail"] += outcome == KNOWN
            assert outcome != KNOWN or is_among(position, outline, sets, details)
        met["freed"] += 1
        met["jammed"] += outline.unjoined not in (0, NONE)


@pytest.mark.slow
@pytest.mark.parametrize("cells", range(4))
def test_every_card_that_a_real_game_frees_is_freed_in_outline_and_in_detail(cells):
    chance, met = random.Random(cells), Counter()
    for number in range(1, 120):
        play_along(twodeck.deal("squadron", number, f"cells={cells} supermoves=off"), chance, met)
    assert met["freed"] > 2000
    assert met["in detail"] > 2000
    assert met["jammed"] > 10
