import { board } from "../../board/board.js";
import { say } from "../../lib/notice.js";
import { on, state } from "../../lib/state.js";
import { consultOnTable, telling } from "./consult.js";

/** @type {object | null} Stands for the latest request, until it is answered or taken back. */
let request = null;

on("cancel", () => {
  request = null;
});

export async function showHint() {
  const mine = {};
  request = mine;
  const { view } = state;
  let isGettingReady = false;
  /** @type {{arrow: import("../../lib/types.js").Arrow | null, said: string} | null} */
  const hint = await telling((tell) =>
    consultOnTable(
      "hint",
      {},
      {
        isWanted: () => request === mine,
        onWait(reason) {
          isGettingReady = reason !== null;
          tell(reason ?? "Thinking…");
        },
      },
    ),
  );
  if (hint) {
    // Cards may still be on their way, and the arrow must start from where they end up.
    board.skipAhead();
    board.point(hint.arrow);
    return say(hint.said, { lasting: true });
  }
  // Someone who plays on while the coach gets ready still wants a hint when it is.
  const playedOn = state.view !== view && state.view.attempt === view.attempt && !state.playback;
  if (isGettingReady && playedOn && request === mine) await showHint();
}
