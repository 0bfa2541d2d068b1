import { SUIT_PATHS, suitMark } from "./suits.js";
import { around, beads, bothSides, circle, fill, group, line } from "./svg.js";

/** @import {Suit} from "./suits.js" */

const LEAF = "M0 0Q-2.8-3.4 0-7.6Q2.8-3.4 0 0z";

/**
 * Two laurel branches that curve up from below the origin.
 * @returns {string}
 */
function wreath() {
  const leaves = fill("gold", LEAF);
  const sprig = group("rotate(28)", leaves) + group("rotate(-36) scale(.85)", leaves);
  const sprigs = Array.from({ length: 11 }, (_, i) =>
    group(`rotate(${74 - i * 11.5}) translate(34 0)`, sprig),
  );
  return bothSides(
    line("gold", 0.7, "M-5 36Q2 34 9.4 32.7A34 34 0 0 0 25.7-22.3"),
    ...sprigs,
    group("rotate(-41) translate(34 0) rotate(-6) translate(0 -3)", leaves),
  );
}

/**
 * The ace of spades is by custom the ornate one: engraved, crowned and wreathed.
 * @returns {string}
 */
function spade() {
  const scroll = `M0 7C1 2 6-1 11 0C17 2 16 10 11 10C7 10 7 5 10.5 5
    M0 2C1-5 4-8 7-7.5C10-6.5 9-3 6.5-3.5`;
  return [
    wreath(),
    suitMark("S", 0, 0, 56),
    line(
      "gold",
      0.7,
      `M0-22C6.5-12.5 21.5-5 21.5 6.7C21.5 17.5 7 20 0 7
      C-7 20-21.5 17.5-21.5 6.7C-21.5-5-6.5-12.5 0-22z`,
    ),
    bothSides(line("gold", 0.9, scroll, 'stroke-linecap="round"')),
    fill("gold", "M0-4Q-4.5-10 0-16Q4.5-10 0-4z"),
    fill("gold", "M-6-31l-2-8 4.8 3.4L0-41.5l3.2 5.9L8-39l-2 8z"),
  ].join("");
}

/**
 * One large pip, inlaid with gold, in a beaded ring.
 * @param {Suit} suit
 * @returns {string}
 */
function medallion(suit) {
  const beadSpacing = (2 * Math.PI * 35) / 60 - 0.01;
  const star = fill("gold", "M0-44Q.6-40.5 3.4-39Q.6-37.5 0-34Q-.6-37.5-3.4-39Q-.6-40.5 0-44z");
  // A heart looks high in a ring and a club low, unless nudged.
  const drop = { C: -2, S: 0, H: 3, D: 0 }[suit];
  return [
    fill("panel", circle(0, 0, 32)),
    line("gold", 0.7, circle(0, 0, 32)),
    beads("gold", 1.3, beadSpacing, circle(0, 0, 35)),
    around(2, star),
    group(`translate(0 ${drop})`, suitMark(suit, 0, 0, suit === "D" ? 54 : 46), inlay(suit)),
  ].join("");
}

/**
 * @param {Suit} suit
 * @returns {string}
 */
function inlay(suit) {
  const petal = fill("gold", LEAF);
  const sprig = petal + bothSides(group("rotate(52) scale(.8)", petal));
  if (suit === "C") {
    const branch = line("gold", 0.7, "M0 0V-11") + group("translate(0 -9.6) scale(1.25)", sprig);
    return group("translate(0 1.4)", around(3, branch), fill("gold", circle(0, 0, 1.5)));
  }
  const outline = line("gold", 1.6, SUIT_PATHS[suit]);
  if (suit === "H") {
    return (
      group("translate(0 -.4) scale(.39)", outline) + group("translate(0 6.5) scale(1.4)", sprig)
    );
  }
  const rosette = around(4, petal);
  return (
    group("scale(.45)", outline) +
    group("scale(1.3)", rosette, group("rotate(45) scale(.6)", rosette))
  );
}

/**
 * @param {Suit} suit
 * @returns {string}
 */
export function ace(suit) {
  return group("translate(50 70)", suit === "S" ? spade() : medallion(suit));
}
