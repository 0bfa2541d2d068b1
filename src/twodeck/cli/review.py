"""`twodeck review`."""

import sys

from twodeck import solver
from twodeck.cli.files import Answer, answer_each
from twodeck.cli.options import AsJson, Files, Seconds
from twodeck.cli.terminal import announce_compiling
from twodeck.coach import chances, hints
from twodeck.coach.assessment import assess
from twodeck.coach.review import SECONDS
from twodeck.coach.review import review as review_game
from twodeck.play import review_texts as texts
from twodeck.rules.record import Record


def review(files: Files, seconds: Seconds = SECONDS, as_json: AsJson = False) -> None:
    """Find a game's slips, and the move that turned a winnable game into a lost one."""
    answer_each(files, as_json, lambda record: _answer(record, seconds))


def _answer(record: Record, seconds: float) -> Answer:
    from rich.console import Console
    from rich.progress import Progress

    hints.warm_up(announce_compiling)
    solver.warm_up(announce_compiling)
    chances.warm_up(announce_compiling)
    with Progress(
        console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    ) as bar:
        task = bar.add_task("Reviewing", total=2)
        judged = assess(record, lambda share: bar.update(task, completed=share))
        proved = review_game(
            record, seconds=seconds, progress=lambda share: bar.update(task, completed=1 + share)
        )
    slips, told = [], []
    for slip, reason in judged.slips:
        before = texts.before_move(record, slip.move)
        better = texts.tell_better(before, slip, reason)
        told += [texts.tell_slip(before, slip), f"  {better}"]
        slips.append(
            {
                "move": slip.move,
                "better": str(slip.better),
                "plan": [*map(str, slip.plan)],
                "cost": slip.cost,
                "reason": better,
            }
        )
    account = texts.account(record, judged)
    return Answer(
        {
            "losing_move": proved.losing_move,
            "better": proved.better and str(proved.better),
            "last_winnable": proved.last_winnable,
            "first_lost": proved.first_lost,
            "hint_avoids": proved.hint_avoids,
            "reason": proved.reason,
            "chances": judged.chances,
            "slips": slips,
            "luck": [luck._asdict() for luck in judged.luck],
            "account": account,
        },
        "\n".join(
            [
                account,
                *told,
                "With every card known:",
                *(f"  {line}" for line in texts.explain_review(record, proved)),
            ]
        ),
    )
