// What covers the table until there is a game to show: a progress bar, or why there will be none.

import { t } from "../lib/catalogue.js";
import { byId } from "../lib/dom.js";

/** @import {Failure} from "./messages.js" */

const cover = byId("loading");
const bar = byId("loading-bar", HTMLProgressElement);

export function showLoading() {
  byId("loading-text").textContent = navigator.serviceWorker?.controller
    ? t("Setting the table…")
    : t("Fetching the game. This is needed once: after that it works offline.");
}

/** Gives a function that counts the bytes as they come. */
export function showProgress() {
  showLoading();
  bar.hidden = false;
  return (/** @type {number} */ bytes) => {
    bar.value += bytes;
  };
}

export function endLoading() {
  if (!cover.classList.contains("failed")) cover.hidden = true;
}

/** @param {string} text */
export function showFailure(text) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  cover.classList.add("failed");
  [cover.hidden, bar.hidden] = [false, true];
  byId("loading-text").textContent = text;
  byId("loading-again").hidden = false;
  byId("loading-again").onclick = () => location.reload();
}

/** @param {Failure} [failure] */
export function failureText(failure = "not loaded") {
  if (!globalThis.WebAssembly) {
    return t(
      "twodeck needs WebAssembly, which is turned off in this browser, as by Lockdown Mode.",
    );
  }
  return {
    full: t(
      "That was not saved, because this device's storage is full. Nothing earlier is lost. Free some space, and try again.",
    ),
    refused: t(
      "This browser is not letting twodeck store anything, so no move can be saved. Allow cookies and site data for this address, and load the page again.",
    ),
    silent: t(
      "This browser's storage is not answering, so nothing can be saved just now. Nothing earlier is lost. Try again, or close twodeck and open it again.",
    ),
    "too old": byId("too-old").textContent ?? "",
    "not loaded": t(
      "twodeck could not be loaded. Check that this device is online, and try again.",
    ),
    broken: t("Something went wrong in twodeck. Your game is saved: load the page again."),
  }[failure];
}
