"""What is left of Python and its libraries after trimming is enough."""

import pytest

from tests.site.conftest import PLAY

pytestmark = pytest.mark.site

IMPORT_ALL = """
import json, pkgutil, twodeck
names = [module.name for module in pkgutil.walk_packages(twodeck.__path__, "twodeck.")]
print(json.dumps([__import__(name) and name for name in names]))
"""
READ_FILES = """
import json, twodeck
text = "game: colonel\\ndeal: 2"
files = [text.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16")]
print(json.dumps([twodeck.read(file).deal for file in files]))
"""


def test_every_module_can_be_imported(run_in_pyodide):
    assert {"twodeck.site.search_worker", "twodeck.app.door"} < {*run_in_pyodide(IMPORT_ALL)}


def test_files_are_read_in_each_encoding(run_in_pyodide):
    assert run_in_pyodide(READ_FILES, PLAY) == [2, 2, 2]
