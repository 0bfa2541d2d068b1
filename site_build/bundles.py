"""Pyodide, and the Python that it runs: compiled ahead, and without what twodeck never imports."""

import json
import shutil
import subprocess
import sys
from fnmatch import fnmatch
from hashlib import sha256
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from site_build.tools import NODE_MODULES, PACKAGE, ROOT, WORK, files_in, run_node

# These are taken from the environment, so the site has the versions that the tests ran on.
_PURE = (
    *("pydantic", "annotated-types", "typing-extensions", "typing-inspection"),
    *("pysol_cards", "webencodings"),
)
# The only NumPy that is published for this Pyodide.
_NUMPY = "numpy==2.6.0rc1"
_PLATFORM = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")

_UNUSED = {
    "stdlib": """
        _pydatetime.* _pyio.* _pyrepl/* bdb.* cProfile.* configparser.* difflib.* doctest.* ftplib.*
        html/* http/* imaplib.* mailbox.* modulefinder.* multiprocessing/* optparse.* pdb.*
        pickletools.* plistlib.* poplib.* profile.* pstats.* pydoc.* smtplib.* socketserver.*
        statistics.* tarfile.* tomllib/* trace.* unittest/* wave.* wsgiref/* xml/* xmlrpc/*
        encodings/mac_[adefgt]* encodings/cp[0-7]??.* encodings/cp8[56][0-57-9].*
    """,
    "play": "*.pyi pydantic/v1/* pydantic/mypy.* pydantic/experimental/*",
    "search": """
        *.pyi *.pxd *.a */tests/* numpy/_core/include/* numpy/_core/*_tests.* numpy/f2py/*
        numpy/fft/* numpy/ma/* numpy/polynomial/* numpy/random/* numpy/testing/*
        numpy/linalg/lapack_lite.*
    """,
}
_ONLY_ON_THE_DESKTOP = ("cli", "server", "survey", "page", "__main__.py", "child_processes.py")


def libraries() -> Path:
    """A folder with `stdlib`, `play` and `search`, which is made once for each set of pins."""
    inputs = [ROOT / "package.json", ROOT / "requirements-dev.txt", Path(__file__)]
    inputs.append(Path(__file__).with_name("compile.mjs"))
    folder = WORK / f"libraries-{sha256(b''.join(map(Path.read_bytes, inputs))).hexdigest()[:12]}"
    if not folder.exists():
        for old in WORK.glob("libraries-*"):
            shutil.rmtree(old)
        _gather_libraries(draft := WORK / "libraries-draft")
        draft.rename(folder)
    return folder


def write_bundles(release: Path, libraries: Path, kernels: Path) -> None:
    source, runtime = NODE_MODULES / "pyodide", release / "pyodide"
    runtime.mkdir(parents=True)
    shutil.copyfile(source / "pyodide.asm.wasm", runtime / "pyodide.asm.wasm")
    for module in ("pyodide", "pyodide.asm"):
        # Some hosts do not know that .mjs is JavaScript.
        shutil.copyfile(source / f"{module}.mjs", runtime / f"{module}.js")
    lock = json.loads((source / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    (runtime / "pyodide-lock.json").write_text(json.dumps(lock), "utf-8")
    _zip(runtime / "python_stdlib.zip", libraries / "stdlib")
    _zip(release / "play.zip", libraries / "play")
    _zip(release / "search.zip", libraries / "search")
    with TemporaryDirectory() as scratch:
        left_out = shutil.ignore_patterns("__pycache__", *_ONLY_ON_THE_DESKTOP)
        shutil.copytree(PACKAGE, Path(scratch, "twodeck"), ignore=left_out)
        shutil.copytree(kernels / "twodeck", Path(scratch, "twodeck"), dirs_exist_ok=True)
        run_node("compile.mjs", scratch)
        _zip(release / "twodeck.zip", Path(scratch))


def _gather_libraries(folder: Path) -> None:
    shutil.unpack_archive(NODE_MODULES / "pyodide/python_stdlib.zip", folder / "stdlib")
    _unpack_wheel(f"pydantic-core=={metadata.version('pydantic-core')}", folder / "play")
    _unpack_wheel(_NUMPY, folder / "search")
    for name in _PURE:
        for file in metadata.files(name) or ():
            if file.parts[0] != ".." and file.suffix != ".pyc":
                (folder / "play" / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file.locate(), folder / "play" / file)
    for part, patterns in _UNUSED.items():
        for name, path in files_in(folder / part).items():
            if any(fnmatch(name, pattern) for pattern in patterns.split()):
                path.unlink()
    run_node("compile.mjs", folder)


def _unpack_wheel(requirement: str, folder: Path) -> None:
    with TemporaryDirectory() as scratch:
        pip = (sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check")
        subprocess.run([*pip, "--no-deps", *_PLATFORM, "--dest", scratch, requirement], check=True)
        shutil.unpack_archive(next(Path(scratch).glob("*.whl")), folder, "zip")


def _zip(target: Path, folder: Path) -> None:
    """With no dates in it, so that the same files give the same bytes and are not fetched again."""
    with ZipFile(target, "w") as archive:
        for name, file in files_in(folder).items():
            if ".dist-info/" not in name:
                archive.writestr(ZipInfo(name), file.read_bytes(), ZIP_DEFLATED, 9)
