// Keeps the keyboard's place when the control that has the focus is hidden or taken away.

import { topDialog } from "./dialogs.js";

/** @param {Element} element */
const isInView = (element) => element.getClientRects().length > 0;

/** @param {() => void} focusTable where the focus goes when nothing nearer is left */
export function keepFocus(focusTable) {
  /** @type {Element | null} */
  let focused = null;
  /** @type {HTMLElement | null} A list that takes the focus from an entry which goes. */
  let list = null;
  let byPointer = false;

  function rescue() {
    if (byPointer || !focused || isInView(focused)) return;
    const { activeElement, body } = document;
    if (activeElement && activeElement !== body && isInView(activeElement)) return;
    const dialog = topDialog();
    if (list && isInView(list)) list.focus({ preventScroll: true });
    else if (dialog) dialog.querySelector("button")?.focus();
    else focusTable();
  }

  /** @param {boolean} pointing */
  const used = (pointing) => {
    byPointer = pointing;
  };
  // Someone with a mouse has no place to keep, and would only be shown a cursor.
  addEventListener("pointerdown", () => used(true), true);
  addEventListener("keydown", () => used(false), true);
  addEventListener("click", ({ detail }) => detail || used(false), true);
  addEventListener("focusin", ({ target }) => {
    focused = target instanceof Element ? target : null;
    list = focused?.parentElement?.closest("[tabindex='-1']") ?? null;
  });
  const changes = { subtree: true, childList: true, attributeFilter: ["hidden", "open"] };
  new MutationObserver(rescue).observe(document.body, changes);
}
