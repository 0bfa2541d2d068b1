// node run_python.mjs RELEASE BUNDLE... runs the Python of its input as a worker of the site would.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [release, ...bundles] = process.argv.slice(2);
const script = readFileSync(0, "utf8");
const python = await loadPyodide({ stdLibURL: join(release, "pyodide/python_stdlib.zip") });
for (const bundle of bundles) {
  const bytes = new Uint8Array(readFileSync(join(release, bundle)));
  python.unpackArchive(bytes, "zip", { extractDir: "/packages" });
}
python.runPython("import sys; sys.path.insert(0, '/packages')");
try {
  python.runPython(script);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
