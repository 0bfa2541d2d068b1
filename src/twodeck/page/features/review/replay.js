// A kept game on the timeline.

import { ask } from "../../lib/requests.js";
import { state } from "../../lib/state.js";
import { send } from "../../table/table.js";
import { Timeline } from "../coach/timeline.js";

/**
 * Call it only in turn.
 * @param {number} attempt
 * @param {string} [line] one of the game's other lines
 */
export async function replay(attempt, line) {
  const { timeline, playOnHere } = await putOnTimeline(attempt, "Replay", line);
  timeline.onFrame = () => timeline.offer([playOnHere()]);
  timeline.play();
}

/**
 * It also gives the choice to play on from the frame in view, which a won position does not have.
 * @param {number} attempt
 * @param {string} kind
 * @param {string} [line]
 */
export async function putOnTimeline(attempt, kind, line) {
  const played = await ask("GET attempts/{attempt}/replay", { attempt, line });
  const title = played.deal ? `${kind} of deal ${played.deal}` : kind;
  const subject = { title, cardsOf: attempt, attempt: line ? null : attempt };
  const timeline = new Timeline(played, subject, [
    "Play on from here",
    (moves) => playOn(attempt, moves, line),
  ]);
  const playOnHere = () => !(played.endsWon && timeline.at === timeline.last) && timeline.choice;
  return { timeline, playOnHere };
}

/**
 * Go back in the game if that is allowed, and else begin a practice game there.
 * @param {number} attempt
 * @param {number} moves
 * @param {string} [line]
 */
export function playOn(attempt, moves, line) {
  if (attempt !== state.view.attempt || !state.view.mayGoBack) {
    return send({ type: "again", attempt, moves, line });
  }
  return send(line ? { type: "take-up", attempt, moves, line } : { type: "go-back", moves });
}
