// The courts' heads, each about the middle of its face. They stay right of x = -16 above y = -11,
// where the card's large suit mark is.

import { beads, bothSides, circle, fill, group, line, shape } from "./svg.js";

const FACE = "M-9.5-10H9.5V0C9.5 7 4.5 12.5 0 12.5S-9.5 7-9.5 0z";
const NECK = shape("skin", "M-3.8 9V13Q-4 16.6-10.5 18Q-7 23.6 0 23.6T10.5 18Q4 16.6 3.8 13V9z");

/**
 * Eyes, brows, nose and cheeks, set a little to the left so that the figure looks at what it holds.
 * @param {number} brow how heavy the brows are
 * @returns {string}
 */
function features(brow) {
  return group(
    "translate(-.6 0)",
    bothSides(
      fill("blush", circle(5, 3.4, 1.8)),
      fill("paper", "M2.2-.6Q4.3-3.1 6.8-.8Q4.4 1 2.2-.6z"),
      line("ink", 0.6, "M2.2-.6Q4.3-3.1 7-.8"),
      line("ink", brow, "M2.1-3.9Q4.6-5.3 7.2-3.7"),
    ),
    fill("ink", circle(-4.6, -0.75, 1.15) + circle(4.1, -0.75, 1.15)),
    line("ink", 0.45, "M-.6-.6L-1.5 3.7Q-.3 4.8 1.1 4"),
  );
}

/** @returns {string} */
export function kingHead() {
  return [
    bothSides(
      shape("hair", "M0-10H11C14-5 12.5 0 14.5 4C18.5 7 16 14 11 13H0"),
      line("ink", 0.35, "M11.2-4Q11 3 13.2 6.5Q14.6 9.5 12.4 10.4"),
    ),
    shape("skin", FACE),
    features(0.95),
    shape("hair", `M-9.5 1Q-8 7.5-.6 6.5Q8 7.5 9.5 1C13 13 6 20-.6 25C-7 20-13 13-9.5 1z`),
    group(
      "translate(-.6 0)",
      fill("lips", "M-2.4 8H2.4Q2 10.3 0 10.3T-2.4 8z"),
      bothSides(
        shape("hair", "M0 5.6C3 4 4.5 8 8.3 6.2C7 10.2 2.5 9.6 0 7.6"),
        line("ink", 0.35, "M2.8 12.5Q3.6 16 2 19.5M6.4 11Q6.8 14 5.3 16.5"),
      ),
      line("ink", 0.35, "M0 13V21.5"),
    ),
    shape("robe", "M-11-12C-14-27 14-27 11-12z"),
    shape(
      "gold",
      `M-11-10L-14-22Q-9.5-13.5-6.6-21.5Q-3.5-13 0-25Q3.5-13 6.6-21.5
      Q9.5-13.5 14-22L11-10z`,
    ),
    shape("gold", circle(0, -26, 1.7) + circle(-14, -23, 1.3) + circle(14, -23, 1.3)),
    shape("paper", pearls(6.7, -22)),
    shape("gold", "M-11.7-11.7Q0-14 11.7-11.7L11-7.2Q0-9.4-11-7.2z"),
    beads("robe", 2, 4.05, "M-8.1-10Q0-11.4 8.3-10"),
  ].join("");
}

/** @returns {string} */
export function queenHead() {
  return [
    shape(
      "hair",
      `M0-15C12-15 14.5-6 14 2C14 8 19 11 17.5 18C16.5 23 11 25 7 22H-7
      C-11 25-16.5 23-17.5 18C-19 11-14 8-14 2C-14.5-6-12-15 0-15z`,
    ),
    bothSides(line("sheen", 0.5, "M11.8-2C11 8 16.5 12 14.5 19M9 10Q13 15 11.5 21")),
    NECK,
    beads("robe", 1.3, 1.56, "M-4.4 16.6Q0 21 4.5 16.5"),
    fill("robe", "M0 19.2l1.3 1.8L0 22.8l-1.3-1.8z"),
    shape(
      "skin",
      `M-9.2-3Q-3.5-5.5-.6-10.5Q2.5-5.5 9.2-3
      C9.5 6 4.5 12.2 0 12.2S-9.5 6-9.2-3z`,
    ),
    group("translate(0 .5)", features(0.45)),
    fill("lips", "M-3.4 7Q-1.6 6.6-.6 7.2Q.4 6.6 2.2 7Q1.2 9.3-.6 9.3T-3.4 7z"),
    bothSides(
      line("sheen", 0.5, "M2.4-10Q5.5-6.8 10.5-5.5"),
      shape("gold", "M10.2 3.5q2.6 4.2 0 4.6q-2.6-.4 0-4.6z"),
    ),
    shape(
      "gold",
      `M-10.5-10L-12.5-17Q-8.5-14.5-6.5-20.5Q-3-16 0-24Q3-16 6.5-20.5
      Q8.5-14.5 12.5-17L10.5-10Q0-14.6-10.5-10z`,
    ),
    shape("paper", circle(0, -24.6, 1.5) + pearls(6.6, -21.2) + pearls(12.8, -17.8)),
    fill(
      "robe",
      `M0-19.4l1.9 2.8L0-13.8l-1.9-2.8z${circle(-6.4, -14.4, 1)}${circle(6.4, -14.4, 1)}`,
    ),
  ].join("");
}

/**
 * Path data for a pearl on each side of a crown.
 * @param {number} x
 * @param {number} y
 * @returns {string}
 */
function pearls(x, y) {
  return circle(-x, y, 1.2) + circle(x, y, 1.2);
}

/** @returns {string} */
export function jackHead() {
  return [
    shape(
      "hair",
      "M-11-10H11C14-4 12.5 1 14.5 5Q15 10.5 8 10H-8Q-15 10.5-14.5 5C-12.5 1-14-4-11-10z",
    ),
    bothSides(line("sheen", 0.5, "M11.3-3Q11 3 12.4 5.5Q12.6 7.8 10.4 7.8")),
    shape("skin", "M-4.2 9V18H4.2V9z"),
    bothSides(shape("paper", "M0 17.5L4.4 10.4Q9 10.6 12.4 14L6 21.6z")),
    shape("skin", FACE),
    features(0.7),
    line("lips", 0.8, "M-3.2 7.3Q-.6 9.2 2.3 7.1"),
    shape("hair", "M-10.5-10H10.5V-2Q7.5-4 7-7.5Q0-5-6-7.2Q-8-3.5-10.5-2z"),
    shape("robe", "M-11-8C-19-12-14-20-3-21C8-22.5 20-18 17-11.5Q15-8.5 11-8z"),
    shape("lining", "M-11.5-11.2Q0-14.4 11.7-10.6L11.2-6.6Q0-10.2-11-7.2z"),
    shape(
      "paper",
      `M5-11C4-24 16-31 28-25.5Q24.5-25 23.5-23.5L25.5-22Q20.5-21.5 19-19.5L20.5-18
      C14-18 11-13 5-11z`,
    ),
    line("ink", 0.35, "M5-11Q11-24.5 23-26"),
    shape("gold", circle(5.4, -10.8, 2.4)),
  ].join("");
}
