"""The moves of every variant, once the base is known."""

from twodeck.engine.compiling import kernel
from twodeck.engine.kernels.board import (
    CARDS,
    COLUMNS,
    FIRST_CELL,
    FOUNDATION,
    NONE,
    RESERVE,
    STOCK,
    WASTE,
    WORD_MASK,
    WORD_SHIFT,
    Array,
    Board,
    Layout,
    column_tops,
    empty_piles,
    in_talon,
    move_of,
    parts_of,
    run_length,
    step_of,
    steps_ahead,
    stock_size,
    suit_of,
)

MOST_CHOICES = 512  # the moves of one position


@kernel
def add_move(moves: Array, found: int, source: int, target: int, count: int) -> int:
    """Append to a list of `found` moves, and give its new length."""
    moves[found] = move_of(source, target, count)
    return found + 1


@kernel
def vacancies(board: Board, layout: Layout) -> tuple[int, int, int]:
    """The first free cell and empty column, or NONE, and the longest run that can move.

    An empty column is no help in moving a run to itself, so it takes half as many cards.
    """
    cells, cell = empty_piles(board, FIRST_CELL, layout.cells)
    spaces, space = empty_piles(board, 0, COLUMNS)
    return cell, space, CARDS if layout.moves_any_run else (cells + 1) << spaces


@kernel
def can_redeal(board: Board) -> bool:
    """Once the stock is empty."""
    return bool(board.redeals > 0 and board.waste_top != NONE)


@kernel
def list_moves(board: Board, layout: Layout, moves: Array) -> int:
    """Fill `moves` and give their number. All empty piles of a kind count as one target."""
    found = 0
    if not layout.hides_stock:
        if stock_size(board, layout):
            found = add_move(moves, found, STOCK, WASTE, 1)
        elif can_redeal(board):
            found = add_move(moves, found, WASTE, STOCK, 1)
    cell, space, longest = vacancies(board, layout)
    tops = column_tops(board)
    for source in range(RESERVE + 1):
        card = board.tops[source]
        if card == NONE:
            continue
        if source != RESERVE:
            length = run_length(board, source)
            if cell != NONE and not FIRST_CELL <= source < WASTE:
                found = add_move(moves, found, source, cell, 1)
            if space != NONE:
                is_bare_run = source < COLUMNS and board.covered[source] == 0
                for count in range(1, min(length - is_bare_run, longest >> 1) + 1):
                    found = add_move(moves, found, source, space, count)
            found = _add_builds(board, layout, moves, found, source, min(length, longest), tops)
        if steps_ahead(board, card) == 0:
            found = add_move(moves, found, source, FOUNDATION, 1)
    return found


@kernel
def _add_builds(
    board: Board, layout: Layout, moves: Array, found: int, source: int, longest: int, tops: int
) -> int:
    host = board.tops[source]
    for count in range(1, longest + 1):
        host = layout.builds_on[host]
        if host != NONE and tops >> host & 1:
            for target in range(COLUMNS):
                if board.tops[target] == host and target != source:
                    found = add_move(moves, found, source, target, count)
    return found


@kernel
def play(board: Board, layout: Layout, move: int) -> None:
    """Play a legal move. A column that a hidden stock has to refill is left empty."""
    source, target, count = parts_of(move)
    if source == STOCK:
        draw(board, layout)
    elif target == STOCK:
        board.redeals -= 1
        board.waste_top = board.tops[WASTE] = NONE
        _turn_stock_to(board, 0)
    else:
        card = board.tops[source]
        _lift(board, layout, source, count)
        if target == FOUNDATION:
            _send_home(board, card)
        else:
            board.tops[target] = card
        if target < COLUMNS:
            board.lengths[target] += count


@kernel
def _lift(board: Board, layout: Layout, source: int, count: int) -> None:
    if source == WASTE:
        _take_from_waste(board, layout)
    elif source == RESERVE:
        board.reserve -= 1
        board.tops[source] = layout.reserve[board.reserve - 1] if board.reserve else NONE
    elif source >= FIRST_CELL:
        board.tops[source] = NONE
    elif count < board.lengths[source]:
        board.lengths[source] -= count
        for _ in range(count):
            board.tops[source] = layout.builds_on[board.tops[source]]
    elif board.covered[source]:
        _uncover(board, layout, source)
    else:
        board.tops[source], board.lengths[source] = NONE, 0
        if layout.refills:
            refill(board, layout, source)


@kernel
def _uncover(board: Board, layout: Layout, column: int) -> None:
    """Make the last run among a column's covered cards its top run."""
    covered = board.covered[column]
    card = board.tops[column] = layout.dealt[column, covered - 1]
    while covered and layout.dealt[column, covered - 1] == card:
        covered, card = covered - 1, layout.builds_on[card]
    board.lengths[column] = board.covered[column] - covered
    board.covered[column] = covered


@kernel
def refill(board: Board, layout: Layout, column: int) -> None:
    if board.waste_top == NONE and stock_size(board, layout) and not layout.hides_stock:
        draw(board, layout)
    if board.waste_top != NONE:
        board.tops[column], board.lengths[column] = board.tops[WASTE], 1
        _take_from_waste(board, layout)


@kernel
def _send_home(board: Board, card: int) -> None:
    suit = suit_of(card)
    if step_of(card) == board.taller[suit]:
        board.taller[suit] += 1
    else:
        board.shorter[suit] += 1
    board.home += 1


@kernel
def draw(board: Board, layout: Layout) -> None:
    board.waste_top, board.tops[WASTE] = board.stock_top, layout.talon[board.stock_top]
    _turn_stock_to(board, board.stock_top + 1)


@kernel
def _turn_stock_to(board: Board, place: int) -> None:
    """Make the first card from this place on the next to be drawn."""
    while not in_talon(board, place):
        place += 1
    board.stock_top = place


@kernel
def _take_from_waste(board: Board, layout: Layout) -> None:
    leave_talon(board)
    board.tops[WASTE] = NONE if board.waste_top == NONE else layout.talon[board.waste_top]


@kernel
def leave_talon(board: Board) -> None:
    """Strike the waste's top card off the talon."""
    place = board.waste_top
    board.played[place >> WORD_SHIFT] |= 1 << (place & WORD_MASK)
    while place != NONE and not in_talon(board, place):
        place -= 1
    board.waste_top = place
