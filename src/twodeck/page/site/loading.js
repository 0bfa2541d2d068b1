// What covers the table until there is a game to show: a progress bar, or why there will be none.

import { byId } from "../lib/dom.js";

const cover = byId("loading");
const bar = byId("loading-bar", HTMLProgressElement);

export function showLoading() {
  byId("loading-text").textContent = navigator.serviceWorker?.controller
    ? "Setting the table…"
    : "Fetching the game. This is needed once: after that it works offline.";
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

/** @param {Error} error one that kept the app from starting */
export function explain({ name, message }) {
  if (name === "StorageError") return message;
  if (!globalThis.WebAssembly) {
    return "twodeck needs WebAssembly, which is turned off in this browser, as by Lockdown Mode.";
  }
  if (name === "CompileError") return byId("too-old").textContent ?? "";
  return "twodeck could not be loaded. Check that this device is online, and try again.";
}
