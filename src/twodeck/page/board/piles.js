// A pile in words: its name, its cards and its rule.

import { capital, cardName, counted, redealsLeft } from "../lib/words.js";

/** @import {Scene, Setup} from "../lib/contract.js" */
/** @typedef {{scene: Scene, setup: Setup}} Shown */

/** @type {(pile: string, setup: Setup) => import("../lib/contract.js").Pile} */
export function pileOf(pile, setup) {
  const found = setup.piles.find(({ name }) => name === pile);
  if (!found) throw new Error(`${setup.title} has no pile ${pile}`);
  return found;
}

/** @type {(pile: string, setup: Setup) => string} */
export function pileName(pile, setup) {
  const { kind, number = "" } = pileOf(pile, setup);
  return `${capital(kind)} ${number}`.trim();
}

/** @type {(pile: string, setup: Setup) => string} */
export const pileRule = (pile, setup) => setup.pileRules[pileOf(pile, setup).kind];

/**
 * What is heard on coming to a pile.
 * @param {string} pile
 * @param {Shown} shown
 */
export function pileSummary(pile, { scene, setup }) {
  const name = pileName(pile, setup);
  if (pile === "s") {
    const redeals = scene.redeals === null ? "" : `, ${redealsLeft(scene.redeals).toLowerCase()}`;
    return `${name}, ${counted(scene.stock, "card")}${redeals}`;
  }
  const cards = scene.piles[pile];
  const top = cards.length ? cardName(cards[cards.length - 1]) : "empty";
  const needed = pile[0] === "f" && scene.needs[Number(pile[1]) - 1];
  if (needed) return `${name}, ${top}, needs ${cardName(needed)}`;
  return `${name}, ${top}${cards.length > 1 ? `, ${counted(cards.length, "card")}` : ""}`;
}

/**
 * @param {string} pile
 * @param {Shown} shown
 */
export function pileReading(pile, shown) {
  const cards = shown.scene.piles[pile] ?? [];
  if (cards.length < 2 || pile[0] === "f") return `${pileSummary(pile, shown)}.`;
  const names = cards.toReversed().map(cardName);
  return `${pileName(pile, shown.setup)}, from the top: ${names.join(", ")}.`;
}
