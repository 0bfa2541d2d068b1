// Asks the coach until it has an answer. To stop asking is to cancel the search.

import { t } from "../../lib/catalogue.js";
import { hush, say } from "../../lib/notice.js";
import { AwayError, ask } from "../../lib/requests.js";
import { state } from "../../lib/state.js";
import { catchUp, inTurn } from "../../table/table.js";

/** @import {Polled, Routes} from "../../lib/contract.js" */
/** @typedef {Exclude<keyof Routes, "POST coach/wake">} Route */
/** @typedef {{[R in Route]: R extends `POST coach/${infer T}` ? T : never}[Route]} Topic */
/**
 * @template {Topic} T
 * @typedef {Routes[`POST coach/${T}`]["request"]} Asked
 */
/**
 * @template {Topic} T
 * @typedef {Routes[`POST coach/${T}`]["reply"]["answer"]} Answer
 */

const AWAY_WAIT_MS = 200;

/**
 * @typedef {object} Patience
 * @property {() => boolean} isWanted false once the answer would come too late to be true
 * @property {(reason: string | null, progress: number) => void} [onWait]
 */

/**
 * @template {Topic} T
 * @param {T} topic the end of a `coach/` route in app/door.py
 * @param {Asked<T>} question
 * @param {Patience} patience
 * @returns {Promise<NonNullable<Answer<T>> | null>} null if it is no longer wanted
 */
export async function consult(topic, question, { isWanted, onWait }) {
  while (isWanted()) {
    const reply = await ask(`POST coach/${topic}`, question).catch(outlastAway);
    if (!isWanted()) break;
    if (reply.state === "stale") {
      inTurn(catchUp);
      break;
    }
    if (reply.state === "done") return reply.answer ?? null;
    if (reply.state === "failed") {
      throw new Error(t("The solver stopped unexpectedly. Your game is safe."));
    }
    const compiling = t(
      "The coach is getting ready. That takes up to a minute, and happens only once.",
    );
    onWait?.(reply.state === "compiling" ? compiling : null, reply.progress);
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
