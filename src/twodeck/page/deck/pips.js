import { suitMark } from "./suits.js";
import { bothEnds } from "./svg.js";

/** @import {Suit} from "./suits.js" */

/** @typedef {[x: number, y: number]} Spot */

/**
 * Two pips side by side.
 * @param {number} y
 * @param {number} [x] the left one's; larger pips move in, to clear the panel's notch
 * @returns {Spot[]}
 */
function pair(y, x = 32) {
  return [
    [x, y],
    [100 - x, y],
  ];
}

/**
 * Pips in `twice` are repeated upside down in the lower half; those in `once` are not.
 * @type {Record<string, {size: number, twice: Spot[], once?: Spot[]}>}
 */
const LAYOUTS = {
  2: { size: 27, twice: [[50, 45]] },
  3: { size: 24, twice: [[50, 41]], once: [[50, 70]] },
  4: { size: 22, twice: pair(46, 34) },
  5: { size: 22, twice: pair(46, 34), once: [[50, 70]] },
  6: { size: 20.5, twice: pair(43, 34.5), once: pair(70, 34.5) },
  7: { size: 18.5, twice: pair(42), once: [...pair(70), [50, 56]] },
  8: { size: 18.5, twice: [...pair(42), [50, 56]], once: pair(70) },
  9: { size: 17.5, twice: [...pair(38.5), ...pair(59.5)], once: [[50, 70]] },
  T: { size: 17.5, twice: [...pair(38.5), ...pair(59.5), [50, 49]] },
};

/**
 * The pips of a card from two to ten.
 * @param {string} rank
 * @param {Suit} suit
 * @returns {string}
 */
export function pips(rank, suit) {
  const { size, twice, once = [] } = LAYOUTS[rank];
  /** @type {(spot: Spot) => string} */
  const pip = ([x, y]) => suitMark(suit, x, y, size);
  return bothEnds(...twice.map(pip)) + once.map(pip).join("");
}
