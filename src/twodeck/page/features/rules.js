// The rules of the game in view, under its own house rules.

import { t } from "../lib/catalogue.js";
import { open } from "../lib/dialogs.js";
import { byId, make } from "../lib/dom.js";

/** @import {Setup} from "../lib/contract.js" */

/** @param {Setup} setup */
export function showRules({ title, aim, sections }) {
  byId("rules-title").textContent = t("How to play {game}", { game: title });
  byId("rules-aim").textContent = aim;
  byId("rules-sections").replaceChildren(
    ...sections.flatMap(([heading, text]) => [make("dt", "", heading), make("dd", "", text)]),
  );
  return open("rules");
}
