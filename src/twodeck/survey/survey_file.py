"""The file of a survey: locked, checked, and then only added to."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import portalocker

from twodeck.rules.errors import InputError, naming
from twodeck.survey.lines import Result, Subject
from twodeck.survey.ranges import Deals

# Far above any real line. It keeps a huge file of some other kind out of memory.
_LONGEST_LINE = 1 << 22


class SurveyFile:
    """`results` holds those of `deals` that the file has. Its other deals are left alone."""

    def __init__(self, path: Path, subject: Subject, deals: Deals) -> None:
        self.path = path
        self.subject = subject
        self.deals = deals
        self.results: dict[int, Result] = {}
        self._missing_newline = b""
        with self._explaining_failure():
            if path.exists() and not path.is_file():
                raise InputError("it is not an ordinary file")
            self._stream = path.open("a+b")
            try:
                # The system lifts this lock when the process ends, however it ends.
                portalocker.lock(self._stream, portalocker.LOCK_EX | portalocker.LOCK_NB)
                self._load()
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

    def close(self) -> None:
        with self._explaining_failure():
            self._stream.close()

    def _load(self) -> None:
        end = self._end_of_text()
        for number, line in enumerate(self._lines_before(end), 1):
            if self._stream.tell() == end and self.subject.is_torn(line):
                end -= len(line)
                break
            self._missing_newline = b"" if line.endswith(b"\n") else b"\n"
            try:
                if line.strip():
                    self._take(self.subject.read(line))
            except InputError as error:
                raise InputError(
                    f"line {number}: {error}. The file has been left as it is."
                ) from None
        if end < self._stream.seek(0, os.SEEK_END):
            self._stream.truncate(self._stream.seek(end))

    def _lines_before(self, end: int) -> Iterator[bytes]:
        self._stream.seek(0)
        while line := self._stream.readline(min(_LONGEST_LINE, end - self._stream.tell())):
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

    def _take(self, result: Result) -> None:
        if result.deal in self.results:
            raise InputError(f"deal {result.deal} is there for the second time")
        if result.deal in self.deals:
            self.results[result.deal] = result

    @contextmanager
    def _explaining_failure(self) -> Iterator[None]:
        with naming(self.path):
            try:
                yield
            except portalocker.AlreadyLocked:
                raise InputError("it is in use by another survey") from None
            except portalocker.LockException as error:
                raise InputError(f"it cannot be locked: {error}") from None
