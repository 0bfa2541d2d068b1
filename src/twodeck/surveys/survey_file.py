"""The file of a survey: locked, checked, and then only added to."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import portalocker

from twodeck.rules.errors import InputError, naming
from twodeck.surveys.lines import Result, Subject
from twodeck.surveys.ranges import Deals
from twodeck.surveys.reading import Reader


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
        reader = Reader(self._stream, self.subject, self.deals)
        self.results = {result.deal: result for result, _ in reader}
        self._missing_newline = b"\n" if reader.lacks_newline else b""
        if reader.end < self._stream.seek(0, os.SEEK_END):
            self._stream.truncate(self._stream.seek(reader.end))

    @contextmanager
    def _explaining_failure(self) -> Iterator[None]:
        with naming(self.path):
            try:
                yield
            except portalocker.AlreadyLocked:
                raise InputError("it is in use by another survey") from None
            except portalocker.LockException as error:
                raise InputError(f"it cannot be locked: {error}") from None
