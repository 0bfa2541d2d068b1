// "Show me the win": the solver's line, which the player may take over at any point.

import { board } from "../../board/board.js";
import { state } from "../../lib/state.js";
import { now } from "../../lib/today.js";
import { send, show } from "../../table/table.js";
import { consultOnTable } from "./consult.js";
import { Timeline } from "./timeline.js";

/** @param {number} seconds those of the search that found it, so that it is not looked for again */
export async function watchWin(seconds) {
  const line = await consultOnTable("win", { seconds, now: now() });
  if (!line) return;
  /** @param {number} frame */
  const takeOver = (frame) => {
    const moves = line.frames.slice(0, frame).map(({ move }) => move ?? "");
    return moves.length ? send({ type: "take-over", moves }) : show();
  };
  const { link, attempt } = state.view;
  const subject = { title: "The solver's win", cardsOf: attempt, attempt: null };
  const timeline = new Timeline({ ...line, link }, subject, ["Take over", takeOver]);
  timeline.explain(
    "It has seen the stock. Your game stays as it was, unless you take over, which makes it practice.",
  );
  timeline.onFrame = () => board.point(line.frames[timeline.at].arrow);
  timeline.play();
}
