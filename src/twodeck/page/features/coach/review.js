// A kept game on the timeline, with or without the solver's word on where it was lost.

import { board } from "../../board/board.js";
import { ask } from "../../lib/requests.js";
import { state } from "../../lib/state.js";
import { percent } from "../../lib/words.js";
import { send } from "../../table/table.js";
import { consult } from "./consult.js";
import { Timeline } from "./timeline.js";

/** @import {Arrow} from "../../lib/types.js" */

/**
 * @typedef {object} Review
 * @property {number | null} lastWinnable
 * @property {number | null} firstLost
 * @property {string[]} said
 * @property {Arrow | null} losing
 * @property {Arrow | null} better
 */

/**
 * Call it only in turn.
 * @param {number} attempt
 */
export async function replay(attempt) {
  (await putOnTimeline(attempt, "Replay")).play();
}

/**
 * Call it only in turn. It returns once the timeline is up, and the verdict follows.
 * @param {number} attempt
 */
export async function review(attempt) {
  const timeline = await putOnTimeline(attempt, "Review");
  timeline.stopAt(Number.POSITIVE_INFINITY);
  /** @type {(reason: string | null, progress: number) => void} */
  const onWait = (reason, progress) =>
    timeline.explain(reason ?? `Going through the game… ${percent(progress)}`);
  onWait(null, 0);
  consult("review", { attempt }, { isWanted: () => timeline.isOpen, onWait }).then(
    (found) => found && showFindings(timeline, found),
    (error) => timeline.isOpen && timeline.explain(error.message),
  );
}

/**
 * @param {Timeline} timeline
 * @param {Review} found
 */
function showFindings(timeline, { lastWinnable, firstLost, said, losing, better }) {
  timeline.explain(said.join(" "));
  timeline.mark(lastWinnable, firstLost);
  timeline.onFrame = () => timeline.at === lastWinnable && board.point(better, losing);
  timeline.stopAt(lastWinnable ?? firstLost ?? timeline.at);
}

/**
 * @param {number} attempt
 * @param {string} kind
 */
async function putOnTimeline(attempt, kind) {
  const { deal, ...line } = await ask(`attempts/${attempt}/film`);
  /** @param {number} moves */
  const playOn = (moves) =>
    attempt === state.view.attempt && state.view.mayGoBack
      ? send({ type: "go-back", moves })
      : send({ type: "again", attempt, moves });
  const title = deal ? `${kind} of deal ${deal}` : kind;
  return new Timeline(line, { title, cardsOf: attempt, attempt }, ["Play on from here", playOn]);
}
