"""Keeps compiled code on disk, in a folder for each version of the kernels.

Numba by itself overlooks a change in a callee's file. It also unpickles an old index before it
checks that for freshness, which fails once a class has been renamed.
"""

import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import FunctionCache, IndexDataCacheFile

# More than one, so that a few versions of Python or Numba can share an installation.
FOLDERS_KEPT = 4
_PREFIX = "compiled-"


def _fingerprint() -> str:
    engine = Path(__file__).parent
    kernels = sorted(engine.parent.glob("*/kernels/*.py"))
    sources = [engine / "compiling.py", engine / "vector_code.py", *kernels]
    versions = f"{sys.version} {numba.__version__}".encode()
    return sha256(b"".join([versions, *map(Path.read_bytes, sources)])).hexdigest()[:16]


FINGERPRINT = _fingerprint()


class Cache(FunctionCache):
    """One function's compiled code. Whatever goes wrong here, the function is compiled again.

    Numba picks the place: NUMBA_CACHE_DIR, else `__pycache__`, else the user's cache folder. It
    raises RuntimeError if it can write none. Files are replaced whole, so processes can share them.
    """

    def __init__(self, function: Callable[..., object]) -> None:
        super().__init__(function)
        self._folder = Path(self.cache_path, _PREFIX + FINGERPRINT)
        name, stamp = self._impl.filename_base, self._impl.locator.get_source_stamp()
        self._cache_file = IndexDataCacheFile(self._folder, name, stamp)

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        # Unpickling a damaged file can raise anything.
        with suppress(Exception):
            return super().load_overload(sig, target_context)
        # Saving reads the index first, so a damaged one has to go.
        with suppress(OSError):
            self.flush()
        return None

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(Exception):
            self._folder.mkdir(parents=True, exist_ok=True)
            super().save_overload(sig, data)
            self._remove_old_folders()

    def _remove_old_folders(self) -> None:
        others = set(self._folder.parent.glob(f"{_PREFIX}*")) - {self._folder}
        newest_first = sorted(others, key=lambda folder: folder.stat().st_mtime, reverse=True)
        for folder in newest_first[FOLDERS_KEPT - 1 :]:
            shutil.rmtree(folder, ignore_errors=True)
