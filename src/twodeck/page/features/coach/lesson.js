// The first lesson: a real opening in which the player makes each move as it is explained.

import { board } from "../../board/board.js";
import { hideBanner, showBanner } from "../../lib/banner.js";
import { byId } from "../../lib/dom.js";
import { hush, say } from "../../lib/notice.js";
import { ask } from "../../lib/requests.js";
import { changeSettings } from "../../lib/settings.js";
import { on, state } from "../../lib/state.js";
import { rulesText } from "../../lib/words.js";
import { beginPlayback, input } from "../../table/table.js";

/** @import {Replay} from "../../lib/contract.js" */
/** @import {Playback} from "../../lib/types.js" */

/** @returns {`offer_${import("../../lib/types.js").Game}_lesson`} */
const setting = () => `offer_${state.view.game}_lesson`;
const stopOffering = () => changeSettings({ [setting()]: false });

/** Offer each game's lesson until it is taken or skipped, or the player just starts playing. */
export function offerLessons() {
  on("shown", () => {
    const { setup, moves } = state.view;
    if (!state.settings[setting()]) return;
    if (moves) return void stopOffering();
    const skip = () => {
      hideBanner();
      stopOffering();
    };
    showBanner("lesson", `New to ${setup.title}?`, "Learn it in a minute, by playing.", [
      ["Skip", skip],
      ["Take the lesson", () => input(teach)],
    ]);
  });
}

/** Call it only in turn. */
export async function teach() {
  const { game, rules } = state.view;
  const { replay, says } = await ask("GET lessons/{game}", { game, rules: rulesText(rules) });
  const { frames, setup, link } = replay;
  await stopOffering();
  let step = 0;

  /** @type {Playback} */
  const lesson = {
    name: "lesson",
    setup,
    link,
    cardsOf: "lesson",
    attempt: null,
    get scene() {
      return frames[step].scene;
    },
    get options() {
      const { card, target = "" } = frames[step].arrow ?? {};
      return card ? { [card]: { targets: [target], best: [target] } } : {};
    },
    take(action) {
      const { arrow } = frames[step];
      const asked =
        action.type === "move"
          ? action.card === arrow?.card && (action.target ?? arrow.target) === arrow.target
          : arrow?.card === null;
      if (asked) show(step + 1);
      else say(arrow ? "For now, follow the arrow." : "The lesson is over. Now deal yourself in.");
      return asked;
    },
    end() {
      byId("lesson").hidden = true;
    },
  };

  /** @param {number} next */
  function show(next) {
    step = next;
    const over = !frames[step].arrow;
    hush();
    byId("lesson-title").textContent = over ? "Well played" : `${step + 1} of ${frames.length - 1}`;
    byId("lesson-text").textContent = says[step];
    byId("lesson-end").textContent = over ? "Start playing" : "Skip the lesson";
    byId("lesson-end").classList.toggle("primary", over);
    board.show(setup, [frames[step].scene]);
    board.point(frames[step].arrow);
  }

  beginPlayback(lesson);
  byId("lesson").hidden = false;
  show(0);
}
