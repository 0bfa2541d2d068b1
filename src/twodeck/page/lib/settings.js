// The player's settings: in force on the page the moment they change, and then saved.

import { byId } from "./dom.js";
import { complain } from "./notice.js";
import { ask } from "./requests.js";
import { emit, on, state } from "./state.js";

/** @import {Settings} from "./contract.js" */

const GLIDE_MS = { off: 0, fast: 140, normal: 260, slow: 460 };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const otherWindows = new BroadcastChannel("twodeck settings");
let saving = Promise.resolve();
let isSaving = false;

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
  const saved = saving.then(save);
  saving = saved;
  isSaving = true;
  return saved.then(() => {
    if (saving === saved) isSaving = false;
  });
}

/**
 * Make a request whose reply has the settings, and follow them unless the page's own are newer.
 * @template {{settings: Settings}} T
 * @param {() => Promise<T>} request
 */
export async function withSettings(request) {
  const settled = isSaving ? null : saving;
  const reply = await request();
  const stored = Object.assign(reply.settings, state.unsavedSettings);
  if (settled === saving && JSON.stringify(stored) !== JSON.stringify(state.settings)) {
    state.settings = stored;
    apply();
  }
  return reply;
}

export function followSettings() {
  for (const field of byId("settings").querySelectorAll("input")) tie(field);
  reducedMotion.addEventListener("change", apply);
  on("away", () => state.away || changeSettings({}));
  // If it fails, the next reply brings them.
  otherWindows.onmessage = () => withSettings(() => ask("GET settings", null)).catch(() => {});
  apply();
}

/** @param {HTMLInputElement} field one of the Settings dialog, which has its setting's name */
function tie(field) {
  const isRadio = field.type === "radio";
  on("settings", () => {
    const value = state.settings[/** @type {keyof Settings} */ (field.name)];
    field.checked = isRadio ? field.value === value : Boolean(value);
  });
  field.addEventListener("change", () =>
    changeSettings({ [field.name]: isRadio ? field.value : field.checked }),
  );
}

async function save() {
  const changes = state.unsavedSettings;
  if (state.away || !Object.keys(changes).length) return;
  state.unsavedSettings = {};
  try {
    await ask("POST settings", changes);
    otherWindows.postMessage("changed");
  } catch (error) {
    state.unsavedSettings = { ...changes, ...state.unsavedSettings };
    if (!state.away) complain(/** @type {Error} */ (error));
  }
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
