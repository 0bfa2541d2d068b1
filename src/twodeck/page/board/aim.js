// What a pointer or a dragged card is over. It asks the layout and not the DOM, so that a card
// in flight neither catches a click meant for another nor dodges one meant for itself.

/** @import {Box, Point} from "../lib/dom.js" */
/** @import {Layout} from "./layout.js" */
/** @typedef {{pile: string, card: string | null}} Aim */

/**
 * @param {Layout} layout
 * @param {Point} point
 * @param {(card: string) => boolean} isAway true for cards that have been picked up
 * @returns {Aim | null}
 */
export function aimAt(layout, point, isAway) {
  const dot = { ...point, width: 1, height: 1 };
  const [top] = [...layout.cards]
    .filter(([card, spot]) => !isAway(card) && overlap(dot, spot) > 0)
    .sort(([, one], [, other]) => other.index - one.index);
  if (top) return { pile: top[1].pile, card: top[0] };
  const zone = [...layout.zones].find(([, box]) => overlap(dot, box) > 0);
  return zone ? { pile: zone[0], card: null } : null;
}

/**
 * The pile that a dropped card means. A legal target wins even if the card only touches it,
 * and any foundation stands for the one that takes the card.
 * @param {Layout} layout
 * @param {Box} card
 * @param {string} from
 * @param {string[]} targets
 */
export function dropTarget(layout, card, from, targets) {
  const touched = [...layout.zones]
    .map(([pile, zone]) => ({ pile, share: overlap(card, zone) / (card.width * card.height) }))
    .filter(({ share }) => share > 0.08)
    .sort((one, other) => other.share - one.share);
  // A card that is put back mostly where it was has not been played.
  if (!touched.length || (touched[0].pile === from && touched[0].share > 0.6)) return null;
  const legal = touched.map(({ pile }) => targetMeant(pile, targets)).find(Boolean);
  return legal ?? (touched[0].pile === from ? null : touched[0].pile);
}

/**
 * The one of `targets` that pointing at a pile stands for.
 * @param {string} pile
 * @param {string[]} targets
 */
export const targetMeant = (pile, targets) =>
  targets.find((target) => target === pile || (target[0] === "f" && pile[0] === "f"));

/**
 * @param {Box} one
 * @param {Box} other
 */
function overlap(one, other) {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, across) * Math.max(0, down);
}
