"""Reads a survey's file and adds to it. While a survey runs, its file is locked."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import BinaryIO

import portalocker

from twodeck.rules.errors import InputError, naming
from twodeck.surveys.fingerprints import PREFIX
from twodeck.surveys.lines import Result, Subject
from twodeck.surveys.own_player import OwnPlayer
from twodeck.surveys.ranges import EVERY_DEAL, Deals
from twodeck.surveys.results import Survey

# Far above any real line. It keeps a huge file of some other kind out of memory.
_LONGEST_LINE = 1 << 22


class SurveyFile:
    """`results` holds those of `deals` that the file has. Its other deals are left alone.

    With no `path` the lines are kept in memory, so that a kill leaves nothing behind. A file that
    another strategy wrote is refused, unless the caller says that this is the `same_player`.
    """

    def __init__(
        self, path: Path | None, subject: Subject, deals: Deals, same_player: bool = False
    ) -> None:
        self.path = path
        self.subject = subject
        self.deals = deals
        self.results: dict[int, Result] = {}
        self._missing_newline = b""
        self._stream: BinaryIO = BytesIO()
        if path is None:
            return
        with self._explaining_failure():
            if path.exists() and not path.is_file():
                raise InputError("it is not an ordinary file")
            self._stream = path.open("a+b")
            try:
                # The system lifts this lock when the process ends, however it ends.
                portalocker.lock(self._stream, portalocker.LOCK_EX | portalocker.LOCK_NB)
                self._load(same_player)
            except BaseException:
                self._stream.close()
                raise

    @property
    def left(self) -> int:
        return self.deals.count - len(self.results)

    def missing(self) -> Iterator[int]:
        return (deal for deal in self.deals if deal not in self.results)

    def add(self, line: bytes) -> None:
        result = self.subject.read(line)
        with self._explaining_failure():
            self._stream.write(self._missing_newline + line)
            self._stream.flush()
        self._missing_newline = b""
        self.results[result.deal] = result

    def survey(self) -> Survey:
        with self._explaining_failure():
            return _survey_in(self._stream, self.deals)

    def close(self) -> None:
        with self._explaining_failure():
            self._stream.close()

    def _load(self, same_player: bool) -> None:
        reader = _Reader(self._stream, self.subject, self.deals)
        self.results = {result.deal: result for result, _ in reader}
        # Each line was added by the strategy of the one before, or by one that was vouched for.
        if reader.last and not same_player:
            self._check_strategy(reader.last)
        self._missing_newline = b"\n" if reader.lacks_newline else b""
        if reader.end < self._stream.seek(0, os.SEEK_END):
            self._stream.truncate(self._stream.seek(reader.end))

    def _check_strategy(self, last: Result) -> None:
        player = self.subject.player
        if not isinstance(player, OwnPlayer) or last.code == player.code:
            return
        cause = f"it was played by a {player.name} with other code or other values"
        if not str(last.code).startswith(PREFIX):
            cause = (
                f"it is from an earlier release, which noted too little to know {player.name} by"
            )
        raise InputError(
            f"{cause}. To keep two strategies apart, use a new file. If this is the same player, "
            "say so with --same-player, or same_player=True in Python."
        )

    @contextmanager
    def _explaining_failure(self) -> Iterator[None]:
        with naming(self.path):
            try:
                yield
            except portalocker.AlreadyLocked:
                raise InputError("it is in use by another survey") from None
            except portalocker.LockException as error:
                raise InputError(f"it cannot be locked: {error}") from None


def read_survey(path: str | PathLike[str]) -> Survey:
    with naming(path), Path(path).open("rb") as stream:
        return _survey_in(stream, EVERY_DEAL)


def _survey_in(stream: BinaryIO, deals: Deals) -> Survey:
    reader = _Reader(stream, None, deals)
    found = list(reader)
    if not reader.subject:
        raise InputError("it has no line of a survey")
    results = {result.deal: result for result, _ in found}
    return Survey(reader.subject, results, {result.deal: line for result, line in found})


class _Reader:
    """Gives the result and line of each of `deals`. With no `subject`, the first line sets it.

    It leaves out what a kill or a power cut left at the end of the file. Afterwards, `end` is where
    the whole lines end. `last` and `lacks_newline` are about the last of them, whatever its deal.
    """

    def __init__(self, stream: BinaryIO, subject: Subject | None, deals: Deals) -> None:
        self._stream, self._deals = stream, deals
        self.subject = subject
        self.end = self._end_of_text()
        self.last: Result | None = None
        self.lacks_newline = False

    def __iter__(self) -> Iterator[tuple[Result, bytes]]:
        met = set()
        for number, line in enumerate(self._whole_lines(), 1):
            if not line.strip():
                continue
            try:
                self.subject = self.subject or Subject.of(line)
                self.last = result = self.subject.read(line)
                if result.deal in met:
                    raise InputError(f"deal {result.deal} is there for the second time")
            except InputError as error:
                raise InputError(
                    f"line {number}: {error}. The file has been left as it is."
                ) from None
            if result.deal in self._deals:
                met.add(result.deal)
                yield result, line

    def _whole_lines(self) -> Iterator[bytes]:
        self._stream.seek(0)
        while line := self._stream.readline(min(_LONGEST_LINE, self.end - self._stream.tell())):
            if self._stream.tell() == self.end and self.subject and self.subject.is_torn(line):
                self.end -= len(line)
                return
            self.lacks_newline = not line.endswith(b"\n")
            yield line

    def _end_of_text(self) -> int:
        """A power cut can leave NUL bytes in place of what was last written."""
        end = self._stream.seek(0, os.SEEK_END)
        while end:
            start = self._stream.seek(max(0, end - _LONGEST_LINE))
            if text := self._stream.read(end - start).rstrip(b"\0"):
                return start + len(text)
            end = start
        return 0
