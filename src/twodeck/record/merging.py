"""Makes two copies of one game into one.

Each part of a copy is merged by taking the greater of two values or the union of two sets. So the
order of merges does not matter, and nor does repeating one.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from twodeck.play.standing import Result
from twodeck.rules.games import Game


class Version(NamedTuple):
    """A game's moves as they stood at one time, those that wait for Redo included.

    A branch is unbroken play in one running twodeck, so each of its versions went on from the one
    before. `played_at` is in microseconds. It goes up with each move or undo, whatever the clock.
    """

    played_at: int
    branch: str
    moves: str


class Bookmark(NamedTuple):
    set_at: int
    moves: str


class Beginning(NamedTuple):
    """What is settled by the first move, and so is the same in every copy."""

    identity: str
    game: Game
    rules: str
    deal: str | None
    level: str | None
    day: str | None
    start: str
    strict: int
    given: int
    began_at: str | None


class Progress(NamedTuple):
    """How far one copy has got. `ended_instant` is `ended_at` as a number, to compare zones by."""

    version: Version
    cursor: int
    clock_ms: int
    handed_over: int
    result: Result | None
    ended_at: str | None
    ended_instant: float


@dataclass(frozen=True)
class Copy:
    """A game as one record has it.

    `superseded` has, for each branch, the time of the last version that some copy went on from.
    `other_versions` are those that none went on from, apart from the one that stands.
    """

    beginning: Beginning
    progress: Progress
    bookmark: Bookmark | None
    help: Mapping[str, int]
    other_versions: frozenset[Version]
    superseded: Mapping[str, int]

    @property
    def other_lines(self) -> list[Version]:
        """The other versions that have moves of their own, the latest first."""
        stands, cursor, *_ = self.progress
        # Once a game is over, there is no Redo to reach its undone moves by.
        reached = stands.moves.split()[: cursor if self.progress.result else None]
        shown = [stands._replace(moves=" ".join(reached))]
        for version in sorted(self.other_versions, key=lambda each: (-len(each.moves), each)):
            if not any(_begins_with(each.moves, version.moves) for each in shown):
                shown.append(version)
        return sorted(shown[1:], reverse=True)


def merged(one: Copy, other: Copy) -> Copy:
    stands, yields = sorted((one, other), key=_precedence, reverse=True)
    superseded = _greater_of_each(one.superseded, other.superseded)
    versions = one.other_versions | other.other_versions | {yields.progress.version}
    progress = stands.progress
    # A game that is not yet won could reach the solver's moves through another line.
    if progress.result != "won" and yields.progress.handed_over:
        progress = progress._replace(handed_over=1)
    return replace(
        stands,
        progress=progress,
        bookmark=max(filter(None, (one.bookmark, other.bookmark)), default=None),
        help=_greater_of_each(one.help, other.help),
        other_versions=frozenset(
            version
            for version in versions - {stands.progress.version}
            if version.played_at > superseded.get(version.branch, -1)
        ),
        superseded=superseded,
    )


def _precedence(copy: Copy) -> tuple[object, ...]:
    """The first win that is the player's own, or else the copy that was played last.

    Leaving a game is not playing it, so a stale copy that was abandoned yields to one that went
    on. Of two with the same last move, one that has ended stands.
    """
    progress = copy.progress
    if progress.result == "won":
        rank = (True, not progress.handed_over, -progress.ended_instant)
    else:
        rank = (False, False, progress.version.played_at)
    ending = (progress.result is not None, -progress.ended_instant)
    # The last only breaks ties, and in the same way on every device.
    return rank, ending, progress.clock_ms, repr((progress._replace(handed_over=0), copy.beginning))


def _greater_of_each(one: Mapping[str, int], other: Mapping[str, int]) -> dict[str, int]:
    return {key: max(one.get(key, 0), other.get(key, 0)) for key in sorted({*one, *other})}


def _begins_with(moves: str, opening: str) -> bool:
    return not opening or f"{moves} ".startswith(f"{opening} ")
