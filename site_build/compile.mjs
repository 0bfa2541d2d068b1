// Turns each .py file under a folder into a .pyc. Only Pyodide's own Python writes the kind it reads.

import { loadPyodide } from "pyodide";

const python = await loadPyodide();
python.mountNodeFS("/source", process.argv[2]);
python.runPython(`
import py_compile
from pathlib import Path

for source in Path("/source").rglob("*.py"):
    name = source.relative_to("/source")
    py_compile.compile(
        source,
        source.with_suffix(".pyc"),
        name.as_posix(),
        doraise=True,
        # The standard library can do without its docstrings.
        optimize=2 if name.parts[0] == "stdlib" else 0,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    source.unlink()
`);
