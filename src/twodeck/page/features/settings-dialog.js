// Ties the fields of the Settings dialog to the settings.

import { byId } from "../lib/dom.js";
import { changeSettings } from "../lib/settings.js";
import { on, state } from "../lib/state.js";

/** @import {Settings} from "../lib/contract.js" */

export function listenToSettings() {
  for (const field of byId("settings").querySelectorAll("input")) {
    const isRadio = field.type === "radio";
    on("settings", () => {
      const value = state.settings[/** @type {keyof Settings} */ (field.name)];
      field.checked = isRadio ? field.value === value : Boolean(value);
    });
    field.addEventListener("change", () => {
      const change = { [field.name]: isRadio ? field.value : field.checked };
      changeSettings(/** @type {Partial<Settings>} */ (change));
    });
  }
}
