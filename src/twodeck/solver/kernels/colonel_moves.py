"""Colonel's moves, once the base is known."""

from twodeck.engine.compiling import kernel
from twodeck.solver.kernels.board import (
    COLUMNS,
    DRAW,
    FOUNDATION,
    NONE,
    REDEAL,
    RESERVE,
    STEPS,
    STOCK,
    SUITS,
    WASTE,
    Array,
    Board,
    Layout,
    add_move,
    can_go_home,
    draw,
    first_empty_column,
    has_stock,
    is_next_on_both,
    move_of,
    parts_of,
    send_home,
    step_of,
    suit_of,
    take_from_waste,
    turn_stock_to,
    waste_card,
)


@kernel
def top_card(board: Board, layout: Layout, pile: int) -> int:
    """The cells, which Colonel lacks, count as empty piles."""
    if pile < COLUMNS:
        return int(board.tops[pile])
    if pile == RESERVE and board.reserve:
        return int(layout.reserve[board.reserve - 1])
    return waste_card(board, layout) if pile == WASTE else NONE


@kernel
def list_moves(board: Board, layout: Layout, moves: Array) -> int:
    """Fill `moves` and give their number. All empty piles of a kind count as one target."""
    found = 0
    if has_stock(board, layout):
        found = add_move(moves, found, STOCK, WASTE, 1)
    elif board.redeals and board.waste_top != NONE:
        found = add_move(moves, found, WASTE, STOCK, 1)
    space = first_empty_column(board)
    for source in range(RESERVE + 1):
        card = top_card(board, layout, source)
        if card == NONE:
            continue
        if source != RESERVE:
            found = _add_builds(board, layout, moves, found, source)
        if source < COLUMNS and space != NONE:
            for count in range(1, board.lengths[source]):
                found = add_move(moves, found, source, space, count)
        if can_go_home(board, card):
            found = add_move(moves, found, source, FOUNDATION, 1)
    return found


@kernel
def _add_builds(board: Board, layout: Layout, moves: Array, found: int, source: int) -> int:
    card = top_card(board, layout, source)
    length = board.lengths[source] if source < COLUMNS else 1
    for count in range(1, length + 1):
        card = layout.builds_on[card]
        if card == NONE:
            break
        for target in range(COLUMNS):
            if board.tops[target] == card and target != source:
                found = add_move(moves, found, source, target, count)
    return found


@kernel
def safe_move(board: Board, layout: Layout) -> int:
    """A move home that cannot cost the game, or NONE. The conditions are those of auto-play."""
    has_refill = board.waste_top != NONE or has_stock(board, layout)
    for source in range(RESERVE + 1):
        card = top_card(board, layout, source)
        if card == NONE or not is_next_on_both(board, card):
            continue
        takes_last_rank = step_of(card) == 0 and layout.builds_on[card + STEPS - 1] == card
        holds_a_space = has_refill and (source >= COLUMNS or board.lengths[source] == 1)
        if source == RESERVE or not (takes_last_rank or holds_a_space):
            return move_of(source, FOUNDATION, 1)
    return NONE


@kernel
def reserve_can_leave(board: Board, layout: Layout) -> bool:
    """The reserve test: whether each suit's two foundations can take its reserve cards in order."""
    for suit in range(SUITS):
        taller, shorter = board.taller[suit], board.shorter[suit]
        for place in range(board.reserve - 1, -1, -1):
            card = layout.reserve[place]
            if suit_of(card) != suit:
                continue
            # Choosing the taller foundation leaves the most room for the cards to come.
            if step_of(card) >= taller:
                taller = step_of(card) + 1
            elif step_of(card) >= shorter:
                shorter = step_of(card) + 1
            else:
                return False
    return True


@kernel
def play(board: Board, layout: Layout, move: int) -> None:
    if move == DRAW:
        draw(board)
        return
    if move == REDEAL:
        board.redeals -= 1
        board.waste_top = NONE
        turn_stock_to(board, 0)
        return
    source, target, count = parts_of(move)
    card = top_card(board, layout, source)
    if source < COLUMNS:
        _lift(board, layout, source, count)
    elif source == WASTE:
        take_from_waste(board)
    else:
        board.reserve -= 1
    if target == FOUNDATION:
        send_home(board, card)
    else:
        board.tops[target] = card
        board.lengths[target] += count


@kernel
def _lift(board: Board, layout: Layout, column: int, count: int) -> None:
    board.lengths[column] -= count
    if board.lengths[column] == 0:
        _refill(board, layout, column)
        return
    for _ in range(count):
        board.tops[column] = layout.builds_on[board.tops[column]]


@kernel
def _refill(board: Board, layout: Layout, column: int) -> None:
    if board.waste_top == NONE and has_stock(board, layout):
        draw(board)
    board.tops[column] = waste_card(board, layout)
    if board.waste_top != NONE:
        take_from_waste(board)
        board.lengths[column] = 1
