"""Deadlines against a plain twin that tries every way to dig the columns, and against real wins."""

from dataclasses import replace
from itertools import pairwise, product

import numpy as np
import pytest

import twodeck
from tests.solver.searches import tight_wins
from tests.support import random_game
from twodeck.engine.compiling import entry_point
from twodeck.engine.encoding import encode
from twodeck.engine.kernels.board import COLUMNS
from twodeck.engine.kernels.card_sets import NO_COPIES, all_but, with_card
from twodeck.solver.kernels.deadlines import DEADLINES, KNOWN, bury, start_deadlines
from twodeck.solver.kernels.room import fits, room

pytestmark = pytest.mark.slow

compiled_bury = entry_point(bury)


def deadlines(position):
    """Of the waste's cards from the bottom, as the number of cards then left in the stock."""
    (layout, board), state, known = encode(position), np.zeros(1, DEADLINES)[0], np.zeros(64, KNOWN)
    start_deadlines(state, board, layout)
    places = range(len(position.waste))
    found = [compiled_bury(state, known, layout, place, place - 1) for place in places]
    return [layout["talon_size"] - deadline for deadline in found]


def can_be_taken(position, place, left):
    layout, board = encode(position)
    talon, cells = layout["talon"][: layout["talon_size"]].tolist(), position.variant.cells
    held = talon[: place + 1] + talon[len(talon) - left :]
    for choice in product(*(range(covered + 1) for covered in board["covered"].tolist())):
        out, tops = NO_COPIES, NO_COPIES
        fixed = [layout["dealt"][c, : choice[c] + 1].tolist() for c in range(COLUMNS) if choice[c]]
        for card in held + [card for column in fixed for card in column]:
            out = with_card(out, card)
        for column in fixed:
            tops = with_card(tops, column[-1])
        loose = all_but(out)
        empty, placeable = room(loose, tops, cells)
        lands = empty > 0 or placeable >> talon[place] & 1
        if lands and all(fits(c, tops, cells) for c in (loose, with_card(loose, talon[place]))):
            return True
    return False


@pytest.mark.parametrize("cells", range(4))
def test_a_deadline_is_the_last_moment_at_which_some_digging_fits(cells):
    refuted = 0
    for number in range(1, 300):
        deal = twodeck.deal("squadron", number, f"cells={cells}")
        *_, (_, position) = random_game(deal, number, 60 + 40 * cells)
        # The twin can try the choices of only a few columns, so the rest keep one card each.
        columns = tuple(
            column if n < 4 else column[-1:] for n, column in enumerate(position.columns)
        )
        moved = tuple(card for column in position.columns[4:] for card in column[:-1])
        position = replace(position, columns=columns, stock=position.stock + moved)
        earliest = 0
        for place, left in enumerate(deadlines(position)):
            assert not any(can_be_taken(position, place, late) for late in range(earliest, left))
            assert left > len(position.stock) or can_be_taken(position, place, left)
            refuted, earliest = refuted + left - earliest, left
        if refuted > 250:
            break
    assert refuted > 250


@pytest.mark.parametrize("rule", ["", "cells=2", "cells=1", "cells=0"])
def test_a_win_takes_each_card_by_its_deadline(rule):
    binding = 0
    for line in tight_wins(rule):
        due = deadlines(line[0])
        for before, after in pairwise(line):
            if len(after.waste) < len(before.waste):
                assert len(before.stock) >= due[len(after.waste)], twodeck.write(before)
                binding += due[len(after.waste)] > 0
            elif len(after.waste) > len(before.waste):
                due = deadlines(after)
    assert binding > 0
