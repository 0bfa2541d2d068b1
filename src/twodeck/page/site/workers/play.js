// The play worker. It runs the app, and passes a reply on only once what it changed is stored.
//
// Each tab has one. A write counts only if no other tab has written since this one last read, so
// tabs share the record as two windows share the local server.

import { RELEASE } from "../release.js";
import { load, loadStamp, StorageError, save } from "../storage.js";
import { FOLDER, fillFolder, readFolder } from "./folder.js";
import { countDownloads, fromPython, startPython } from "./python.js";

/** @import {FromPlay, ToPlay} from "../messages.js" */
/** @import {Stored} from "../storage.js" */
/** @import {Reply} from "../../lib/requests.js" */
/** @typedef {{reply: Reply, hasWritten: boolean, awaitsSearch: boolean}} Outcome */

// How long a request for help waits for its answer, before the page hears that it is under way.
const SEARCH_WAIT_MS = 250;
const DISPATCH_EVERY_MS = 500;
const FIRST_BACKUP_AFTER_MS = 5000;
const BACKUP_EVERY_MS = 600_000;
const BROKEN = "Something went wrong in twodeck. Your game is saved: load the page again.";

/** @type {(message: FromPlay) => void} */
const tell = (message) => postMessage(message);

/** @type {import("pyodide").PyodideAPI} */
let python;
/** @type {any} An `App` of site/play_worker.py. */
let app;
/** @type {any} */
let searcher;
/** @type {Stored} */
let stored;
let isOpen = false;
const searchEnds = new EventTarget();
const started = start();
/** @type {Promise<unknown>} */
let queue = started;

addEventListener("message", async (/** @type {MessageEvent<ToPlay>} */ { data }) => {
  await started;
  if (data.kind === "request") {
    return tell({ kind: "reply", id: data.id, reply: await reply(data).catch(failure) });
  }
  if (data.kind === "progress") return searcher.on_progress(data.share);
  if (data.kind === "answer") searcher.on_answer(data.answer);
  else searcher.on_death();
  searchEnds.dispatchEvent(new Event("end"));
});

async function start() {
  try {
    if (self.name === "counting") countDownloads((bytes) => tell({ kind: "downloaded", bytes }));
    [python, stored] = await Promise.all([startPython(["twodeck.zip", "play.zip"]), load()]);
    app = python.pyimport("twodeck.site.play_worker").App(FOLDER, {
      wake: () => tell({ kind: "wake" }),
      begin: (/** @type {any} */ job) => tell({ kind: "begin", job: job.toJs() }),
      cancel: () => tell({ kind: "cancel" }),
    });
    searcher = app.searcher;
    reopen();
  } catch (error) {
    console.error(error);
    const { name, message } = /** @type {Error} */ (error);
    tell({ kind: "failed", name, message });
    return new Promise(() => {});
  }
  tell({ kind: "ready" });
  setInterval(() => searcher.dispatch(), DISPATCH_EVERY_MS);
  setTimeout(backUp, FIRST_BACKUP_AFTER_MS);
}

/** @param {{route: string, body?: Blob | string}} request */
async function reply({ route, body }) {
  // The bytes are read in turn, so that requests keep their order.
  const attempt = () =>
    inTurn(async () => {
      const bytes = body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : body;
      return storing(() => answer(route, bytes));
    });
  const outcome = await attempt();
  return (outcome.awaitsSearch && (await searchEndsSoon()) ? await attempt() : outcome).reply;
}

/**
 * @param {string} route
 * @param {Uint8Array | string} [body]
 * @returns {Outcome}
 */
function answer(route, body) {
  const bytes = typeof body === "string" ? new TextEncoder().encode(body) : body;
  const outcome = app.answer(bytes ? "POST" : "GET", route, bytes ?? new Uint8Array());
  const [[status, sent, type, fileName], hasWritten, awaitsSearch] = fromPython(outcome);
  const content = fileName ? new Blob([sent], { type }) : new TextDecoder().decode(sent);
  return { reply: { status, content, fileName }, hasWritten, awaitsSearch };
}

/**
 * Do some work on the latest record, and store what it writes. If that fails, it is undone.
 * @template {{hasWritten: boolean}} T
 * @param {() => T} work
 * @returns {Promise<T>}
 */
async function storing(work) {
  if ((await loadStamp()) !== stored.stamp) {
    stored = await load();
    reopen();
  }
  const outcome = work();
  if (!outcome.hasWritten || !isOpen) return outcome;
  try {
    if (await store()) return outcome;
  } catch (error) {
    reopen();
    throw error;
  }
  reopen();
  return storing(work);
}

/** With the table as a new page would ask for it, so that one can show it before Python starts. */
async function store() {
  const { status, content } = answer("start", "{}").reply;
  const firstReply = status === 200 ? { release: RELEASE, text: String(content) } : undefined;
  const next = readFolder(python.FS, stored);
  const isStored = await save(stored, next, firstReply);
  if (isStored) stored = next;
  return isStored;
}

function reopen() {
  app.close();
  fillFolder(python.FS, stored);
  const news = app.open();
  isOpen = app.is_open;
  if (news) tell({ kind: "news", text: news });
}

function backUp() {
  const work = () => {
    app.back_up();
    return { hasWritten: true };
  };
  // If storage is full, the next move says so.
  inTurn(() => storing(work)).catch(console.warn);
  setTimeout(backUp, BACKUP_EVERY_MS);
}

/** @type {<T>(work: () => Promise<T>) => Promise<T>} */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** @returns {Promise<boolean>} */
function searchEndsSoon() {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(SEARCH_WAIT_MS);
    signal.onabort = () => resolve(false);
    searchEnds.addEventListener("end", () => resolve(true), { signal });
  });
}

/** @type {(error: unknown) => Reply} */
function failure(error) {
  console.error(error);
  const cause = error instanceof StorageError ? error.message : BROKEN;
  return { status: 507, content: JSON.stringify({ cause }) };
}
