// Python's data folder, which is in memory, as it goes to storage and comes back.

import { uniqueId } from "../../lib/requests.js";
import { CHUNK_BYTES } from "../storage.js";

/** @import {Stored, StoredFile} from "../storage.js" */

export const FOLDER = "/record";
const DATABASE = "twodeck.sqlite3";

/**
 * Make the folder hold what is stored, and nothing else.
 * @param {any} FS Emscripten's file system
 * @param {Stored} stored
 */
export function fillFolder(FS, { chunks, files }) {
  FS.mkdirTree(FOLDER);
  for (const path of pathsIn(FS)) FS.unlink(`${FOLDER}/${path}`);
  const database = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let size = 0;
  for (const chunk of chunks) {
    database.set(chunk, size);
    size += chunk.length;
  }
  if (size) FS.writeFile(`${FOLDER}/${DATABASE}`, database, { canOwn: true });
  for (const [path, { content, modified }] of files) {
    const whole = `${FOLDER}/${path}`;
    FS.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
    FS.writeFile(whole, content, { canOwn: true });
    FS.utime(whole, modified, modified);
  }
}

/**
 * The folder as it is to be stored. Each part that has not changed is the object in `last`.
 * @param {any} FS
 * @param {Stored} last
 * @returns {Stored}
 */
export function readFolder(FS, last) {
  const chunks = readDatabase(FS, last.chunks);
  /** @type {(path: string) => StoredFile} The other files never change once they are written. */
  const file = (path) =>
    last.files.get(path) ?? {
      content: FS.readFile(`${FOLDER}/${path}`),
      modified: Number(FS.stat(`${FOLDER}/${path}`).mtime),
    };
  const others = pathsIn(FS).filter((path) => path !== DATABASE);
  const files = new Map(others.map((path) => [path, file(path)]));
  const isAsStored =
    chunks.every((chunk, index) => chunk === last.chunks[index]) &&
    others.every((path) => last.files.has(path));
  return { stamp: isAsStored ? last.stamp : uniqueId(), chunks, files };
}

/**
 * A piece at a time, since a long record is read at every move.
 * @param {any} FS
 * @param {Uint8Array[]} last
 */
function readDatabase(FS, last) {
  const [file, buffer] = [FS.open(`${FOLDER}/${DATABASE}`, "r"), new Uint8Array(CHUNK_BYTES)];
  /** @type {Uint8Array[]} */
  const chunks = [];
  for (;;) {
    const chunk = buffer.subarray(0, FS.read(file, buffer, 0, CHUNK_BYTES));
    if (!chunk.length) break;
    const stored = last[chunks.length];
    chunks.push(isSame(chunk, stored) ? stored : chunk.slice());
  }
  FS.close(file);
  return chunks;
}

/**
 * @param {any} FS
 * @returns {string[]}
 */
function pathsIn(FS, folder = "") {
  /** @type {string[]} */
  const names = FS.readdir(`${FOLDER}/${folder}`);
  return names
    .filter((name) => name !== "." && name !== "..")
    .map((name) => folder + name)
    .flatMap((path) =>
      FS.isDir(FS.stat(`${FOLDER}/${path}`).mode) ? pathsIn(FS, `${path}/`) : path,
    );
}

/**
 * Four bytes at a time, which is quicker.
 * @param {Uint8Array} one
 * @param {Uint8Array | undefined} other
 */
function isSame(one, other) {
  if (one.length !== other?.length) return false;
  const [ours, theirs] = [one, other].map(
    (bytes) => new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2),
  );
  for (let index = 0; index < ours.length; index++) if (ours[index] !== theirs[index]) return false;
  return true;
}
