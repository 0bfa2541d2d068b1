// The one line in which the table speaks, and a second that only a screen reader hears.

import { noteInDialog } from "./dialogs.js";
import { byId, make } from "./dom.js";
import { AwayError } from "./requests.js";

const notice = byId("notice");
let timer = 0;

export const hasNotice = () => notice.classList.contains("shown");

/**
 * @param {string} text
 * @param {{lasting?: boolean}} [options] a lasting line stays until the next one
 */
export function say(text, { lasting = false } = {}) {
  clearTimeout(timer);
  if (notice.textContent !== text || !hasNotice()) notice.textContent = text;
  notice.classList.add("shown");
  if (!lasting) timer = setTimeout(hush, 2500 + 55 * text.length);
}

/**
 * Say something that is not worth taking other words down for.
 * @param {string} text
 */
export function mention(text) {
  if (!hasNotice()) say(text);
}

/**
 * Tell of a failure where the player is looking. The table has a banner for the app's being away.
 * @param {Error} error
 */
export function complain(error) {
  if (noteInDialog(error.message) || error instanceof AwayError) return;
  say(error.message, { lasting: true });
}

/** @param {string} [text] only if this is what it says */
export function hush(text) {
  if (text !== undefined && notice.textContent !== text) return;
  clearTimeout(timer);
  notice.classList.remove("shown");
}

/**
 * A new element each time, so that the same words said twice are heard twice.
 * @param {string} text
 */
export function announce(text) {
  byId("spoken").replaceChildren(make("p", "", text));
}
