// Jacks, queens and kings. A figure stands right of centre, so that its crown can rise out of the
// panel beside the index: that buys a larger face, and shows a court for what it is in a column.

import { EMBLEMS } from "./emblems.js";
import { jackHead, kingHead, queenHead } from "./heads.js";
import { suitMark } from "./suits.js";
import { beads, bothEnds, circle, fill, group, line, shape } from "./svg.js";

/** @import {Suit} from "./suits.js" */

// Robes are drawn about the face, as heads are. Each ends on the sash, which hides the seam.
const SHOULDERS = "M-46 26.5C-40 17-22 15-8 11H8C24 15 32 20 32 34V44.6z";

/**
 * @param {Suit} suit
 * @param {number[][]} spots
 * @returns {string}
 */
function embroidery(suit, spots) {
  return spots.map(([x, y]) => suitMark(suit, x, y, 4.2, "gold")).join("");
}

/**
 * An ermine stole over a chain of office.
 * @param {Suit} suit
 * @returns {string}
 */
function kingRobe(suit) {
  const tails = [
    [14, 17],
    [12, 24],
    [15.5, 29.5],
    [-14, 17],
    [-12, 24],
    [-15.5, 28.5],
    [12, 35],
  ];
  return [
    shape("lining", "M-10 12H10V39.5L-10 34.8z"),
    beads("gold", 2, 2.3, "M-9 23Q0 34 9 23"),
    shape("gold", circle(0, 30, 2.8)),
    fill("robe", circle(0, 30, 1.4)),
    shape("paper", "M-8 10L-20 13.5Q-17 23-19 32.7L-9 35zM8 10L20 13.5Q17 26 19 41.5L9 39z"),
    fill("ink", tails.map(([x, y]) => `M${x} ${y - 1.6}q2 3.4 0 3.4t0-3.4z`).join("")),
    line("gold", 0.8, "M-21.8 15.5Q-19.2 23-21 32M21.8 16Q19.2 27 21 42"),
    embroidery(suit, [
      [26, 24],
      [26.5, 31],
      [26.5, 38],
    ]),
  ].join("");
}

/**
 * A laced bodice under a scalloped collar.
 * @param {Suit} suit
 * @returns {string}
 */
function queenRobe(suit) {
  return [
    shape("lining", "M-15 18H15L8 39L-9 35z"),
    line("gold", 0.6, "M-10 24L8 36M-2 24L10 32M-11 29L-2 36M10 24L-8 36M2 24L-10 32M11 29L0 37"),
    line("gold", 1.2, "M-15 18L-9 35M15 18L8 39"),
    beads("paper", 4, 3.3, "M-21.6 17.2Q-15 26 0 26T22 17.6"),
    shape("gold", "M-22.6 15.1Q-15 25.5 0 25.5T22.6 15.6L10 12H-10z"),
    embroidery(suit, [
      [26.5, 25],
      [20, 29.5],
      [26.5, 34],
      [16, 36],
      [-17.5, 29],
    ]),
  ].join("");
}

/**
 * A buttoned doublet with slashed sleeves.
 * @param {Suit} suit
 * @returns {string}
 */
function jackRobe(suit) {
  return [
    shape("lining", "M-7 12H7L3.4 38H-3.4z"),
    line("gold", 0.6, "M-6.2 20L-4.2 36M6.2 20L4 38"),
    line("gold", 1.3, "M-17 14.2Q-13 24-15 33.5M17 14.5Q13 26 15 40.5"),
    fill(
      "paper",
      `M20.5 18Q17.5 27 20 38Q22.5 28 20.5 18zM26 22Q24 30 26.5 40Q29 30 26 22z
      M-20.5 17Q-22.5 23-20 30Q-18 23-20.5 17z`,
    ),
    beads("gold", 1.8, 3.6, "M0 22V36"),
    embroidery(suit, [
      [-9.6, 26.5],
      [9.6, 26.5],
      [9.4, 33.5],
    ]),
  ].join("");
}

/** @type {Record<string, {robe: (suit: Suit) => string, head: () => string}>} */
const FIGURES = {
  J: { robe: jackRobe, head: jackHead },
  Q: { robe: queenRobe, head: queenHead },
  K: { robe: kingRobe, head: kingHead },
};

const CUFF = shape("paper", "M2-2.6L7.2-1.8Q7.4 2.6 4 5.4L1 3z");

const HAND =
  shape("skin", "M-2-3.2H2Q4.4-2.6 4 .6Q3.8 3.4 1 3.4H-2Q-4 3.2-3.8 0Q-4-3-2-3.2z") +
  line("ink", 0.35, "M-3.7-1H.4M-3.7 1.2H.4");

const SASH =
  shape("gold", "M7 57.5L93 77.5V82.5L7 62.5z") + beads("robe", 1.9, 4.145, "M10 60.7L91 79.54");

/**
 * @param {string} rank
 * @returns {boolean}
 */
export function isCourt(rank) {
  return rank in FIGURES;
}

/**
 * @param {string} rank
 * @param {Suit} suit
 * @returns {string}
 */
export function court(rank, suit) {
  const { robe, head } = FIGURES[rank];
  const figure = group(
    "translate(61 35)",
    shape("robe", SHOULDERS),
    robe(suit),
    head(),
    group("translate(-29 21)", ...EMBLEMS[rank + suit], group("scale(-1 1)", CUFF, HAND)),
  );
  const outline = 'stroke-width=".5" stroke-linejoin="round" stroke-linecap="round"';
  return `<g stroke="@ink" ${outline}>
    ${bothEnds(figure)}${SASH}</g>`;
}
