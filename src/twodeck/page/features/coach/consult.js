// Asks the coach until it has an answer. To stop asking is to cancel the search.

import { hush, say } from "../../lib/notice.js";
import { AwayError, ask } from "../../lib/requests.js";
import { state } from "../../lib/state.js";
import { catchUp, inTurn } from "../../table/table.js";

/** @import {Polled, Routes} from "../../lib/contract.js" */
/** @typedef {{[R in keyof Routes as R extends `POST coach/${infer T}` ? T : never]: Routes[R]}} Coach */
/** @typedef {Exclude<keyof Coach, "wake">} Topic */
/**
 * @template {Topic} T
 * @typedef {NonNullable<Coach[T]["reply"]["answer"]>} Answer
 */

const COMPILING = "The coach is getting ready. That takes up to a minute, and happens only once.";
const AWAY_WAIT_MS = 200;

/**
 * @typedef {object} Patience
 * @property {() => boolean} isWanted false once the answer would come too late to be true
 * @property {(reason: string | null, progress: number) => void} [onWait]
 */

/**
 * @template {Topic} T
 * @param {T} topic the end of a `coach/` route in app/door.py
 * @param {Coach[T]["request"]} question
 * @param {Patience} patience
 * @returns {Promise<Answer<T> | null>} null if it is no longer wanted
 */
export async function consult(topic, question, { isWanted, onWait }) {
  while (isWanted()) {
    const route = /** @type {`POST coach/${Topic}`} */ (`POST coach/${topic}`);
    const reply = await ask(route, question).catch(outlastAway);
    if (!isWanted()) break;
    if (reply.state === "stale") {
      inTurn(catchUp);
      break;
    }
    if (reply.state === "done") return /** @type {Answer<T>} */ (reply.answer);
    if (reply.state === "failed") {
      throw new Error("The solver stopped unexpectedly. Your game is safe.");
    }
    onWait?.(reply.state === "compiling" ? COMPILING : null, reply.progress);
  }
  return null;
}

/**
 * A question changes nothing, so unlike a move it can be asked again when the app is back.
 * @param {Error} error
 * @returns {Promise<Polled<never>>}
 */
async function outlastAway(error) {
  if (!(error instanceof AwayError)) throw error;
  while (state.away) await new Promise((resolve) => setTimeout(resolve, AWAY_WAIT_MS));
  return { state: "working", progress: 0 };
}

/** Gives a test of whether the position that is on the table now is still in view. */
export function whileOnTable() {
  const { view } = state;
  return () => state.view === view && !state.playback;
}

/**
 * Ask about the position on the table, for as long as it stays there.
 * @template {"hint" | "verdict" | "win"} T
 * @param {T} topic
 * @param {Omit<Coach[T]["request"], "game" | "revision">} details
 * @param {Partial<Patience>} [patience]
 */
export function consultOnTable(topic, details, { isWanted = () => true, onWait } = {}) {
  const { game, revision } = state.view;
  const isOnTable = whileOnTable();
  const patience = { isWanted: () => isOnTable() && isWanted(), onWait };
  const question = /** @type {Coach[T]["request"]} */ ({ game, revision, ...details });
  return consult(topic, question, patience);
}

/**
 * Run a wait that speaks on the table, and take its last words down when it ends.
 * @template T
 * @param {(tell: (text: string) => void) => Promise<T>} wait
 */
export async function telling(wait) {
  let told = "";
  try {
    return await wait((text) => {
      told = text;
      say(text, { lasting: true });
    });
  } finally {
    hush(told);
  }
}
