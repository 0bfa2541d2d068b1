// The rules of the game in view, under its own house rules.

import { open } from "../lib/dialogs.js";
import { byId, make } from "../lib/dom.js";

/** @param {import("../lib/contract.js").Setup} setup */
export function showRules({ title, aim, sections }) {
  byId("rules-title").textContent = `How to play ${title}`;
  byId("rules-aim").textContent = aim;
  byId("rules-sections").replaceChildren(
    ...sections.flatMap(([heading, text]) => [make("dt", "", heading), make("dd", "", text)]),
  );
  return open("rules");
}
