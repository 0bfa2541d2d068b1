// Keeps the search worker. The page does, since Safari is unsure with a worker inside a worker.

import { RELEASE_URL } from "./release.js";

/** @import {FromSearch, SearchOrder} from "./messages.js" */

/** @type {Worker | null} */
let worker = null;
let permit = "";

/**
 * @param {SearchOrder} order
 * @param {(news: FromSearch) => void} report
 */
export function orderSearch(order, report) {
  if (order.kind !== "wake") URL.revokeObjectURL(permit);
  if (order.kind === "cancel") return;
  worker ??= startWorker(report);
  if (order.kind === "begin") {
    permit = URL.createObjectURL(new Blob(["go on"]));
    worker.postMessage({ job: order.job, permit });
  }
}

/** @param {(news: FromSearch) => void} report */
function startWorker(report) {
  const started = new Worker(new URL("search.js", RELEASE_URL), { type: "module" });
  /** @param {FromSearch} news */
  const hear = (news) => {
    if (worker !== started) return;
    if (news.kind === "death") {
      started.terminate();
      worker = null;
    }
    report(news);
  };
  started.onmessage = ({ data }) => hear(data);
  started.onerror = () => hear({ kind: "death" });
  return started;
}
