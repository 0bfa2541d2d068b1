// The record in IndexedDB. Once released, this layout is read by every later release.
//
// - `chunks` has the SQLite file in numbered pieces, so that a move writes only a few.
// - `files` has the rest of the data folder, such as the backups, by path.
// - `facts` has a `stamp` that changes with every write, and the reply to the page's first request.
//   Its `id` lasts until the storage is cleared. The first release wrote none.

/** @import {Failure} from "./messages.js" */

export const CHUNK_BYTES = 16_384;
const STORES = /** @type {const} */ (["chunks", "files", "facts"]);
// How long each try may go without any answer.
const SILENT_SECONDS = [3, 10];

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

/** @typedef {Record<(typeof STORES)[number], IDBObjectStore>} Stores */

export class StorageError extends Error {
  /** @param {unknown} cause */
  constructor(cause) {
    super("The browser's storage failed", { cause });
    const name = cause instanceof DOMException ? cause.name : "";
    const isSilent = hasConnected || name === "TimeoutError";
    /** @type {Failure} */
    this.failure = name === "QuotaExceededError" ? "full" : isSilent ? "silent" : "refused";
  }
}

/** @type {Promise<IDBDatabase> | null} */
let connection = null;
let hasConnected = false;

/**
 * It ends only once the browser has the transaction on disk, or else throws a StorageError.
 * While a page is in the background, iOS may drop its connection, or leave a request unanswered
 * for ever. A new connection mends both.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Promise<T>} work it must be safe to do twice
 * @returns {Promise<T>}
 */
async function transaction(mode, work) {
  let cause;
  for (const seconds of SILENT_SECONDS) {
    try {
      return await tryOnce(mode, work, seconds);
    } catch (error) {
      cause = error;
      disconnect();
    }
  }
  throw new StorageError(cause);
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Promise<T>} work
 * @param {number} seconds
 */
async function tryOnce(mode, work, seconds) {
  const silence = watchForSilence(seconds);
  /** @type {IDBTransaction | undefined} */
  let begun;
  try {
    connection ??= connect();
    const database = await Promise.race([connection, silence.tooLong]);
    const ours = database.transaction(STORES, mode, { durability: "strict" });
    begun = ours;
    ours.addEventListener("success", silence.reset, { capture: true });
    const ended = new Promise((resolve, reject) => {
      ours.oncomplete = resolve;
      ours.onabort = () => reject(ours.error);
    });
    const [chunks, files, facts] = STORES.map((name) => ours.objectStore(name));
    const done = Promise.all([work({ chunks, files, facts }), ended]);
    return (await Promise.race([done, silence.tooLong]))[0];
  } catch (error) {
    // One that is left open would block the next, or be committed by half.
    try {
      begun?.abort();
    } catch {
      // It has ended already.
    }
    throw error;
  } finally {
    silence.stop();
  }
}

/**
 * It counts ticks and not time, so that being suspended or busy does not pass for silence.
 * @param {number} seconds
 */
function watchForSilence(seconds) {
  let [ticks, timer] = [0, 0];
  /** @type {Promise<never>} */
  const tooLong = new Promise((_, reject) => {
    const tick = () => ++ticks >= seconds && reject(new DOMException("", "TimeoutError"));
    timer = setInterval(tick, 1000);
  });
  const reset = () => {
    ticks = 0;
  };
  return { tooLong, reset, stop: () => clearInterval(timer) };
}

async function connect() {
  const request = indexedDB.open("twodeck", 1);
  request.onupgradeneeded = () => STORES.map((name) => request.result.createObjectStore(name));
  const database = await result(request);
  // An open connection would block whoever deletes or upgrades the database.
  database.onversionchange = () => database.close();
  hasConnected = true;
  return database;
}

function disconnect() {
  connection?.then((database) => database.close()).catch(() => {});
  connection = null;
}
