// A message with buttons that floats over the table and never stops play.

import { button, byId, make } from "./dom.js";

/** @typedef {[label: string, onPress: () => void]} Choice */

/**
 * @param {string} kind names the message, so that its owner can take it down
 * @param {string} title
 * @param {string | Node} text
 * @param {(Choice | false)[]} choices the last is the one recommended
 */
export function showBanner(kind, title, text, choices = []) {
  const buttons = choices.flatMap((choice) => (choice ? [button(...choice)] : []));
  buttons.at(-1)?.classList.add("primary");
  const banner = byId("banner");
  banner.dataset.kind = kind;
  byId("banner-text").replaceChildren(make("strong", "", title), " ", text);
  byId("banner-choices").replaceChildren(...buttons);
  banner.hidden = false;
}

export const hasBanner = () => !byId("banner").hidden;

/** @param {string} [kind] only if the banner is of this kind */
export function hideBanner(kind) {
  const banner = byId("banner");
  if (!kind || banner.dataset.kind === kind) banner.hidden = true;
}
