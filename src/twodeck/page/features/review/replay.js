// A kept game on the timeline.

import { ask } from "../../lib/requests.js";
import { state } from "../../lib/state.js";
import { send } from "../../table/table.js";
import { Timeline } from "../coach/timeline.js";

/**
 * Call it only in turn.
 * @param {number} attempt
 */
export async function replay(attempt) {
  (await putOnTimeline(attempt, "Replay")).play();
}

/**
 * @param {number} attempt
 * @param {string} kind
 */
export async function putOnTimeline(attempt, kind) {
  const { deal, ...line } = await ask(`attempts/${attempt}/film`);
  const title = deal ? `${kind} of deal ${deal}` : kind;
  const subject = { title, cardsOf: attempt, attempt };
  return new Timeline(line, subject, ["Play on from here", (moves) => playOn(attempt, moves)]);
}

/**
 * Go back in the game if that is allowed, and else begin a practice game there.
 * @param {number} attempt
 * @param {number} moves
 */
export const playOn = (attempt, moves) =>
  attempt === state.view.attempt && state.view.mayGoBack
    ? send({ type: "go-back", moves })
    : send({ type: "again", attempt, moves });
