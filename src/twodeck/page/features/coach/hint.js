// The hint: an arrow with its reason, and on asking again the whole plan.

import { board } from "../../board/board.js";
import { showBanner } from "../../lib/banner.js";
import { t } from "../../lib/catalogue.js";
import { make } from "../../lib/dom.js";
import { hush, say } from "../../lib/notice.js";
import { on, state } from "../../lib/state.js";
import { sentences } from "../../lib/words.js";
import { consult, telling, whileOnTable } from "./consult.js";

/** @type {object | null} Stands for the latest request, until it is answered or taken back. */
let request = null;

on("cancel", () => {
  request = null;
});

export async function showHint() {
  const mine = {};
  request = mine;
  const { view } = state;
  if (state.hint && state.arrows.good === state.hint.arrow) return showPlan(state.hint.plan);
  const isOnTable = whileOnTable();
  const isWanted = () => isOnTable() && request === mine;
  let isGettingReady = false;
  const hint = await telling((tell) => {
    /** @param {string | null} reason */
    const onWait = (reason) => {
      isGettingReady = reason !== null;
      tell(reason ?? t("Thinking…"));
    };
    return consult("hint", { game: view.game, revision: view.revision }, { isWanted, onWait });
  });
  if (hint) {
    // Cards may still be on their way, and the arrow must start from where they end up.
    board.skipAhead();
    board.point(hint.arrow);
    state.hint = hint.arrow && hint;
    const more = hint.plan.length > 1 && t("Ask again for the whole plan.");
    return say(sentences(hint.said, more), { lasting: true });
  }
  // Someone who plays on while the coach gets ready still wants a hint when it is.
  const playedOn = state.view !== view && state.view.attempt === view.attempt && !state.playback;
  if (isGettingReady && playedOn && request === mine) await showHint();
}

/** @param {string[]} plan */
function showPlan(plan) {
  if (plan.length < 2) return say(state.hint?.said ?? "", { lasting: true });
  const steps = make("ol", "plan", ...plan.map((step) => make("li", "", step)));
  // So that a long one can be scrolled by keyboard.
  steps.tabIndex = 0;
  hush();
  showBanner("plan", t("The plan"), steps);
}
