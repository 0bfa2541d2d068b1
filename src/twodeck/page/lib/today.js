// The player's own date and time. Every day that twodeck counts comes from here.

import { dayOf } from "./words.js";

// Not one timer for midnight, which would be late after the device has slept or changed its zone.
const LOOK_EVERY_MS = 1000;

export const today = () => dayOf(new Date());

/** With the zone's offset, such as `2026-12-30T23:51:00.000-08:00`. */
export function now() {
  const time = new Date();
  const behind = time.getTimezoneOffset() * 60_000;
  const local = new Date(time.getTime() - behind).toISOString().slice(0, -1);
  const offset = new Date(Math.abs(behind)).toISOString().slice(11, 16);
  return `${local}${behind > 0 ? "-" : "+"}${offset}`;
}

/** @param {() => void} listener */
export function onNewDay(listener) {
  let known = today();
  setInterval(() => {
    if (known === today()) return;
    known = today();
    listener();
  }, LOOK_EVERY_MS);
}
