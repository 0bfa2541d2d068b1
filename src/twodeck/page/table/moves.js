// The one way to make a move. The game, a puzzle, a retry and a lesson differ only in their judge.

import { board } from "../board/board.js";
import { confirm } from "../lib/dialogs.js";
import { announce, hush, say } from "../lib/notice.js";
import { sound } from "../lib/sounds.js";

/** @import {Judge, Ruling} from "../lib/types.js" */

/**
 * @typedef {object} Sending
 * @property {boolean} [careful] false if the player has been told already what it costs
 * @property {() => void} [beforeShowing] called once the judge has answered, or failed to
 */

/**
 * Put an action to a judge, and then tell, sound, announce and show what comes of it. Call it only
 * in turn. It gives the ruling, and whether the action was `done`.
 * @template A
 * @param {Judge<A>} judge
 * @param {A} action
 * @param {Sending} [sending]
 * @returns {Promise<Ruling & {done: boolean}>}
 */
export async function submit(judge, action, { careful = true, beforeShowing } = {}) {
  const ruling = await judge.rule(action, careful).finally(beforeShowing);
  if (!ruling) return { done: false };
  if (ruling.question) {
    board.redraw();
    const agrees = await confirm(ruling.question);
    return agrees ? submit(judge, action, { careful: false }) : { done: false };
  }
  const done = !ruling.refusal && !ruling.stale;
  const note = ruling.refusal ?? ruling.note;
  if (note) say(note);
  else hush();
  sound(done ? "move" : "refusal");
  if (done && ruling.said) announce(ruling.said);
  ruling.show?.();
  return { ...ruling, done };
}
