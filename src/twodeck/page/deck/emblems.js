// What each court holds, drawn upwards from the hand at the origin.

import { around, bothSides, circle, fill, group, line, shape } from "./svg.js";

/**
 * @param {number} height
 * @returns {string}
 */
function staff(height) {
  return shape("gold", `M-.9 9V${-height}H.9V9z`);
}

const STEM =
  line("leaf", 1.1, "M0 8V-19") +
  shape("leaf", "M0-5Q-7-5-7.5-12.5Q-1-12 0-5zM0-8Q6-8 6.5-14.5Q1-14 0-8z");

/**
 * @param {string[]} parts
 * @returns {string}
 */
function flower(...parts) {
  return STEM + group("translate(0 -22)", ...parts);
}

/** @type {Record<string, string[]>} */
export const EMBLEMS = {
  // A sword, an orbed sceptre, a mace and an axe.
  KS: [
    shape("steel", "M-2.3-5V-26L0-31L2.3-26V-5z"),
    line("ink", 0.35, "M0-7V-26"),
    staff(4),
    shape("gold", "M-7-7.5Q0-5 7-7.5V-5Q0-2.5-7-5z"),
  ],
  KC: [
    staff(24),
    shape("gold", "M-1-31h2v1.6h1.7v2H1V-24H-1v-3.4h-1.7v-2H-1zM-3-15.5h6v2h-6z"),
    shape("lining", circle(0, -20.2, 5)),
    shape("gold", "M-5-21.2H-1v-4H1v4H5v2H-5z"),
  ],
  KH: [
    staff(24),
    bothSides(shape("gold", "M0-17C1-25 8-25.5 7-20Q6.2-17.5 4.4-19.6Q2.5-19 2-14H0")),
    shape("gold", "M0-31Q5.5-24.5 0-16Q-5.5-24.5 0-31z"),
    shape("robe", "M-3.4-17h6.8v2.6h-6.8z"),
  ],
  KD: [
    shape("steel", "M0-24Q-4-24-6.5-28Q-12-21-6.5-14Q-4-18.5 0-18.5L6-21.2z"),
    staff(24),
    shape("gold", "M0-31l2 5-1 2H-1l-1-2z"),
  ],
  // A lily, a daisy, a rose and a tulip.
  QS: [
    flower(
      bothSides(shape("paper", "M0 6C0-3 6-6 8.5 0Q4-1 2 6z")),
      shape("paper", "M0 6Q-6.5-1 0-8.5Q6.5-1 0 6z"),
      line("gold", 0.9, "M0 4V-3"),
    ),
  ],
  QC: [
    flower(
      around(8, shape("paper", "M0 0C-4.5-9.8 4.5-9.8 0 0z")),
      shape("gold", circle(0, 0, 2.4)),
    ),
  ],
  QH: [
    flower(
      around(5, shape("robe", "M0 0C-10-9 10-9 0 0z")),
      group("rotate(36)", around(5, shape("blush", "M0 0C-6-5.6 6-5.6 0 0z"))),
      shape("gold", circle(0, 0, 1.5)),
    ),
  ],
  QD: [
    flower(
      shape("gold", "M0 5Q-7-1 0-8Q7-1 0 5z"),
      bothSides(shape("robe", "M0 5.5C8 5.5 5-2 6.5-6.5Q-1-4 0 5.5z")),
    ),
  ],
  // A spear, an arrow, a pennant and a key.
  JS: [
    staff(24),
    shape("steel", "M0-31.5Q1.5-26 4-22L0-16.5L-4-22Q-1.5-26 0-31.5z"),
    shape("lining", "M-1.5-17h3l2 6.5h-7z"),
  ],
  JC: [
    bothSides(shape("lining", "M0-24L4.2-29.5V-19.5L0-14z"), line("paper", 0.5, "M1-19.5l2.4-3")),
    staff(24),
  ],
  JH: [
    shape("robe", "M0-27Q5-29 12-25.5L8-22.5L12-18Q5-21 0-18.5z"),
    staff(28),
    shape("gold", circle(0, -29, 1.7)),
  ],
  JD: [
    shape("gold", "M0-14h-5.5v2.2h2v1.6h-2V-8H0z"),
    staff(24),
    shape("gold", circle(0, -26.5, 3.2) + circle(-3.2, -22, 3.2) + circle(3.2, -22, 3.2)),
    fill("robe", circle(0, -26.7, 1.4) + circle(-3.4, -22, 1.4) + circle(3.4, -22, 1.4)),
  ],
};
