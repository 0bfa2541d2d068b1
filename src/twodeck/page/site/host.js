// Carries requests to the play worker.

import { RELEASE, RELEASE_URL } from "./release.js";
import { orderSearch } from "./searching.js";
import { loadFirstReply } from "./storage.js";

/** @import {Host, Reply} from "../lib/requests.js" */
/** @import {FromPlay, News, ToPlay} from "./messages.js" */

/**
 * Requests wait until the app is `ready`, except that the first is answered from storage if it can.
 * @param {() => (bytes: number) => void} onWait if it cannot; what it gives counts the download
 * @param {(news: News) => void} onNews
 * @returns {Promise<Host & {ready: Promise<void>}>}
 */
export async function startHost(onWait, onNews) {
  const stored = await loadFirstReply();
  let firstReply = stored?.release === RELEASE ? stored.text : null;
  const count = firstReply ? null : onWait();
  const worker = new Worker(new URL("play.js", RELEASE_URL), {
    type: "module",
    name: count ? "counting" : "",
  });
  /** @type {(message: ToPlay) => void} */
  const tell = (message) => worker.postMessage(message);
  /** @type {Map<number, (reply: Reply) => void>} */
  const waiting = new Map();
  let sent = 0;

  return {
    ready: new Promise((resolve, reject) => {
      worker.onerror = () => reject(new Error("The play worker did not load."));
      worker.onmessage = (/** @type {MessageEvent<FromPlay>} */ { data }) => {
        if (data.kind === "reply") {
          waiting.get(data.id)?.(data.reply);
          waiting.delete(data.id);
        } else if (data.kind === "downloaded") count?.(data.bytes);
        else if (data.kind === "ready") resolve();
        else if (data.kind === "failed") reject(Object.assign(new Error(), data));
        else if (data.kind === "news") onNews(data.news);
        else orderSearch(data, tell);
      };
    }),

    async send(route, body) {
      const content = route === "start" && firstReply;
      firstReply = null;
      if (content) return { status: 200, content };
      return new Promise((resolve) => {
        waiting.set(++sent, resolve);
        tell({ kind: "request", id: sent, route, body });
      });
    },
  };
}
