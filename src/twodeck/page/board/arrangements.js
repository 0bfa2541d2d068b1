// The two ways to set the piles out, in card widths.

/** @import {Point} from "../lib/dom.js" */

/**
 * Where the piles are. `side` is the cells or the reserve.
 * @typedef {object} Plan
 * @property {Point} stock
 * @property {number} wasteY that of its newest row
 * @property {Point} columns
 * @property {number} columnsEnd how far down the columns may reach
 * @property {Point} side
 * @property {(index: number) => Point} foundation
 */

/**
 * What a plan depends on. `lift` is the height of the waste's older rows.
 * @typedef {{pitch: number, caption: number, lift: number, bottom: number}} Measures
 */

/**
 * How many piles stand abreast, and how much else takes width.
 * @typedef {object} Arrangement
 * @property {boolean} wide
 * @property {number} abreast
 * @property {number} aisles
 * @property {number} leastGap
 * @property {number} mostGap
 * @property {number} wastePiles how many piles' width the waste may spread over
 * @property {(measures: Measures) => Plan} plan
 */

export const CARD_HEIGHT = 1.4;
const AISLE = 0.16;

/**
 * The foundations stand to the right, which leaves the columns most height. The stock is at the
 * top, where it stays put however the waste grows.
 * @param {number} sides 1 if there are cells or a reserve, and else 0
 * @returns {Arrangement}
 */
export const wide = (sides) => ({
  wide: true,
  abreast: 12 + sides,
  aisles: 1 + sides,
  leastGap: 0.09,
  mostGap: 0.3,
  wastePiles: 9 + sides,
  plan({ pitch, caption, lift, bottom }) {
    const x = sides * (pitch + AISLE);
    const wasteY = caption + lift;
    const y = wasteY + CARD_HEIGHT + caption + 0.08;
    return {
      stock: { x: x + 9 * pitch, y: caption },
      wasteY,
      columns: { x, y },
      columnsEnd: bottom,
      side: { x: 0, y },
      foundation: (index) => ({
        x: x + (10 + (index % 2)) * pitch + AISLE,
        y: caption + Math.floor(index / 2) * (CARD_HEIGHT + caption + 0.08),
      }),
    };
  },
});

/**
 * For an upright window. The stock is at the foot, by the thumb, where it stays put however the
 * waste grows: upward, into the room that the columns leave.
 * @param {number} sides
 * @returns {Arrangement}
 */
export const tall = (sides) => ({
  wide: false,
  abreast: 10,
  aisles: 0,
  leastGap: 0.05,
  mostGap: 0.8,
  wastePiles: 9,
  plan({ pitch, caption, lift, bottom }) {
    const sideY = caption + CARD_HEIGHT + 2 * caption + 0.05;
    const stockY = bottom - CARD_HEIGHT;
    return {
      stock: { x: 9 * pitch, y: stockY },
      wasteY: stockY,
      columns: { x: 0, y: sideY + sides * (CARD_HEIGHT + caption + 0.1) },
      columnsEnd: stockY - lift - caption - 0.05,
      side: { x: 0, y: sideY },
      foundation: (index) => ({ x: (1 + index) * pitch, y: caption }),
    };
  },
});

/**
 * @param {Arrangement} arrangement
 * @param {number} gap
 */
export const widthOf = ({ abreast, aisles }, gap) => abreast * (1 + gap) - gap + aisles * AISLE;

/**
 * The gap between piles at which they span this width.
 * @param {Arrangement} arrangement
 * @param {number} width
 */
export const gapFor = (arrangement, width) =>
  (width - widthOf(arrangement, 0)) / (arrangement.abreast - 1);

/**
 * The plan for a left hand. Columns and foundations change sides but keep their order.
 * @param {Plan} plan
 * @param {Arrangement} arrangement
 * @param {number} gap
 * @returns {Plan}
 */
export function mirrored(plan, arrangement, gap) {
  /** @type {(at: Point, span?: number) => Point} */
  const across = ({ x, y }, span = 1) => ({ x: widthOf(arrangement, gap) - x - span, y });
  const [first, last] = [plan.foundation(0), plan.foundation(7)];
  const shift = across(last).x - first.x;
  return {
    ...plan,
    stock: across(plan.stock),
    columns: across(plan.columns, 9 * (1 + gap) + 1),
    side: arrangement.wide ? across(plan.side) : plan.side,
    foundation: (index) => ({ ...plan.foundation(index), x: plan.foundation(index).x + shift }),
  };
}
