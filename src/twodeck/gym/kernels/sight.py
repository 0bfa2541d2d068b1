"""Writes what the player of each game sees, and the actions that are open."""

from typing import NamedTuple

from twodeck.engine.compiling import entry_point, kernel
from twodeck.engine.kernels.board import (
    COLUMNS,
    FIRST_CELL,
    NONE,
    STEPS,
    SUITS,
    Array,
    in_talon,
    step_of,
    suit_of,
)
from twodeck.gym.kernels.games import NO_BASE, Games


class Sight(NamedTuple):
    """Arrays of zeros, with a row for each game. A pile's playable card goes first."""

    columns: Array
    cells: Array
    reserve: Array
    waste: Array
    seen_stock: Array
    foundations: Array
    base: Array
    stock_size: Array
    redeals: Array


@entry_point
def observe(games: Games, all_redeals: int, sight: Sight, actions: Array, masks: Array) -> None:
    """`actions` has each move's action, or NONE for a run that has to go card by card."""
    for game in range(len(games.boards)):
        board, layout, base = games.boards[game], games.layouts[game], games.bases[game]
        for index in range(games.legal_counts[game]):
            action = actions[games.legal[game, index]]
            if action != NONE:
                masks[game, action] = 1
        for column in range(COLUMNS):
            card, length = board.tops[column], board.lengths[column]
            for depth in range(length):
                sight.columns[game, column, depth] = _shown(card, base)
                card = layout.builds_on[card]
            for depth in range(board.covered[column]):
                card = layout.dealt[column, board.covered[column] - 1 - depth]
                sight.columns[game, column, length + depth] = _shown(card, base)
        for cell in range(layout.cells):
            sight.cells[game, cell] = _shown(board.tops[FIRST_CELL + cell], base)
        for depth in range(board.reserve):
            sight.reserve[game, depth] = _shown(layout.reserve[board.reserve - 1 - depth], base)
        for suit in range(SUITS):
            sight.foundations[game, 2 * suit] = board.taller[suit]
            sight.foundations[game, 2 * suit + 1] = board.shorter[suit]
        sight.base[game, 0], sight.redeals[game, 0] = base, board.redeals
        _observe_talon(games, game, board.redeals < all_redeals, sight)


@kernel
def _observe_talon(games: Games, game: int, is_stock_seen: bool, sight: Sight) -> None:
    board, layout, base = games.boards[game], games.layouts[game], games.bases[game]
    depth = 0
    for place in range(board.waste_top, NONE, -1):
        if in_talon(board, place):
            sight.waste[game, depth] = _shown(layout.talon[place], base)
            depth += 1
    depth = 0
    for place in range(board.stock_top, layout.talon_size):
        if in_talon(board, place):
            if is_stock_seen:
                sight.seen_stock[game, depth] = _shown(layout.talon[place], base)
            depth += 1
    sight.stock_size[game, 0] = depth


@kernel
def _shown(card: int, base: int) -> int:
    """13 times the suit, plus the rank, or 0 for no card."""
    if card == NONE:
        return 0
    rank = step_of(card) + (1 if base == NO_BASE else base)
    return suit_of(card) * STEPS + (rank - STEPS if rank > STEPS else rank)
