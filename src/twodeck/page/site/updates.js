// Has the service worker store this release for offline play, and any newer one for the next launch.

import { mention } from "../lib/notice.js";

const SCOPE = new URL(".", location.href).href;
const LONGEST_WAIT_MS = 3000;
// Only a secure address has service workers.
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

export const worksOffline = async () => Boolean((await registration())?.active);
export const hasNewRelease = async () => Boolean((await registration())?.waiting);

/** Call it before the table is shown. If this is the only tab, the page loads again, and is new. */
export async function takeWaitingRelease() {
  const waiting = workers?.controller && (await registration())?.waiting;
  if (!waiting) return;
  workers.addEventListener("controllerchange", () => location.reload());
  const { port1, port2 } = new MessageChannel();
  waiting.postMessage("take over if alone", [port2]);
  await new Promise((resolve) => {
    port1.onmessage = resolve; // It answers only to say no.
    setTimeout(resolve, LONGEST_WAIT_MS);
  });
}

export function keepOffline() {
  if (!workers) return;
  if (!workers.controller) {
    const tell = () => mention("twodeck is now stored on this device, and works offline.");
    workers.addEventListener("controllerchange", tell, { once: true });
  }
  // Offline it fails, and is tried again when the player next comes to the page.
  const look = () =>
    workers
      .register("service-worker.js", { updateViaCache: "none" })
      .then((registered) => (registered.installing ? registered : registered.update()))
      .catch(() => {});
  look();
  document.addEventListener("visibilitychange", () => document.hidden || look());
  addEventListener("online", look);
}

/** Ours, and not that of another app further up the same address. */
async function registration() {
  const found = await workers?.getRegistration().catch(() => undefined);
  return found?.scope === SCOPE ? found : undefined;
}
