// Where the page begins on the static site.

import { startPage } from "../app/page.js";
import { offerDevice } from "./device.js";
import { startHost } from "./host.js";
import { endLoading, explain, showFailure, showLoading } from "./loading.js";
import { keepOffline, takeWaitingRelease } from "./updates.js";

async function start() {
  if (!globalThis.WebAssembly) throw new ReferenceError("There is no WebAssembly.");
  await takeWaitingRelease();
  const host = await startHost(showLoading);
  offerDevice();
  const shown = startPage(host).then(endLoading, (error) => showFailure(error.message));
  await host.ready;
  await shown;
  keepOffline();
}

start().catch((error) => showFailure(explain(error)));
