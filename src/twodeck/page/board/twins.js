// Lights a card's twin and its neighbours in suit, wherever they can be seen.

import { state } from "../lib/state.js";
import { board } from "./board.js";

const RANKS = "A23456789TJQK";

/** @param {string | null} card null puts the lights out */
export function lightTwins(card) {
  const others = [...(board.layout?.cards.keys() ?? [])].filter(
    (other) => other !== card && other[1] === card?.[1],
  );
  const neighbourly = state.drawn?.setup.kingMeetsAce ? [1, 12] : [1];
  /** @param {string} other */
  const apart = (other) => Math.abs(RANKS.indexOf(other[0]) - RANKS.indexOf(card?.[0] ?? ""));
  board.cards.mark(
    "twin",
    others.filter((other) => apart(other) === 0),
  );
  board.cards.mark(
    "neighbour",
    others.filter((other) => neighbourly.includes(apart(other))),
  );
}
