"""`twodeck hint`."""

from twodeck import solver
from twodeck.cli.files import Answer, answer_each
from twodeck.cli.options import AsJson, Files
from twodeck.cli.terminal import announce_compiling
from twodeck.coach import hints
from twodeck.rules.record import Record


def hint(files: Files, as_json: AsJson = False) -> None:
    """Give the best move after a game file's moves, without looking at unseen cards."""
    answer_each(files, as_json, _answer)


def _answer(record: Record) -> Answer:
    hints.warm_up(announce_compiling)
    if record.position.stock_is_seen:
        solver.warm_up(announce_compiling)
    found = hints.hint(record)
    return Answer(
        {"move": str(found.move) if found.move else None, "reason": found.reason},
        f"{found.move}: {found.reason}" if found.move else found.reason,
    )
