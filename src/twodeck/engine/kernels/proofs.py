"""The two proofs that every search prunes with. `engine.features` says what each needs."""

from twodeck.engine.compiling import kernel
from twodeck.engine.kernels.board import (
    FOUNDATION,
    LAST_STEP,
    NONE,
    RESERVE,
    SUITS,
    Board,
    Layout,
    move_of,
    run_length,
    step_of,
    stock_size,
    suit_of,
)


@kernel
def safe_move(board: Board, layout: Layout) -> int:
    """A move home that cannot cost the game, or NONE. The conditions are those of auto-play."""
    for source in range(RESERVE + 1):
        card = board.tops[source]
        if card == NONE or step_of(card) != board.shorter[suit_of(card)]:
            continue
        takes_last_rank = step_of(card) == 0 and layout.builds_on[card + LAST_STEP] == card
        has_refill = layout.refills and (board.waste_top != NONE or stock_size(board, layout) > 0)
        holds_a_space = has_refill and run_length(board, source) == 1
        if source == RESERVE or not (takes_last_rank or holds_a_space):
            return move_of(source, FOUNDATION, 1)
    return NONE


@kernel
def stranded_cards(board: Board, layout: Layout) -> int:
    """The reserve test: how many of its cards find both foundations past them when they leave."""
    stranded = 0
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
                stranded += 1
    return stranded
