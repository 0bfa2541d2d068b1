// Where everything lies on a table of a given size. Pure geometry.
// Lengths are in card widths until `layOut` scales them to pixels.

import { CARD_HEIGHT, mirrored, tall, wide, widthOf } from "./arrangements.js";

/** @import {Box, Point} from "../lib/dom.js" */
/** @import {Scene, Setup} from "../lib/types.js" */
/** @import {Arrangement} from "./arrangements.js" */
/** @typedef {Box & {pile: string, index: number, covered: "below" | "beside" | ""}} Spot */

/**
 * @typedef {object} Layout
 * @property {number} cardWidth
 * @property {boolean} largePrint
 * @property {boolean} wide
 * @property {Map<string, Spot>} cards
 * @property {Map<string, Box>} slots the outline of each pile; the stock is `s`
 * @property {Map<string, Box>} zones where a click or a drop means each pile
 * @property {Map<string, Box>} captions
 * @property {{top: number, bottom: number}} bareFelt upright, between the columns and the waste
 */

/**
 * How much of a covered card must show for its rank and suit: a band along the `top`, or one down
 * the `left` as far as `leftHeight`. A column with room to spare takes the `easy` step. Room for
 * `usual` cards in a column is always kept, so that the cards seldom change size.
 * @typedef {typeof SMALL_PRINT} Print
 */
const SMALL_PRINT = { top: 0.23, left: 0.24, leftHeight: 0.42, easy: 0.36, usual: 14 };
const LARGE_PRINT = { top: 0.38, left: 0.41, leftHeight: 0.68, easy: 0.72, usual: 10 };
// On a narrower card, small print is too small.
const LARGE_PRINT_BELOW = 62;
const WIDEST_CARD = 260;
// A caption is text, so it has a least height in pixels however small the cards are.
const CAPTION = { share: 0.22, least: 17 };

// The step between rows of the waste at which they no longer overlap.
const FULL_ROW = CARD_HEIGHT + 0.08;

/** @typedef {Arrangement & {print: Print, leftHanded: boolean, setup: Setup}} Shape */

/**
 * The layout with the largest cards in which every face-up card shows its rank and suit.
 * @param {{scene: Scene, setup: Setup}} shown
 * @param {number} width
 * @param {number} height
 * @param {{largePrint: boolean, leftHanded: boolean}} wishes
 * @returns {Layout}
 */
export function layOut({ scene, setup }, width, height, wishes) {
  // Shape and print depend on the window alone, so that they never change in mid-game.
  const sides = pilesOf(setup, "cell", "reserve").length ? 1 : 0;
  const arrangement = (width > height * 1.05 ? wide : tall)(sides);
  const usualWidth = Math.min(width / widthOf(arrangement, arrangement.leastGap), height / 7.5);
  const largePrint = wishes.largePrint || usualWidth < LARGE_PRINT_BELOW;
  const print = largePrint ? LARGE_PRINT : SMALL_PRINT;
  const shape = { ...arrangement, print, leftHanded: wishes.leftHanded, setup };
  const margin = Math.min(24, Math.min(width, height) * 0.014);
  const room = { width: width - 2 * margin, height: height - 2 * margin };
  const unit = largestCard(scene, shape, room);
  const spare = room.width / unit - widthOf(shape, shape.leastGap);
  const gap = Math.min(0.3, shape.leastGap + spare / (shape.abreast - 1));
  const left = (width - widthOf(shape, gap) * unit) / 2;
  const { cards, slots, zones, captions } = arrange(scene, shape, unit, gap, room.height / unit);

  /** @type {<B extends Box>(boxes: Map<string, B>) => Map<string, B>} */
  const inPixels = (boxes) => {
    for (const box of boxes.values()) {
      box.x = Math.round(left + box.x * unit);
      box.y = Math.round(margin + box.y * unit);
      box.width *= unit;
      box.height *= unit;
    }
    return boxes;
  };
  const columns = pilesOf(setup, "column");
  const inColumns = [...cards.values()].filter(({ pile }) => columns.includes(pile));
  const bareFelt = {
    top: margin + unit * Math.max(0, ...inColumns.map(({ y, height }) => y + height)),
    bottom: margin + unit * (captions.get("w")?.y ?? 0),
  };
  return {
    bareFelt,
    cardWidth: unit,
    largePrint,
    wide: shape.wide,
    cards: inPixels(cards),
    slots: inPixels(slots),
    zones: inPixels(zones),
    captions: inPixels(captions),
  };
}

/** @type {(setup: Setup, ...kinds: string[]) => string[]} */
const pilesOf = (setup, ...kinds) =>
  setup.piles.flatMap(({ name, kind }) => (kinds.includes(kind) ? name : []));

/** @param {number} unit */
const captionHeight = (unit) => Math.max(CAPTION.share, CAPTION.least / unit);

/** @param {Shape} shape */
const wasteRowLength = (shape) =>
  1 + Math.floor(((shape.wastePiles - 1) * (1 + shape.leastGap)) / shape.print.left);

/**
 * How many full rows of the waste stand behind its newest.
 * @param {Scene} scene
 * @param {Shape} shape
 */
const olderRows = (scene, shape) =>
  Math.floor(Math.max(0, scene.piles.w.length - 1) / wasteRowLength(shape));

/**
 * The most cards in a pile that runs down the table.
 * @param {Scene} scene
 * @param {Shape} shape
 */
function longestPile(scene, shape) {
  const piles = pilesOf(shape.setup, "column", shape.wide ? "reserve" : "");
  return Math.max(...piles.map((pile) => scene.piles[pile].length));
}

/**
 * @param {Scene} scene
 * @param {Shape} shape
 * @param {{width: number, height: number}} room
 */
function largestCard(scene, shape, room) {
  const { print } = shape;
  const longest = Math.max(print.usual, longestPile(scene, shape));
  const lift = olderRows(scene, shape) * print.leftHeight;
  let unit = Math.floor(Math.min(WIDEST_CARD, room.width / widthOf(shape, shape.leastGap)));
  for (; unit > 10; unit--) {
    const [caption, bottom] = [captionHeight(unit), room.height / unit];
    const { columns, columnsEnd, foundation } = shape.plan({ pitch: 1, caption, lift, bottom });
    const columnsFit = columns.y + (longest - 1) * print.top + CARD_HEIGHT <= columnsEnd;
    if (columnsFit && foundation(7).y + CARD_HEIGHT + caption <= bottom) break;
  }
  return Math.max(unit, 10);
}

/**
 * The step between the waste's rows. Upright, they spread into what the columns can spare.
 * @param {Scene} scene
 * @param {Shape} shape
 * @param {import("./arrangements.js").Plan} bare the plan with no older rows
 */
function wasteRowStep(scene, shape, { columns, columnsEnd }) {
  const { leftHeight, easy, top } = shape.print;
  const column = CARD_HEIGHT + ((longestPile(scene, shape) - 1) * (easy + top)) / 2;
  const spare = shape.wide ? 0 : columnsEnd - columns.y - column;
  return Math.max(leftHeight, Math.min(FULL_ROW, spare / Math.max(1, olderRows(scene, shape))));
}

/**
 * @param {Scene} scene
 * @param {Shape} shape
 * @param {number} unit
 * @param {number} gap
 * @param {number} bottom
 */
function arrange(scene, shape, unit, gap, bottom) {
  const pitch = 1 + gap;
  const caption = captionHeight(unit);
  const rowStep = wasteRowStep(scene, shape, shape.plan({ pitch, caption, lift: 0, bottom }));
  const lift = olderRows(scene, shape) * rowStep;
  const usual = shape.plan({ pitch, caption, lift, bottom });
  const plan = shape.leftHanded ? mirrored(usual, shape, gap) : usual;
  /** @type {Omit<Layout, "cardWidth" | "largePrint" | "wide" | "bareFelt">} */
  const layout = { cards: new Map(), slots: new Map(), zones: new Map(), captions: new Map() };

  /** @type {(pile: string, slot: Box, offset?: (index: number) => Point, zone?: Box) => void} */
  const lay = (pile, slot, offset = () => ({ x: 0, y: 0 }), zone = slot) => {
    layout.slots.set(pile, slot);
    layout.zones.set(pile, { ...zone, x: zone.x - gap / 2, width: zone.width + gap });
    scene.piles[pile]?.forEach((card, index, cards) => {
      const { x, y } = offset(index);
      const next = index + 1 < cards.length ? offset(index + 1) : { x, y };
      const covered = next.y === y ? (next.x > x ? "beside" : "") : next.x === x ? "below" : "";
      layout.cards.set(card, { ...cardAt({ x: slot.x + x, y: slot.y + y }), pile, index, covered });
    });
  };
  /** @type {(pile: string, at: Point) => void} */
  const layDownward = (pile, at) => {
    const room = plan.columnsEnd - at.y - CARD_HEIGHT;
    const step = Math.min(shape.print.easy, room / Math.max(1, scene.piles[pile].length - 1));
    const zone = { ...cardAt(at), height: plan.columnsEnd - at.y };
    lay(pile, cardAt(at), (index) => ({ x: 0, y: index * step }), zone);
  };
  /** @type {(name: string, at: Point, width: number) => void} */
  const captionOver = (name, { x, y }, width) => {
    layout.captions.set(name, { x, y: y - caption, width, height: caption });
  };

  pilesOf(shape.setup, "column").forEach((pile, index) => {
    const at = { x: plan.columns.x + index * pitch, y: plan.columns.y };
    layDownward(pile, at);
    captionOver(pile, at, 1);
  });
  pilesOf(shape.setup, "foundation").forEach((pile, index) => {
    const at = plan.foundation(index);
    lay(pile, cardAt(at));
    captionOver(pile, { x: at.x, y: at.y + CARD_HEIGHT + caption }, 1);
  });
  const first = plan.foundation(0);
  captionOver("f", first, plan.foundation(7).x + 1 - first.x);
  if (!shape.wide) captionOver("next", { x: 0, y: first.y + CARD_HEIGHT + caption }, 1);

  const { side, stock } = plan;
  pilesOf(shape.setup, "cell").forEach((pile, index) => {
    const down = { x: side.x, y: side.y + index * (CARD_HEIGHT + caption + 0.08) };
    const at = shape.wide ? down : { x: side.x + index * (pitch + 0.2), y: side.y };
    lay(pile, cardAt(at));
    captionOver(pile, at, 1);
  });
  for (const pile of pilesOf(shape.setup, "reserve")) {
    if (shape.wide) layDownward(pile, side);
    else lay(pile, cardAt(side), (index) => ({ x: index * 0.6, y: 0 }));
    captionOver(pile, side, 1);
  }

  lay("s", cardAt(stock));
  captionOver("s", { x: stock.x, y: stock.y - lift }, 1);
  const x = shape.leftHanded ? stock.x + pitch : 0;
  const tray = { x, y: stock.y, width: usual.stock.x - gap, height: CARD_HEIGHT };
  lay("w", tray, wasteFan(scene.piles.w.length, shape, tray.width - 1, rowStep));
  captionOver("w", { x, y: stock.y - lift }, tray.width);
  return layout;
}

/**
 * The top card stays beside the stock, where the eye is, and older ones fan out to its left.
 * With the stock on the left the fan grows rightward instead, since only left edges can be read.
 * When a row is full it moves up behind a new one.
 * @param {number} count
 * @param {Shape} shape
 * @param {number} reach how far left of the top card the fan may go
 * @param {number} rowStep
 * @returns {(index: number) => Point}
 */
function wasteFan(count, shape, reach, rowStep) {
  const rowLength = wasteRowLength(shape);
  const lastRow = Math.floor((count - 1) / rowLength);
  return (index) => {
    const row = Math.floor(index / rowLength);
    const inRow = Math.min(rowLength, count - row * rowLength);
    const step = Math.min(
      row === lastRow ? shape.print.left * 1.25 : 1,
      reach / Math.max(1, inRow - 1),
    );
    const start = shape.leftHanded ? 0 : reach - (inRow - 1) * step;
    return {
      x: start + (index % rowLength) * step,
      y: (row - lastRow) * rowStep,
    };
  };
}

/** @param {Point} at */
const cardAt = (at) => ({ ...at, width: 1, height: CARD_HEIGHT });
