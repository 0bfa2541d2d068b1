"""A line of play for the page to step through: a replay, the solver's win, or a lesson."""

from twodeck.app.messages import Reply
from twodeck.app.setups import Setup, setup
from twodeck.app.view import Arrow, Scene, arrow, scene
from twodeck.rules.links import write_link
from twodeck.rules.record import Record
from twodeck.rules.steps import steps_of
from twodeck.words.findings import Finding
from twodeck.words.moves import narration


class Frame(Reply):
    """One position, with how it came about and the move that follows it."""

    scene: Scene
    said: Finding | None
    move: str | None
    arrow: Arrow | None


class Replay(Reply):
    frames: list[Frame]
    setup: Setup
    link: str
    deal: str | None
    ends_won: bool


def replay_of(record: Record) -> Replay:
    position, frames = record.start, []
    said: Finding | None = None
    for step in steps_of(record.start, record.moves):
        frames.append(Frame(scene(position), said, str(step.move), arrow(position, step.move)))
        position, said = step.after, narration(step)
    return Replay(
        frames=[*frames, Frame(scene(position), said, None, None)],
        setup=setup(record.start),
        link=write_link(position.rules, record.deal),
        deal=str(record.deal) if record.deal else None,
        ends_won=position.status == "won",
    )
