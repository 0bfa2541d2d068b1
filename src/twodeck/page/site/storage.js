// The record in IndexedDB. Once released, this layout is read by every later release.
//
// - `chunks` has the SQLite file in numbered pieces, so that a move writes only a few.
// - `files` has the rest of the data folder, such as the backups, by path.
// - `facts` has a `stamp` that changes with every write, and the reply to the page's first request.

export const CHUNK_BYTES = 16_384;
const STORES = ["chunks", "files", "facts"];

/** @typedef {{content: Uint8Array, modified: number}} StoredFile */
/** @typedef {{stamp?: string, chunks: Uint8Array[], files: Map<string, StoredFile>}} Stored */
/** @typedef {{release: string, text: string}} FirstReply */

export class StorageError extends Error {
  name = "StorageError";

  /** @param {unknown} cause */
  constructor(cause) {
    const isFull = cause instanceof DOMException && cause.name === "QuotaExceededError";
    super(
      isFull
        ? "That was not saved, because this device's storage is full. Nothing earlier is lost. " +
            "Free some space, and try again."
        : "This browser is not letting twodeck store anything, so no move can be saved. " +
            "Allow cookies and site data for this address, and load the page again.",
      { cause },
    );
  }
}

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/** @returns {Promise<Stored>} */
export const load = () =>
  transaction("readonly", async (store) => {
    const [stamp, chunks, paths, files] = await Promise.all([
      result(store("facts").get("stamp")),
      result(store("chunks").getAll()),
      result(store("files").getAllKeys()),
      result(store("files").getAll()),
    ]);
    return { stamp, chunks, files: new Map(paths.map((path, at) => [String(path), files[at]])) };
  });

/** @returns {Promise<string | undefined>} */
export const loadStamp = () => loadFact("stamp");

/** @returns {Promise<FirstReply | undefined>} */
export const loadFirstReply = () => loadFact("first reply");

/**
 * Write whatever in `next` is not the very same object as in `last`: all of it, or none.
 * It gives false if another tab has written since `last`.
 * @param {Stored} last
 * @param {Stored} next
 * @param {FirstReply} [firstReply]
 */
export const save = (last, next, firstReply) =>
  transaction("readwrite", async (store) => {
    const [chunks, files, facts] = STORES.map(store);
    if ((await result(facts.get("stamp"))) !== last.stamp) return false;
    for (const [index, chunk] of next.chunks.entries()) {
      if (chunk !== last.chunks[index]) chunks.put(chunk, index);
    }
    chunks.delete(IDBKeyRange.lowerBound(next.chunks.length));
    for (const [path, file] of next.files) if (file !== last.files.get(path)) files.put(file, path);
    for (const path of last.files.keys()) if (!next.files.has(path)) files.delete(path);
    facts.put(next.stamp, "stamp");
    facts.put(firstReply, "first reply");
    return true;
  });

/** @param {string} name */
const loadFact = (name) => transaction("readonly", (store) => result(store("facts").get(name)));

/**
 * It ends only once the browser has the transaction on disk.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: (name: string) => IDBObjectStore) => Promise<T>} work
 */
async function transaction(mode, work) {
  /** @type {IDBTransaction | undefined} */
  let begun;
  try {
    connection ??= connect();
    const ours = (await connection).transaction(STORES, mode, { durability: "strict" });
    begun = ours;
    const ended = new Promise((resolve, reject) => {
      ours.oncomplete = resolve;
      ours.onabort = () => reject(ours.error);
    });
    return (await Promise.all([work((name) => ours.objectStore(name)), ended]))[0];
  } catch (error) {
    // A put that throws leaves the transaction open, and half of it would be committed.
    try {
      begun?.abort();
    } catch {
      // It has ended already.
    }
    // Safari drops connections while a page is in the background.
    connection = null;
    throw new StorageError(error);
  }
}

async function connect() {
  const request = indexedDB.open("twodeck", 1);
  request.onupgradeneeded = () => STORES.map((name) => request.result.createObjectStore(name));
  const database = await result(request);
  database.onclose = () => {
    connection = null;
  };
  return database;
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
