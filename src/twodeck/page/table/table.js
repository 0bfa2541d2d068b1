// The one owner of what is in view, and of whether it may take input.
//
// Input joins a queue, and each piece of it is weighed against the reply to the piece before. So
// fast clicks are neither dropped nor applied to a stale position.

import { board } from "../board/board.js";
import { confirm } from "../lib/dialogs.js";
import { announce, complain, hush, say } from "../lib/notice.js";
import { ask, uniqueId } from "../lib/requests.js";
import { changeSettings, withSettings } from "../lib/settings.js";
import { sound } from "../lib/sounds.js";
import { emit, on, state } from "../lib/state.js";
import { now } from "../lib/today.js";
import { counted } from "../lib/words.js";
import { readClock, saveClock } from "./clock.js";

/** @import {Shown} from "../lib/contract.js" */
/** @import {Action, Game, Playback} from "../lib/types.js" */
/** @typedef {() => unknown} Intent */

/**
 * @typedef {object} Sending
 * @property {boolean} [careful] false if the player has been told already what it costs
 * @property {() => void} [beforeShowing]
 */

const MOVED_ON = "This game went on in another window. Here it is as it stands now.";
let queue = Promise.resolve();

/** What the player sees, and so what a command is about. */
export const inView = () => state.playback ?? state.view;

/**
 * Run an intent once all earlier ones have been answered.
 * @param {Intent} intent
 */
export function inTurn(intent) {
  countWaiting(+1);
  queue = queue
    .then(intent)
    .catch(complain)
    .then(() => countWaiting(-1));
}

/**
 * Queue input that is about what is in view now. It is dropped if something else is in view when
 * its turn comes, or if the app is away, since the player cannot have meant it then.
 * @param {Intent} intent
 * @param {Intent} [ifDropped]
 */
export function input(intent, ifDropped) {
  const subject = () => state.playback ?? state.view.attempt;
  const meant = state.away ? null : subject();
  inTurn(() => (subject() === meant && !state.away ? intent() : ifDropped?.()));
}

/**
 * Make a move, in the game or in the playback. Call it only in turn, like all that follow.
 * @param {Action} action
 * @param {() => void} [beforeShowing]
 */
export async function play(action, beforeShowing) {
  if (!state.playback) return send(action, { beforeShowing });
  // Dragged cards are let go now, and stay where they are until the playback draws.
  beforeShowing?.();
  return state.playback.take(action);
}

/**
 * Send an action and show what comes of it. It gives whether it was done.
 * @param {Action} action
 * @param {Sending} [sending]
 */
export const send = async (action, sending) => isDone(await exchange(action, sending));

/**
 * The same, giving the whole reply. The app checks an action before it has a question about it.
 * @param {Action} action
 * @param {Sending} [sending]
 * @returns {Promise<Shown>}
 */
export async function exchange(action, { careful = true, beforeShowing } = {}) {
  const { game, revision } = state.view;
  const body = { id: uniqueId(), revision, clock: readClock(), now: now(), careful, action };
  const reply = await withSettings(() => ask("POST tables/{game}", { game, ...body })).finally(
    beforeShowing,
  );
  if (reply.question) {
    board.redraw();
    return (await confirm(reply.question)) ? exchange(action, { careful: false }) : reply;
  }
  const note = reply.stale ? MOVED_ON : (reply.refusal ?? reply.note);
  if (note) say(note);
  else hush();
  sound(isDone(reply) ? "move" : "refusal");
  if (isDone(reply)) announce(reply.said || `The game is ${counted(reply.view.moves, "move")} in.`);
  if (reply.view.revision !== revision) show(reply);
  return reply;
}

/**
 * Fetch a game's table, and show it if it is not the one that the page has. It gives whether so.
 * @param {Game} game
 */
export async function look(game = state.view.game) {
  saveClock();
  const reply = await withSettings(() => ask("GET tables/{game}", { game }));
  if (game === state.view.game && reply.view.revision === state.view.revision) return false;
  if (game === state.view.game && state.playback?.outlastsGame) {
    state.view = reply.view;
    return false;
  }
  hush();
  show(reply);
  return true;
}

/** Look for moves that were made elsewhere. */
export async function catchUp() {
  if (await look()) say(MOVED_ON);
}

/** @param {Game} game */
export async function switchTo(game) {
  await look(game);
  if (state.settings.game !== game) await changeSettings({ game });
}

/**
 * Show the game, ending any playback.
 * @param {Pick<Shown, "view" | "via">} [reply]
 */
export function show({ view, via = [] } = { view: state.view }) {
  changeWhatIsInView(() => {
    state.view = view;
    state.playback = null;
  });
  board.show(view.setup, [...via, view.scene], () => emit("shown"));
}

/** @param {Playback} playback it draws its own scenes */
export function beginPlayback(playback) {
  hush();
  changeWhatIsInView(() => {
    state.playback = playback;
  });
}

export function openTable() {
  on("away", () => state.away || inTurn(look));
  document.addEventListener("visibilitychange", () => document.hidden || inTurn(catchUp));
  show();
}

/** @param {() => void} change */
function changeWhatIsInView(change) {
  const cardsOf = () => state.playback?.cardsOf ?? state.view.attempt;
  const before = cardsOf();
  state.playback?.end();
  change();
  // The cards of one deal have no business gliding to their places in another.
  if (cardsOf() !== before) board.cards.clear();
  emit("view");
}

/** @param {Shown} reply */
const isDone = (reply) => !reply.stale && !reply.refusal && !reply.question;

/** @param {number} change */
function countWaiting(change) {
  state.waiting += change;
  board.element.classList.toggle("busy", state.waiting > 0);
}
