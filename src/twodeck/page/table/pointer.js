// Mouse, pen and touch on the table: tells a click from a drag, and carries dragged cards.

import { aimAt, dropTarget } from "../board/aim.js";
import { board } from "../board/board.js";
import { lightTwins } from "../board/twins.js";
import { isRepeat, isStray } from "../lib/double-click.js";
import { on, state } from "../lib/state.js";
import * as hand from "./hand.js";
import { inView } from "./table.js";

/** @import {Aim} from "../board/aim.js" */
/** @import {Box, Point} from "../lib/dom.js" */

const DRAG_AFTER_PX = 6;
// Lights that followed every sweep of the mouse would make the table flicker.
const REST_MS = 350;
// A hurried click slips a little, and should not turn into a drag to nowhere.
const SLIP = { milliseconds: 220, cardWidths: 0.25 };

/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {Aim | null} aim
 * @property {Point} from
 * @property {number} time
 * @property {Drag} [drag]
 */
/** @typedef {{cards: string[], pile: string, home: Box, box: Box}} Drag */

/** @type {Press | null} */
let press = null;
/** @type {Aim | null} */
let lastClicked = null;
/** @type {string | null} */
let pointedAt = null;
let restTimer = 0;

export function listenToPointer() {
  const { element } = board;
  element.addEventListener("pointerdown", begin);
  element.addEventListener("pointermove", follow);
  element.addEventListener("pointerup", finish);
  element.addEventListener("pointerleave", () => pointAt(null));
  element.addEventListener("pointercancel", cancelPress);
  on("away", cancelPress);
  // Or a pile would take the focus, and show the keyboard's cursor at the next shortcut key.
  element.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  // After a long press this comes before `pointerup` on some systems, and after it on others.
  element.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (press?.drag) return;
    press = null;
    const aim = aimOf(event);
    hand.press(() => aim, "look");
  });
}

/** @param {PointerEvent} event */
function begin(event) {
  if (!event.isPrimary || event.button !== 0) return;
  cancelPress();
  const { pointerId: pointer, timeStamp: time } = event;
  press = { pointer, aim: aimOf(event), from: pointOf(event), time };
  pointAt(press.aim?.card ?? null);
  board.element.setPointerCapture(pointer);
}

/** @param {PointerEvent} event */
function follow(event) {
  if (press?.pointer !== event.pointerId) {
    const aim = aimOf(event);
    const playable = aim?.pile === "s" || Boolean(inView().options[aim?.card ?? ""]);
    board.element.classList.toggle("over-playable", playable && !state.away);
    pointAt(aim?.card ?? null);
    return;
  }
  const { x, y } = pointOf(event);
  const moved = { x: x - press.from.x, y: y - press.from.y };
  if (Math.hypot(moved.x, moved.y) > DRAG_AFTER_PX) press.drag ??= lift(press.aim);
  const { drag } = press;
  if (!drag) return;
  drag.box = { ...drag.home, x: drag.home.x + moved.x, y: drag.home.y + moved.y };
  // Until then it may be a click, which is an answer about the card that is picked up.
  if (!hasSlipped(drag, event.timeStamp - press.time)) hand.putDown();
  board.cards.hold(drag.cards, drag.box, drag.home.width * 0.28);
  board.light(targetsOf(drag), targetOf(drag));
}

/** @param {PointerEvent} event */
function finish(event) {
  if (press?.pointer !== event.pointerId) return;
  const { drag, aim, time } = press;
  const held = event.timeStamp - time;
  pointAt(null);
  if (drag && !hasSlipped(drag, held)) {
    hand.putDown();
    return letGo(() => targetOf(drag));
  }
  cancelPress();
  if (isStray()) return;
  // A finger held on a card is looking at it, so that lights its places and moves nothing.
  const isLong = event.pointerType !== "mouse" && held > REST_MS;
  // A double click means one card, even if its column has closed up for a message meanwhile.
  const meant = isRepeat() && aim?.pile === lastClicked?.pile ? lastClicked : aim;
  lastClicked = meant;
  hand.press(() => meant, isLong ? "look" : isRepeat() ? "repeat" : "play");
}

/** End the press or drag that is under way, with no move. It gives whether there was one. */
export function cancelPress() {
  const wasPressing = press !== null;
  letGo(() => null);
  return wasPressing;
}

/** @param {() => string | null} target */
function letGo(target) {
  if (press?.drag) {
    hand.drop(press.drag.cards, press.drag.pile, target);
    board.light([]);
  }
  press = null;
}

/**
 * @param {Aim | null} aim
 * @returns {Drag | undefined}
 */
function lift(aim) {
  const home = aim?.card && board.layout?.cards.get(aim.card);
  if (!aim?.card || !home || state.away) return undefined;
  // While a reply is due the options are out of date, so the app is left to judge.
  if (!inView().options[aim.card] && !state.waiting) return undefined;
  const cards = board.runFrom(aim.card).filter((card) => !board.cards.isHeld(card));
  return { cards, pile: aim.pile, home, box: { ...home } };
}

/**
 * @param {Drag} drag
 * @param {number} held
 */
const hasSlipped = ({ box, home }, held) =>
  held < SLIP.milliseconds &&
  Math.hypot(box.x - home.x, box.y - home.y) < SLIP.cardWidths * home.width;

/** @param {string | null} card */
function pointAt(card) {
  if (card === pointedAt) return;
  pointedAt = card;
  clearTimeout(restTimer);
  lightTwins(null);
  if (card) restTimer = setTimeout(() => lightTwins(card), REST_MS);
}

/** @param {MouseEvent} event */
function pointOf(event) {
  const { left, top } = board.element.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** @param {MouseEvent} event */
const aimOf = (event) => board.layout && aimAt(board.layout, pointOf(event), board.cards.isHeld);

/** @param {Drag} drag */
const targetsOf = (drag) => inView().options[drag.cards[0]]?.targets ?? [];

/** @param {Drag} drag */
const targetOf = (drag) =>
  board.layout && dropTarget(board.layout, drag.box, drag.pile, targetsOf(drag));
