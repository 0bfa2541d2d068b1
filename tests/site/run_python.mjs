// node run_python.mjs RELEASE SCRIPT runs a Python script on what the site's search worker has.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [release, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(release, "pyodide", "pyodide.js")).href);
const pyodide = await loadPyodide();
const extractDir = pyodide.runPython("import sysconfig; sysconfig.get_path('purelib')");
for (const bundle of ["play.zip", "search.zip"]) {
  const bytes = new Uint8Array(await readFile(join(release, bundle)));
  pyodide.unpackArchive(bytes, "zip", { extractDir });
}
pyodide.runPython(await readFile(script, "utf8"));
