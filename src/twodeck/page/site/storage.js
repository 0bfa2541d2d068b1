// The record in IndexedDB. Once released, this layout is read by every later release.
//
// - `chunks` has the SQLite file in numbered pieces, so that a move writes only a few.
// - `files` has the rest of the data folder, such as the backups, by path.
// - `facts` has a `stamp` that changes with every write, and the reply to the page's first request.
//   Its `id` lasts until the storage is cleared. The first release wrote none.

import { result, transaction } from "./transactions.js";

export const CHUNK_BYTES = 16_384;

/** @typedef {{content: Uint8Array, modified: number}} StoredFile */
/** @typedef {{release: string, text: string}} FirstReply */

/**
 * The database, and only the paths of the other files, each of which can be as large.
 * @typedef {{id?: string, stamp?: string, chunks: Uint8Array[], paths: string[]}} Stored
 */

/** @returns {Promise<Stored>} */
export const load = () =>
  transaction("readonly", async ({ chunks, files, facts }) => {
    const [id, stamp, pieces, paths] = await Promise.all([
      result(facts.get("id")),
      result(facts.get("stamp")),
      result(chunks.getAll()),
      result(files.getAllKeys()),
    ]);
    return { id, stamp, chunks: pieces, paths: paths.map(String) };
  });

/** @type {(path: string) => Promise<StoredFile | undefined>} */
export const loadFile = (path) => transaction("readonly", ({ files }) => result(files.get(path)));

/** @returns {Promise<string | undefined>} */
export const loadStamp = () => loadFact("stamp");

/** @returns {Promise<FirstReply | undefined>} */
export const loadFirstReply = () => loadFact("first reply");

/**
 * Write the new files, and each chunk that is not the very same object as in `last`: all, or none.
 * It gives false if the storage no longer holds `last`.
 * @param {Stored} last
 * @param {Stored} next
 * @param {Map<string, StoredFile>} [newFiles]
 * @param {FirstReply} [firstReply]
 */
export const save = (last, next, newFiles = new Map(), firstReply = undefined) =>
  transaction("readwrite", async ({ chunks, files, facts }) => {
    const stamp = await result(facts.get("stamp"));
    // This may be a second try, after a first that was written but never said so.
    if (stamp !== last.stamp) return stamp === next.stamp;
    for (const [index, chunk] of next.chunks.entries()) {
      if (chunk !== last.chunks[index]) chunks.put(chunk, index);
    }
    chunks.delete(IDBKeyRange.lowerBound(next.chunks.length));
    for (const [path, file] of newFiles) files.put(file, path);
    for (const path of last.paths) if (!next.paths.includes(path)) files.delete(path);
    if (next.id !== last.id) facts.put(next.id, "id");
    facts.put(next.stamp, "stamp");
    facts.put(firstReply, "first reply");
    return true;
  });

/** @param {string} name */
const loadFact = (name) => transaction("readonly", ({ facts }) => result(facts.get(name)));
