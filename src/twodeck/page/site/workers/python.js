// Starts Pyodide in a worker, with our packages.

import { RELEASE_URL } from "../release.js";

/** @import {PyodideAPI} from "pyodide" */

/** @param {string} path */
const address = (path) => new URL(path, RELEASE_URL).href;

/**
 * @param {string[]} bundles
 * @returns {Promise<PyodideAPI>}
 */
export async function startPython(bundles) {
  const [python, ...zips] = await Promise.all([startPyodide(), ...bundles.map(fetchBytes)]);
  for (const zip of zips) python.unpackArchive(zip, "zip", { extractDir: "/packages" });
  python.runPython("import sys; sys.path.insert(0, '/packages')");
  return python;
}

/**
 * Have each piece of every download from now on counted, those of Pyodide too.
 * @param {(bytes: number) => void} count
 */
export function countDownloads(count) {
  const plainFetch = fetch;
  self.fetch = async (...request) => {
    const response = await plainFetch(...request);
    const counter = new WritableStream({ write: (piece) => count(piece.length) });
    // Whoever asked for the file is told if it breaks off.
    response
      .clone()
      .body?.pipeTo(counter)
      .catch(() => {});
    return response;
  };
}

/**
 * What Python gave, as plain JavaScript.
 * @param {import("pyodide/ffi").PyProxy} proxy
 */
export function fromPython(proxy) {
  const value = proxy.toJs();
  proxy.destroy();
  return value;
}

async function startPyodide() {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(address("pyodide/pyodide.js")),
    import(address("pyodide/pyodide.asm.js")),
  ]);
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((resolve, reject) => {
    // Pyodide only logs a failure here, and then waits for ever.
    WebAssembly.instantiateStreaming = (...source) => {
      const instance = instantiate(...source);
      instance.catch(reject);
      return instance;
    };
    loadPyodide({ indexURL: address("pyodide/"), createPyodideModule }).then(resolve, reject);
  });
}

/** @param {string} path */
async function fetchBytes(path) {
  const response = await fetch(address(path));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.arrayBuffer();
}
