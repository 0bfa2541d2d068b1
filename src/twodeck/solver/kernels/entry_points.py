"""The kernels that Python calls."""

from twodeck.engine.compiling import entry_point
from twodeck.solver.kernels import best_first, outline_search, seen, shortcuts
from twodeck.solver.kernels.board import Array, Board, Layout


@entry_point
def advance(tree: best_first.Tree, until: int) -> int:
    return best_first.advance(tree, until)


@entry_point
def add_boards(table: Array, boards: Array) -> None:
    for number in range(len(boards)):
        seen.add_key(table, seen.key_of(boards[number]))


@entry_point
def write_line(tree: best_first.Tree, scratch: Array, line: Array) -> int:
    return best_first.write_line(tree, scratch, line)


@entry_point
def shorten(draft: shortcuts.Draft, board: Board, layout: Layout, line: Array) -> int:
    return shortcuts.shorten(draft, board, layout, line)


@entry_point
def advance_outlines(outlines: outline_search.Outlines, until: int) -> int:
    return outline_search.advance(outlines, until)


@entry_point
def add_keys(table: Array, old_table: Array) -> None:
    for key in old_table:
        if key != seen.VACANT:
            seen.add_key(table, key)
