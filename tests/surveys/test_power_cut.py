"""After a power cut, a file can end in NUL bytes."""

import pytest

from tests.surveys.support import line
from tests.surveys.test_survey_file import SUBJECT, opened
from twodeck import InputError


@pytest.mark.parametrize("nuls", [1, 4096, 9 << 20])
@pytest.mark.parametrize(
    ("written", "kept"),
    [
        (b"", b""),
        (line(2), line(2)),
        (line(2).rstrip(), line(2)),
        (line(2) + line(1)[:40], line(2)),
    ],
    ids=["nothing", "a line", "a line without its newline", "a torn line"],
)
def test_the_survey_resumes(tmp_path, written, kept, nuls):
    path, whole = tmp_path / "out", SUBJECT.play(1, lambda: False)
    path.write_bytes(written + bytes(nuls))
    with opened(path) as file:
        file.add(whole)
    assert path.read_bytes() == kept + whole


@pytest.mark.parametrize(
    "content", [line(1) + bytes(9) + line(2), b"a note" + bytes(9)], ids=["within", "no survey"]
)
def test_other_nul_bytes_are_refused_untouched(tmp_path, content):
    path = tmp_path / "out"
    path.write_bytes(content)
    with pytest.raises(InputError, match="not a line of a survey"):
        opened(path)
    assert path.read_bytes() == content
