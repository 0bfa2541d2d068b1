// Python's data folder, which is in memory, as it goes to storage and comes back.
//
// Once a file other than the database is stored, it is left empty here. It never changes, and the
// app needs only its name until it restores from it.

import { CHUNK_BYTES } from "../storage.js";

/** @import {Stored, StoredFile} from "../storage.js" */

export const FOLDER = "/record";
const DATABASE = "twodeck.sqlite3";

export class Folder {
  #FS;

  /** @param {any} FS Emscripten's file system */
  constructor(FS) {
    this.#FS = FS;
    FS.mkdirTree(FOLDER);
  }

  /**
   * Make the folder hold what is stored, and nothing else.
   * @param {Stored} stored
   */
  fill({ chunks, paths }) {
    for (const path of this.#paths()) this.#FS.unlink(`${FOLDER}/${path}`);
    if (chunks.length) this.write(DATABASE, joined(chunks));
    this.forgetContents(paths);
  }

  /**
   * @param {string} path
   * @param {Uint8Array} [content]
   */
  write(path, content = new Uint8Array()) {
    const whole = `${FOLDER}/${path}`;
    this.#FS.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
    this.#FS.writeFile(whole, content, { canOwn: true });
  }

  /** @param {string[]} paths */
  forgetContents(paths) {
    for (const path of paths) this.write(path);
  }

  /**
   * The folder as it is to be stored. Each chunk that has not changed is the object in `last`.
   * @param {Stored} last
   */
  read(last) {
    const chunks = this.#readDatabase(last.chunks);
    const paths = this.#paths().filter((path) => path !== DATABASE);
    /** @type {Map<string, StoredFile>} */
    const newFiles = new Map();
    for (const path of paths.filter((each) => !last.paths.includes(each))) {
      newFiles.set(path, { content: this.#FS.readFile(`${FOLDER}/${path}`), modified: Date.now() });
    }
    const isAsStored = !newFiles.size && chunks.every((chunk, at) => chunk === last.chunks[at]);
    return { chunks, paths, newFiles, isAsStored };
  }

  /**
   * A piece at a time, since a long record is read at every move.
   * @param {Uint8Array[]} last
   */
  #readDatabase(last) {
    const FS = this.#FS;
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

  /** @returns {string[]} */
  #paths(folder = "") {
    const FS = this.#FS;
    /** @type {string[]} */
    const names = FS.readdir(`${FOLDER}/${folder}`);
    return names
      .filter((name) => name !== "." && name !== "..")
      .map((name) => folder + name)
      .flatMap((path) =>
        FS.isDir(FS.stat(`${FOLDER}/${path}`).mode) ? this.#paths(`${path}/`) : path,
      );
  }
}

/** @param {Uint8Array[]} chunks */
export function joined(chunks) {
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let size = 0;
  for (const chunk of chunks) {
    whole.set(chunk, size);
    size += chunk.length;
  }
  return whole;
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
