"""Pyodide, and the Python that it runs, without what twodeck never imports."""

import json
import re
import shutil
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from site_build.tools import NODE_MODULES, PACKAGE, files_in, run_node

# tests/site/test_bundles.py checks that what is left is enough.
_UNUSED = {
    "stdlib": """
        _pydatetime.* _pyio.* _pyrepl/* argparse.* bdb.* cProfile.* concurrent/interpreters/*
        configparser.* difflib.* doctest.* ftplib.* html/p* http/* imaplib.* mailbox.*
        modulefinder.* multiprocessing/* optparse.* pdb.* pickletools.* plistlib.* poplib.*
        profile.* pstats.* pydoc.* smtplib.* socketserver.* tarfile.* tomllib/* trace.* unittest/*
        urllib/r* wave.* wsgiref/* xml/* xmlrpc/* encodings/[beghjkmst]* encodings/iso*
        encodings/cp[!4]*
    """,
    "play": "*.pyi *.dist-info/*",
    "search": """
        *.pyi *.pxd *.a *.dist-info/* numpy/_core/include/* numpy/_core/*_tests.* numpy/f2py/*
        numpy/fft/* numpy/ma/* numpy/polynomial/* numpy/random/* numpy/testing/*
        numpy/linalg/lapack_lite.*
    """,
}
_ONLY_ON_THE_DESKTOP = (
    "cli",
    "server",
    "surveys",
    "gym",
    "page",
    "__main__.py",
    "child_processes.py",
    "cache.py",
    "vector_code.py",
)
_NETWORKS = Path("twodeck/engine/networks")
# A string that holds a WebAssembly module, in hexadecimal or in base 64.
_EMBEDDED_MODULE = re.compile(rb'"(0061736d01000000[0-9a-f]+|AGFzbQEAAAA[A-Za-z0-9+/=]+)"')


def write_bundles(release: Path, libraries: Path, kernels: Path) -> None:
    source, runtime = NODE_MODULES / "pyodide", release / "pyodide"
    runtime.mkdir(parents=True)
    shutil.copyfile(source / "pyodide.asm.wasm", runtime / "pyodide.asm.wasm")
    for module in ("pyodide", "pyodide.asm"):
        # Some hosts do not know that .mjs is JavaScript.
        (runtime / f"{module}.js").write_bytes(_without_gc_module(source / f"{module}.mjs"))
    lock = json.loads((source / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    (runtime / "pyodide-lock.json").write_text(json.dumps(lock), "utf-8")
    _zip(runtime / "python_stdlib.zip", libraries / "stdlib")
    _zip(release / "play.zip", libraries / "play")
    with TemporaryDirectory() as scratch:
        package, networks = Path(scratch, "package"), Path(scratch, "networks")
        left_out = shutil.ignore_patterns("__pycache__", *_ONLY_ON_THE_DESKTOP)
        shutil.copytree(PACKAGE, package / "twodeck", ignore=left_out)
        shutil.copytree(kernels / "twodeck", package / "twodeck", dirs_exist_ok=True)
        # Only searches need the networks, so the first move does not wait for them.
        (networks / _NETWORKS.parent).mkdir(parents=True)
        (package / _NETWORKS).rename(networks / _NETWORKS)
        _zip(release / "search.zip", libraries / "search", networks)
        run_node("compile.mjs", str(package))
        _zip(release / "twodeck.zip", package)


def _without_gc_module(script: Path) -> bytes:
    """Each of Pyodide's two scripts holds a small module that uses WebAssembly's GC instructions.

    Safari on iOS 18 compiles these and then crashes. An empty one compiles nowhere, so Pyodide
    uses the JavaScript that it has for browsers without GC.
    """
    emptied, count = _EMBEDDED_MODULE.subn(b'""', script.read_bytes())
    if count != 1:
        raise ValueError(f"{script.name} should hold one WebAssembly module, and has {count}")
    return emptied


def _zip(target: Path, *folders: Path) -> None:
    """With no dates in it, so that the same files give the same bytes and are not fetched again."""
    with ZipFile(target, "w") as archive:
        for folder in folders:
            unused = _UNUSED.get(folder.name, "").split()
            for name, file in files_in(folder).items():
                if not any(fnmatch(name, pattern) for pattern in unused):
                    archive.writestr(ZipInfo(name), file.read_bytes(), ZIP_DEFLATED, 9)
