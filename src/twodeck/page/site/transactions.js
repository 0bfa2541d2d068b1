// IndexedDB transactions that always end. While a page is in the background, iOS may drop its
// connection, or leave a request unanswered for ever. A new connection mends both.

const STORES = /** @type {const} */ (["chunks", "files", "facts"]);
// How long each try may go without any answer.
const SILENT_SECONDS = [3, 10];

const FULL =
  "That was not saved, because this device's storage is full. Nothing earlier is lost. " +
  "Free some space, and try again.";
const REFUSED =
  "This browser is not letting twodeck store anything, so no move can be saved. " +
  "Allow cookies and site data for this address, and load the page again.";
const SILENT =
  "This browser's storage is not answering, so nothing can be saved just now. Nothing earlier " +
  "is lost. Try again, or close twodeck and open it again.";

/** @typedef {Record<(typeof STORES)[number], IDBObjectStore>} Stores */

/** Its message is for the player. */
export class StorageError extends Error {
  name = "StorageError";
}

/** @type {Promise<IDBDatabase> | null} */
let connection = null;
let hasConnected = false;

/**
 * It ends only once the browser has the transaction on disk, or else throws a StorageError.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Promise<T>} work it must be safe to do twice
 * @returns {Promise<T>}
 */
export async function transaction(mode, work) {
  let cause;
  for (const seconds of SILENT_SECONDS) {
    try {
      return await tryOnce(mode, work, seconds);
    } catch (error) {
      cause = error;
      disconnect();
    }
  }
  throw new StorageError(explain(cause), { cause });
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
export const result = (request) =>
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

/** @param {unknown} error */
function explain(error) {
  const name = error instanceof DOMException ? error.name : "";
  if (name === "QuotaExceededError") return FULL;
  return hasConnected || name === "TimeoutError" ? SILENT : REFUSED;
}
