// The game's clock. It runs here, since only the page knows when nobody is looking.

import { topDialog } from "../lib/dialogs.js";
import { byId } from "../lib/dom.js";
import { ask } from "../lib/requests.js";
import { on, state } from "../lib/state.js";
import { clockText } from "../lib/words.js";

/** @import {View} from "../lib/contract.js" */

const SAVE_EVERY_MS = 3000;
const TICK_MS = 200;
// A longer gap between ticks means that the computer was asleep.
const LONGEST_TICK_MS = 2000;

let running = false;
let lastTick = performance.now();
let lastSent = 0;
/** @type {Pick<View, "game" | "revision"> | null} The table that the clock is timing. */
let timed = null;

export function startClock() {
  setInterval(tick, TICK_MS);
  document.addEventListener("visibilitychange", tick);
  addEventListener("pagehide", saveClock);
  on("view", follow);
  on("away", () => {
    running = false;
    // The app may have gone at any time since it last answered.
    state.clock.elapsed = lastSent = state.clock.saved;
    tick();
  });
}

/** In milliseconds. */
export function readClock() {
  const now = performance.now();
  if (running) state.clock.elapsed += Math.min(now - lastTick, LONGEST_TICK_MS);
  lastTick = now;
  return Math.floor(state.clock.elapsed);
}

export function saveClock() {
  const { clock } = state;
  const reading = readClock();
  if (!timed || reading <= lastSent) return;
  lastSent = reading;
  ask("POST clock", { ...timed, clock: reading }, { keepalive: true }).then(
    () => {
      clock.saved = Math.max(clock.saved, reading);
    },
    // The next move saves it too, and tells the player if it cannot.
    () => {},
  );
}

function follow() {
  const { view, clock } = state;
  // Moves that were made elsewhere come with their own time, and this page was only left open.
  const isOurs = view.revision === timed?.revision || view.clock >= clock.saved;
  const carriesOn = view.attempt === clock.attempt && view.inProgress && isOurs;
  timed = { game: view.game, revision: view.revision };
  const elapsed = carriesOn ? Math.max(readClock(), view.clock) : view.clock;
  const saved = carriesOn ? Math.max(clock.saved, view.clock) : view.clock;
  state.clock = { attempt: view.attempt, elapsed, saved };
  [lastSent, running] = [saved, false];
  tick();
}

function tick() {
  const text = clockText(readClock());
  if (byId("clock").textContent !== text) byId("clock").textContent = text;
  // Pausing is a dialog too.
  const isWatched = !state.playback && !state.away && !document.hidden && !topDialog();
  running = state.view.inProgress && isWatched;
  if (!running || state.clock.elapsed - lastSent > SAVE_EVERY_MS) saveClock();
}
