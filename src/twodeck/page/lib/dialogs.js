import { byId, make } from "./dom.js";

/** @import {Question} from "./contract.js" */

/** @type {HTMLDialogElement[]} In the order that they lie on one another. */
let opened = [];

export const topDialog = () => opened.findLast((dialog) => dialog.open);

/**
 * Show a dialog, and give the value of the button that closed it.
 * @param {string} id
 * @returns {Promise<string>}
 */
export function open(id) {
  const dialog = byId(id, HTMLDialogElement);
  dialog.returnValue = "";
  dialog.querySelector(".note")?.remove();
  dialog.showModal();
  dialog.scrollTop = 0;
  opened = [...opened.filter((other) => other !== dialog), dialog];
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}

/** @param {string} id */
export const close = (id) => byId(id, HTMLDialogElement).close();

/** @param {Question} question */
export async function confirm(question) {
  for (const [part, words] of Object.entries(question)) byId(`confirm-${part}`).textContent = words;
  return (await open("confirm")) === "yes";
}

/**
 * Put a message in the dialog in front: under the row that has the focus, or else at the end. It
 * takes a place of its own, and so covers nothing. It gives false if no dialog is open.
 * @param {string} text
 */
export function noteInDialog(text) {
  const dialog = topDialog();
  if (!dialog) return false;
  dialog.querySelector(".note")?.remove();
  const note = Object.assign(make("p", "note", text), { role: "alert" });
  const row = dialog.querySelector(":is(.row, li):focus-within");
  if (row?.matches(".row")) row.after(note);
  else (row ?? dialog).append(note);
  note.scrollIntoView({ block: "nearest" });
  return true;
}

export function listenToDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    // The Enter that opened a dialog, if it is still down, must not answer it too.
    dialog.addEventListener("keydown", (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    });
    for (const button of dialog.querySelectorAll("[data-close]")) {
      button.addEventListener("click", () => dialog.close());
    }
    if (dialog.querySelector(".close")) closeOnClickOutside(dialog);
  }
}

/**
 * Safari lacks `closedby`, and elsewhere it would obey the second half of a double click.
 * @param {HTMLDialogElement} dialog
 */
function closeOnClickOutside(dialog) {
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", ({ clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    pressedOutside = clientX < left || clientX > right || clientY < top || clientY > bottom;
  });
  dialog.addEventListener("click", ({ target }) => {
    if (pressedOutside && target === dialog) dialog.close();
  });
}
