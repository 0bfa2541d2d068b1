"""The moves of both games. Runs always move as supermoves."""

from twodeck.coach.kernels.table import (
    AT_HOME,
    IN_CELL,
    NONE,
    Table,
    awaited_refill,
    empty_piles,
    face_of,
    host_of,
    is_built,
    steps_ahead,
)
from twodeck.engine.compiling import kernel
from twodeck.solver.kernels.board import (
    COLUMNS,
    FIRST_CELL,
    FOUNDATION,
    RESERVE,
    STEPS,
    WASTE,
    Array,
    move_of,
    parts_of,
    step_of,
    suit_of,
)

MOST_MOVES = 512  # of one table
NO_LIMIT = 1 << 10


@kernel
def list_moves(table: Table, moves: Array) -> int:
    """Fill `moves` with those that neither draw nor redeal, and give their number.

    Of moves that differ only in which empty cell or column they take, one is listed.
    """
    cells, cell = empty_piles(table.tops[FIRST_CELL:WASTE])
    spaces, space = empty_piles(table.tops[:COLUMNS])
    longest = NO_LIMIT if table.is_colonel else (cells + 1) << spaces
    found = 0
    for source in range(RESERVE + 1):
        card = table.tops[source]
        if card == NONE:
            continue
        if steps_ahead(table, face_of(card)) == 0:
            moves[found] = move_of(source, FOUNDATION, 1)
            found += 1
        if source != RESERVE:
            found = _add_column_moves(table, source, space, longest, moves, found)
        if cells and not table.is_colonel and table.under[card] != IN_CELL:
            moves[found] = move_of(source, FIRST_CELL + cell, 1)
            found += 1
    return found


@kernel
def _add_column_moves(
    table: Table, source: int, space: int, longest: int, moves: Array, found: int
) -> int:
    card = table.tops[source]
    for count in range(1, longest + 1):
        host = host_of(table, face_of(card))
        for target in range(COLUMNS):
            top = table.tops[target]
            if top != NONE and face_of(top) == host and target != source:
                moves[found] = move_of(source, target, count)
                found += 1
        is_whole_column = source < COLUMNS and table.under[card] == NONE
        # The space that a run moves to is no help in moving it, which halves the limit.
        if space != NONE and not is_whole_column and count <= longest // 2:
            moves[found] = move_of(source, space, count)
            found += 1
        if source >= COLUMNS or not is_built(table, card):
            break
        card = table.under[card]
    return found


@kernel
def safe_move(table: Table) -> int:
    """A move home that auto-play would make, or NONE."""
    for source in range(RESERVE + 1):
        card = table.tops[source]
        if card == NONE or step_of(face_of(card)) != table.shorter[suit_of(face_of(card))]:
            continue
        if not table.is_colonel or source == RESERVE:
            return move_of(source, FOUNDATION, 1)
        takes_last_rank = step_of(face_of(card)) == 0 and table.hostless != STEPS - 1
        holds_a_space = source == WASTE or table.under[card] == NONE
        if not (takes_last_rank or (holds_a_space and (table.stock or table.waste))):
            return move_of(source, FOUNDATION, 1)
    return NONE


@kernel
def play(table: Table, move: int) -> None:
    """Play a listed move. A column that the stock has to refill is left empty."""
    source, target, count = parts_of(move)
    _shift(table, source, target, count)
    if table.is_colonel and source < COLUMNS and table.tops[source] == NONE and table.waste:
        refill = table.tops[source] = table.tops[WASTE]
        table.tops[WASTE], table.under[refill] = table.under[refill], NONE
        table.waste -= 1


@kernel
def _shift(table: Table, source: int, target: int, count: int) -> None:
    top = head = table.tops[source]
    for _ in range(count - 1):
        head = table.under[head]
    table.tops[source] = max(table.under[head], NONE)
    table.waste -= source == WASTE
    if target == FOUNDATION:
        _send_home(table, top)
    else:
        table.under[head] = table.tops[target] if target < COLUMNS else IN_CELL
        table.tops[target] = top


@kernel
def _send_home(table: Table, card: int) -> None:
    suit = suit_of(face_of(card))
    if step_of(face_of(card)) == table.taller[suit]:
        table.taller[suit] += 1
    else:
        table.shorter[suit] += 1
    table.under[card] = AT_HOME
    table.home += 1


@kernel
def play_on(table: Table, move: int, line: Array, length: int) -> int:
    """Play a move, if there is one, and the safe moves after it. Gives the line's new length."""
    if move == NONE:
        move = safe_move(table)
    while move != NONE:
        play(table, move)
        line[length] = move
        length += 1
        move = safe_move(table) if awaited_refill(table) == NONE else NONE
    return length
