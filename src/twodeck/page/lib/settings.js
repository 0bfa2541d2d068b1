// The player's settings: in force on the page the moment they change, and then saved.

import { complain } from "./notice.js";
import { ask } from "./requests.js";
import { emit, on, state } from "./state.js";

/** @import {Settings} from "./types.js" */

const GLIDE_MS = { off: 0, fast: 140, normal: 260, slow: 460 };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let saving = Promise.resolve();

/** How long a card takes to glide: 0 when there is to be no animation. */
export const glideMs = () => (reducedMotion.matches ? 0 : GLIDE_MS[state.settings.speed]);

/**
 * One request at a time, with the latest values, so that an old one can never overtake a new one.
 * @param {Partial<Settings>} changes
 */
export function changeSettings(changes) {
  Object.assign(state.settings, changes);
  Object.assign(state.unsavedSettings, changes);
  apply();
  saving = saving.then(save);
  return saving;
}

export function followSettings() {
  reducedMotion.addEventListener("change", apply);
  on("away", () => state.away || changeSettings({}));
  apply();
}

async function save() {
  const changes = state.unsavedSettings;
  if (state.away || !Object.keys(changes).length) return;
  state.unsavedSettings = {};
  await ask("settings", changes).catch((error) => {
    state.unsavedSettings = { ...changes, ...state.unsavedSettings };
    if (!state.away) complain(error);
  });
}

function apply() {
  const { settings } = state;
  const { dataset, classList, style } = document.documentElement;
  dataset.felt = settings.felt;
  dataset.theme = settings.theme;
  classList.toggle("four-colours", settings.four_colours);
  classList.toggle("left-handed", settings.left_handed);
  classList.toggle("hide-clock", settings.hide_clock);
  classList.toggle("no-motion", !glideMs());
  style.setProperty("--glide", `${glideMs()}ms`);
  emit("settings");
}
