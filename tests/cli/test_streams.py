"""A full or closed standard stream gives no traceback."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

needs_full_device = pytest.mark.skipif(not Path("/dev/full").exists(), reason="only Linux has it")


@pytest.fixture
def shell(tmp_path):
    (tmp_path / "game").write_text("game: colonel\ndeal: 1\n")

    def run(words):
        command = ["sh", "-c", f'exec "$0" -m twodeck {words}', sys.executable]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    return run


@needs_full_device
@pytest.mark.parametrize(
    "words", ["deal colonel 1", "show game", "--help", "--no-browser --port 0 --data-dir data"]
)
def test_a_full_disk_is_named(shell, words):
    result = shell(f"{words} >/dev/full")
    assert result.stderr == "twodeck: cannot write the output: No space left on device\n"
    assert result.returncode == 1


@pytest.mark.parametrize("errors", ["2>&-", pytest.param("2>/dev/full", marks=needs_full_device)])
def test_answers_get_through_when_complaints_cannot(shell, errors):
    result = shell(f"show --json missing game {errors}")
    assert result.returncode == 2
    assert json.loads(result.stdout.splitlines()[1])["status"] == "playing"


def test_a_closed_stream_is_the_null_device(shell):
    result = shell("show game - <&- >&-")
    assert result.returncode == 2
    assert result.stderr.startswith("twodeck: standard input: there is no game here")
