"""Reads the lines of a survey file, but not what a kill or a power cut left at its end."""

import os
from collections.abc import Iterator
from typing import BinaryIO

from twodeck.rules.errors import InputError
from twodeck.surveys.lines import Result, Subject
from twodeck.surveys.ranges import Deals

# Far above any real line. It keeps a huge file of some other kind out of memory.
_LONGEST_LINE = 1 << 22


class Reader:
    """Gives the result and line of each of `deals`. With no `subject`, the first line sets it.

    Afterwards, `end` is where the whole lines end. `last` and `lacks_newline` are about the last of
    them, whatever its deal.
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
