import json
import signal
import tempfile

import pandas as pd
import pytest

import twodeck
from tests.surveys.support import deals_in, running, running_survey, survey, whole_lines
from tests.waiting import until

GREEDY = """
print("loading")
def play(view):
    print("thinking")
    moves = view.legal_moves()
    return next((move for move in moves if move.target in "fw"), None)
"""
FIFTH = twodeck.deal("squadron", 5).cells


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path / "nothing")  # It puts sys.path back afterwards.
    return tmp_path


def greedy(view):
    return next((move for move in view.legal_moves() if move.target in "fw"), None)


def plain(rows):
    return [{**row, "seconds": 0, "player": "", "code": ""} for row in rows]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["mine.py:play", "of_a_module:play"])
def test_a_named_function_plays_as_it_does_from_python(folder, name):
    (folder / "of_a_module.py").write_text(GREEDY)
    (folder / "mine.py").write_text("\ufefffrom of_a_module import play\r\n", "utf-8")
    with running_survey(f"squadron --deals 1-6 --player {name} --json", "out") as process:
        summary, errors = process.communicate()
    assert (json.loads(summary)["player"], json.loads(summary)["lost"]) == (name, 6)
    assert "thinking" in errors
    here = twodeck.survey("squadron", range(1, 7), player=greedy, jobs=1)
    rows = sorted(whole_lines(folder / "out"), key=lambda row: row["deal"])
    assert plain(rows) == plain(here.rows)
    assert [here.record(row["deal"]).position.foundations.home for row in rows] == [
        row["home"] for row in rows
    ]


@pytest.mark.slow
def test_a_script_needs_no_guard_and_can_pass_a_closure(folder):
    (folder / "script.py").write_text(
        "import twodeck\n"
        "print('once')\n"
        "def drawing(most): return lambda view: 'draw' if len(view.waste) < most else None\n"
        "found = twodeck.survey('squadron', '1-4', player=drawing(3), jobs=2)\n"
        "print({row['length'] for row in found.rows}, found.deals)\n"
    )
    with running("script.py") as process:
        assert process.communicate() == ("once\n{3} 4\n", "")


@pytest.mark.slow
def test_a_failure_keeps_the_lines_so_far_and_a_mended_player_resumes(folder):
    file, command = folder / "mine.py", "squadron --deals 1-9 --jobs 1 --player mine.py:play"
    failing = f"    assert len(view.waste) < 2 or repr(view.cells) != {repr(FIFTH)!r}, 'oh'\n"
    file.write_text(GREEDY.replace('    print("thinking")\n', failing))
    result = survey(command, "out")
    assert result.exit_code == 2
    assert "mine.py:play failed in deal 5, move " in result.stderr
    assert "it raised AssertionError: oh (mine.py, line 4)" in result.stderr
    kept = deals_in(folder / "out")
    assert {1, 2, 3} <= set(kept) <= {1, 2, 3, 4}
    file.write_text(GREEDY)
    result = survey(command, "out")
    assert (result.exit_code, deals_in(folder / "out")) == (2, kept)
    assert "say so with --same-player" in result.stderr
    result = survey(command, "out", "--same-player")
    assert (result.exit_code, deals_in(folder / "out")) == (0, [*range(1, 10)])


@pytest.mark.slow
def test_nothing_that_a_player_writes_gets_into_the_summary(folder):
    (folder / "mine.py").write_text(
        "import ctypes, os, sys\n"
        "def play(view=None):\n"
        "    os.write(1, b'descriptor\\n')\n"
        "    os.system('echo child')\n"
        "    print('original', file=sys.__stdout__)\n"
        "    ctypes.CDLL(None).puts(b'buffered in C')\n"
        "play()\n"
    )
    with running_survey("squadron --deals 1-2 --player mine.py:play --json", "out") as process:
        summary, errors = process.communicate()
    assert json.loads(summary)["deals"] == 2
    assert all(word in errors for word in ("descriptor", "child", "original", "buffered in C"))


def test_a_survey_with_no_file_makes_no_folder_for_a_kill_to_leave(folder, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    seen = []
    twodeck.survey("squadron", [1], player=lambda view: seen.extend(folder.iterdir()), jobs=1)
    assert seen == []


@pytest.mark.slow
def test_ctrl_c_stops_a_player_in_an_endless_loop(folder):
    (folder / "mine.py").write_text("def play(view):\n open('begun', 'w')\n while True: pass")
    with running_survey("squadron --deals 1 --player mine.py:play", "out") as process:
        until((folder / "begun").exists)
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=60)
    assert (process.returncode, "Traceback" in errors) == (130, False)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (lambda view: "t1-t2", "t1-t2 is illegal. Columns build down in suit"),
        (lambda view: "up", "'up' is not a move"),
        (lambda view: twodeck.Move("t11", "f"), "'t11-f' is not a move"),
        (lambda view: view.legal_moves(), "it gave a list, and not a move or None"),
        (lambda view: view.stock, "it raised AttributeError: .* no attribute 'stock'"),
        (lambda view: exit(), "it raised SystemExit"),
    ],
)
def test_a_bad_answer_names_the_deal_the_move_and_the_cause(answer, cause):
    def play(view):
        return answer(view) if view.waste else "draw"

    with pytest.raises(twodeck.PlayerError, match=f"failed in deal 1, move 2: {cause}") as caught:
        twodeck.survey("squadron", [1], player=play, jobs=1)
    assert caught.value.record == twodeck.read("game: squadron\ndeal: 1\nmoves: draw")


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("mine.py", GREEDY, "as in mine.py:play"),
        ("yours.py:play", GREEDY, "yours.py: No such file"),
        ("mine.py:best", GREEDY, "it has no function best"),
        ("mine.py:play", "def play(view)", "SyntaxError: expected ':' (mine.py, line 1)"),
        ("mine.py:play", "\nimport nothing", "No module named 'nothing' (mine.py, line 2)"),
        ("nothing:play", "", "No module named 'nothing'"),
    ],
)
def test_a_player_that_cannot_be_loaded_is_refused_at_once(folder, name, source, cause):
    (folder / "mine.py").write_text(source)
    result = survey(f"squadron --deals 1 --player {name}", "out")
    assert (result.exit_code, result.stdout, (folder / "out").exists()) == (2, "", False)
    assert cause in result.stderr


def test_each_kind_of_loss_has_its_word():
    def shuffling(view):
        return "c1-t2" if view.cells[0] else "t2-c1"

    def rows(game, deals, player):
        return twodeck.survey(game, deals, player=player, jobs=1).rows

    [endless] = rows("squadron", [1], shuffling)
    assert (endless["why_lost"], endless["length"], endless["won"]) == ("move_limit", 2000, False)
    assert rows("squadron", [1], lambda view: None)[0]["why_lost"] == "gave_up"
    assert {row["why_lost"] for row in rows("squadron", "1-9", greedy)} >= {"no_moves", "stuck"}
    for player in ("solver", "hint", greedy):
        assert rows("colonel", [1], player)[0]["why_lost"] == "reserve"


def test_a_player_that_asks_for_hints_plays_as_they_do():
    ours, theirs = (
        twodeck.survey("squadron", [100_001], player=player, jobs=1).rows[0]
        for player in (lambda view: twodeck.hint(view).move, "hint")
    )
    assert (ours["moves"], ours["home"], ours["why_lost"]) == (theirs["moves"], 104, None)


def test_the_rows_and_the_file_load_in_pandas(folder):
    found = twodeck.survey("squadron", [2, 10**20 - 1], player=greedy, jobs=1, out="out")
    table = pd.read_json("out", lines=True, dtype={"deal": str})
    assert list(table.deal) == list(pd.DataFrame(found.rows).deal) == ["2", "9" * 20]
    assert [table[key].dtype.kind for key in ("won", "home", "length", "seconds")] == list("biif")
    assert "won by " in found.chart().get_suptitle()


@pytest.mark.parametrize(
    "options", [{"deals": []}, {"deals": range(5)}, {"jobs": 0}, {"seconds": float("nan")}]
)
def test_bad_arguments_are_refused(options):
    with pytest.raises(twodeck.InputError):
        twodeck.survey("colonel", **{"deals": "1", **options})
