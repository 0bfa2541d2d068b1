"""Judges the few best endings of a turn by every card that could come next."""

import math

from twodeck.coach.kernels.turn import Player, search
from twodeck.engine.compiling import kernel
from twodeck.engine.kernels.board import (
    CARD_CODES,
    CARDS,
    DRAW,
    NONE,
    Array,
    Board,
    Layout,
    stock_size,
)
from twodeck.engine.kernels.cost import worth_of
from twodeck.engine.kernels.moves import draw, refill
from twodeck.engine.kernels.network import chance_of, log_odds
from twodeck.solver.kernels.outline import outline_key
from twodeck.solver.kernels.steps import awaited_refill

# Both are in log odds. Past the first, few games are left to save.
SAFE_ODDS = 4
MOST_BEHIND = 0.5
_LEAST_CHANCE = 1e-6


@kernel
def look_past_next_card(player: Player, scout: Player, layout: Layout, stock: Array) -> None:
    """Choose the best of the last search again. Only which cards the stock holds is read."""
    state, boards, nodes = player.state, player.boards, player.nodes
    best, weight = boards[state.best], state.cost.odds_weight
    left = stock_size(best, layout)
    if not left or log_odds(player.network, best, layout) > SAFE_ODDS:
        return
    found = _find_candidates(player, nodes[state.best].cost + MOST_BEHIND * weight)
    if found < 2:
        return
    for card in range(CARD_CODES):
        state.unseen[card] = 0
    for place in range(left):
        state.unseen[stock[place]] += 1
    for index in range(found):
        number = player.heap[index]
        chance = _mean_chance(scout, boards[number], layout, state.unseen)
        at_a_glance = worth_of(log_odds(player.network, boards[number], layout))
        nodes[number].cost += weight * (at_a_glance - worth_of(math.log(chance / (1 - chance))))
        if index == 0 or nodes[number].cost < nodes[state.best].cost:
            state.best = number


@kernel
def _find_candidates(player: Player, most_cost: float) -> int:
    """List the best boards in the heap, which the search is done with, and give their number.

    Of boards that have freed the same cards and sent as many home, only the best is listed.
    """
    nodes, listed = player.nodes, player.heap
    for found in range(player.state.candidates):
        listed[found], least = NONE, most_cost
        for number in range(1, player.state.stored):
            if nodes[number].cost < least and _is_unlike(player, number, found):
                listed[found], least = number, nodes[number].cost
        if listed[found] == NONE:
            return found
    return int(player.state.candidates)


@kernel
def _is_unlike(player: Player, number: int, found: int) -> bool:
    board = player.boards[number]
    for index in range(found):
        other = player.boards[player.heap[index]]
        if board.home == other.home and outline_key(board, 0) == outline_key(other, 0):
            return False
    return True


@kernel
def _mean_chance(scout: Player, board: Board, layout: Layout, unseen: Array) -> float:
    """The chance of winning after the scout's best answer to the next card, on average."""
    place, total = board.waste_top + 1, 0.0
    overwritten, talon_size = layout.talon[place], layout.talon_size
    for card in range(CARD_CODES):
        if unseen[card]:
            scout.boards[0] = board
            turn_up(scout.boards[0], layout, card)
            if search(scout, layout) != NONE:
                answer = scout.boards[scout.state.best]
                chance = chance_of(log_odds(scout.network, answer, layout))
                total += unseen[card] * (1 if answer.home == CARDS else chance)
            layout.talon[place], layout.talon_size = overwritten, talon_size
    return min(max(total / stock_size(board, layout), _LEAST_CHANCE), 1 - _LEAST_CHANCE)


@kernel
def turn_up(board: Board, layout: Layout, card: int) -> int:
    """Close up the talon, and draw the card or refill with it. Gives DRAW, or else NONE."""
    waste, left = board.waste_top + 1, stock_size(board, layout)
    column = awaited_refill(board, layout)
    board.played[0] = board.played[1] = 0
    board.stock_top, layout.talon_size = waste, waste + left
    if card == NONE:
        return NONE
    layout.talon[waste] = card
    draw(board, layout)
    if column == NONE:
        return DRAW
    refill(board, layout, column)
    return NONE
