// Keeps the table's messages clear of its cards, piles and captions.
//
// A message goes on bare felt at the foot of the columns. If there is not enough, the layout is
// asked to leave room there: the columns close up, and only then do the cards shrink.

import { byId } from "../lib/dom.js";

/** @import {Layout} from "./layout.js" */
/** @typedef {{from: number, to: number}} Span */

// In pixels. The clearance is enough for the keyboard's cursor round a card.
const CLEARANCE = 7;
const NARROWEST = 240;

export class Messages {
  /** How many pixels the layout is to leave bare below the columns. */
  room = 0;
  #element = byId("messages");
  #hasSpoken = false;
  #hadBanner = false;

  /** @param {() => void} onChange called when a message comes, goes or changes */
  constructor(onChange) {
    const changes = { subtree: true, childList: true, attributeFilter: ["hidden", "class"] };
    new MutationObserver(onChange).observe(this.#element, changes);
  }

  /**
   * Room is given back at a move, and not when a notice fades, for then the cards would slide from
   * under a finger. It is kept from hint to hint, or they would grow and shrink at each.
   */
  noteMove() {
    if (!this.#hasSpoken) this.room = 0;
    this.#hasSpoken = false;
  }

  /**
   * Put the messages in their place. It gives whether `room` has changed, and so must the layout.
   * @param {Layout} layout
   */
  place(layout) {
    const before = this.room;
    const hasBanner = this.#element.querySelector(".banner:not([hidden])") !== null;
    // A banner goes when the player is done with it, and wants the cards back.
    if (this.#hadBanner && !hasBanner) this.room = 0;
    this.#hadBanner = hasBanner;
    if (this.#element.querySelector(":scope > :is(.shown, :not(#notice, [hidden]))")) {
      this.#hasSpoken = true;
      this.#fit(layout);
    }
    return this.room !== before;
  }

  /** @param {Layout} layout */
  #fit(layout) {
    const { floor } = layout;
    const foot = floor.y + floor.height;
    const { clientWidth, clientHeight } = byId("stage");
    this.#element.style.setProperty("--bottom", `${clientHeight - foot}px`);
    const edge = Math.min(CLEARANCE, floor.x);
    /** @type {Span} */
    let span = { from: edge, to: clientWidth - edge };
    // A narrower message is taller, and so may meet more cards.
    while (lengthOf(span) >= NARROWEST) {
      const bare = widestBareSpan(layout, span, foot - this.#heightIn(span), foot);
      if (lengthOf(bare) === lengthOf(span)) return;
      span = bare;
    }
    const height = this.#heightIn({ from: floor.x, to: floor.x + floor.width });
    this.room = Math.max(this.room, height + CLEARANCE + 1);
  }

  /**
   * Put the messages in a span, and give their height there.
   * @param {Span} span
   */
  #heightIn(span) {
    this.#element.style.setProperty("--left", `${span.from}px`);
    this.#element.style.setProperty("--width", `${lengthOf(span)}px`);
    return this.#element.offsetHeight;
  }
}

/** @param {Span} span */
const lengthOf = ({ from, to }) => to - from;

/**
 * The widest part of a span in which nothing lies between two heights.
 * @param {Layout} layout
 * @param {Span} within
 * @param {number} top
 * @param {number} bottom
 */
function widestBareSpan({ cards, slots, captions }, within, top, bottom) {
  const inTheWay = [...cards.values(), ...slots.values(), ...captions.values()]
    .filter(({ y, height }) => y < bottom && y + height + CLEARANCE > top)
    .sort((one, other) => one.x - other.x);
  let { from } = within;
  let widest = { from, to: from };
  for (const { x, width } of [...inTheWay, { x: Number.POSITIVE_INFINITY, width: 0 }]) {
    const span = { from, to: Math.min(within.to, x - CLEARANCE) };
    if (lengthOf(span) > lengthOf(widest)) widest = span;
    from = Math.max(from, x + width + CLEARANCE);
  }
  return widest;
}
