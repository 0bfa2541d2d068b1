// How to play well: each piece of advice, with what it is worth.

import { open } from "../lib/dialogs.js";
import { byId, make } from "../lib/dom.js";
import { ask } from "../lib/requests.js";
import { state } from "../lib/state.js";
import { percent } from "../lib/words.js";

/** @typedef {{heading: string, text: string, heeded: number, ignored: number}} Advice */

export async function showAdvice() {
  const { game, rules } = state.view;
  const words = Object.entries(rules).map(([name, value]) => `${name}=${value}`);
  const query = new URLSearchParams({ rules: words.join(" ") });
  /** @type {{title: string, advice: Advice[], method: string}} */
  const { title, advice, method } = await ask(`advice/${game}?${query}`);
  byId("advice-title").textContent = `How to play ${title} well`;
  byId("advice-method").textContent = method;
  byId("advice-list").replaceChildren(
    ...advice.flatMap(({ heading, text, heeded, ignored }) => {
      const worth = `Wins ${percent(heeded)} with this, and ${percent(ignored)} without.`;
      return [make("dt", "", heading), make("dd", "", text, make("b", "", ` ${worth}`))];
    }),
  );
  await open("advice");
}
