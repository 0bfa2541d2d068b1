"""A line of play for the page to step through: a replay, the solver's win, or a lesson."""

from twodeck.app.messages import Json
from twodeck.app.setups import setup
from twodeck.app.view import arrow, scene
from twodeck.play.narration import narrate
from twodeck.rules.links import write_link
from twodeck.rules.record import Record


def playback(record: Record) -> Json:
    """The frames go by the name `film`, as they were released."""
    start = record.start
    link = write_link(start.rules, record.deal)
    return {
        "film": _frames(record),
        "setup": setup(start),
        "link": link,
        "endsWon": record.position.status == "won",
    }


def _frames(record: Record) -> list[Json]:
    """One for each position, with how it came about and the move that follows it."""
    position, said = record.start, ""
    frames: list[Json] = []
    for move in record.moves:
        onward = {"move": str(move), "arrow": arrow(position, move)}
        frames.append({"scene": scene(position), "said": said, **onward})
        after = position.play(move)
        position, said = after, narrate(position, move, after)
    return [*frames, {"scene": scene(position), "said": said, "move": None, "arrow": None}]
