// A move drawn on the table: a frame round what moves, and an arrow to where it goes.

import { byId, makeSvg } from "../lib/dom.js";
import { state } from "../lib/state.js";

/** @import {Arrow} from "../lib/contract.js" */
/** @import {Box, Point} from "../lib/dom.js" */

/**
 * Where things are on the table.
 * @typedef {object} Board
 * @property {(card: string) => Box | undefined} boxFrom
 * @property {(pile: string) => Box | undefined} topOf
 * @property {{cardWidth: number} | null} layout
 */

/** @param {Board} board */
export function drawArrows(board) {
  const { bad, good } = state.arrows;
  byId("arrows", SVGSVGElement).replaceChildren(
    ...(bad ? drawn(board, bad, "bad") : []),
    ...(good ? drawn(board, good, "good") : []),
  );
}

/**
 * @param {Board} board
 * @param {Arrow} arrow
 * @param {string} kind
 */
function drawn(board, { card, target }, kind) {
  // Turning the stock takes a card to the waste, or the waste to the stock.
  const [source, goal] = state.drawn?.scene.stock ? ["s", "w"] : ["w", "s"];
  const from = card ? board.boxFrom(card) : board.topOf(source);
  const to = board.topOf(card ? target : goal);
  if (!from || !to) return [];
  const unit = board.layout?.cardWidth ?? 0;
  const frame = card ? from : (board.topOf("s") ?? from);
  const { x, y, width, height } = frame;
  const outline = makeSvg("rect", { x, y, width, height, rx: unit * 0.07 });
  const start = middle(from, unit);
  // The empty waste is a long tray, and a card lands at the end beside the stock.
  const end = middle({ ...to, x: Math.max(to.x, Math.min(from.x, to.x + to.width - unit)) }, unit);
  const path = makeSvg("path", { d: shaft(start, end, Math.max(unit, 55)) });
  const names = { class: `arrow ${kind}`, "data-from": card ?? "s", "data-to": target };
  return [makeSvg("g", names, outline, path)];
}

/**
 * A little below the middle of a card, which keeps the arrow off its index.
 * @param {Box} box
 * @param {number} unit
 */
const middle = (box, unit) => ({ x: box.x + unit / 2, y: box.y + unit * 0.85 });

/**
 * The outline of a bowed arrow that widens to its head.
 * @param {Point} start
 * @param {Point} end
 * @param {number} unit
 */
function shaft(start, end, unit) {
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const along = { x: (end.x - start.x) / length, y: (end.y - start.y) / length };
  // It bows downward, over the bare felt.
  const side = Math.sign(along.x) || 1;
  const bow = Math.min(unit * 0.9, length * 0.22) * side;
  /** @type {(ahead: number, aside: number) => string} */
  const at = (ahead, aside) =>
    `${start.x + along.x * ahead - along.y * aside} ${start.y + along.y * ahead + along.x * aside}`;
  const head = Math.min(unit * 0.3, length * 0.45);
  const slope = bow / (length / 2);
  const [neck, drop] = [length - head, head * slope];
  /** @type {(width: number) => string} */
  const byNeck = (width) => at(neck + width * slope, drop + width);
  const [thin, thick, barb] = [unit * 0.015, unit * 0.05, unit * 0.15];
  return `M${at(0, thin)}Q${at(length / 2, bow + thick)} ${byNeck(thick)}L${byNeck(barb)}
    L${at(length, 0)}L${byNeck(-barb)}L${byNeck(-thick)}Q${at(length / 2, bow - thick)} ${at(0, -thin)}z`;
}
