"""Ways to run a survey, and to watch one from outside."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from typer.testing import CliRunner

from twodeck.cli.app import app

ROOT = Path(__file__).parents[2]
FIXTURE = Path(__file__).parent / "v0.1-solver.jsonl"
ENDLESS = f"1-{10**20 - 1}"


def survey(words, out, *more):
    return CliRunner().invoke(app, ["survey", *words.split(), "--out", str(out), *map(str, more)])


def line(deal, verdict="unwinnable", **keys):
    """A line of a Colonel survey, with only the keys that a reader needs."""
    ours = {"game": "colonel", "rules": "", "player": "solver", "deal": str(deal)}
    return json.dumps({**ours, "verdict": verdict, "seconds": 0.5, **keys}).encode() + b"\n"


def whole_lines(path):
    return [json.loads(text) for text in path.read_bytes().split(b"\n")[:-1]]


def deals_in(path):
    return sorted(int(line["deal"]) for line in whole_lines(path)) if path.exists() else []


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@contextmanager
def running(*arguments, stderr=subprocess.PIPE, path=ROOT):
    """Python in a process group of its own, as a shell would start it."""
    paths = filter(None, [str(path), os.environ.get("PYTHONPATH")])
    with psutil.Popen(
        [sys.executable, *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=stderr,
        text=True,
        start_new_session=True,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(paths)},
    ) as process:
        try:
            yield process
        finally:
            with suppress(psutil.NoSuchProcess):
                for member in [*process.children(recursive=True), process]:
                    member.kill()


def running_survey(words, out):
    return running("-m", "twodeck", "survey", *words.split(), "--out", out)
