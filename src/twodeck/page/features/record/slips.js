// The slips in each of the last games. Those that were never reviewed are reviewed meanwhile.

import { byId, make } from "../../lib/dom.js";
import { ask } from "../../lib/requests.js";
import { counted } from "../../lib/words.js";
import { consult } from "../coach/consult.js";

/** @import {SlipCounts} from "../../lib/contract.js" */

// The top of the chart, unless a game has more.
const USUAL_MOST = 4;

/** @param {SlipCounts} slips */
export function drawSlips({ games, said }) {
  const counts = games.flatMap(({ count }) => count ?? []);
  const most = Math.max(USUAL_MOST, ...counts);
  const bars = games.map(({ count }) => {
    const bar = make("span", count === null ? "unknown" : "", String(count ?? ""));
    bar.style.setProperty("--share", String((count ?? 0) / most));
    return bar;
  });
  const chart = byId("slips-chart");
  const left = games.length - counts.length;
  chart.replaceChildren(...bars);
  chart.hidden = !games.length;
  chart.ariaLabel = `Slips in each game, oldest first: ${counts.join(", ") || "none counted yet"}`;
  byId("slips-text").textContent = left ? `Reviewing ${counted(left, "more game")}…` : said;
}

/**
 * Newest first, for as long as the record is open.
 * @param {import("../../lib/types.js").Game} game
 * @param {SlipCounts} slips
 */
export async function countSlips(game, { games }) {
  const dialog = byId("record", HTMLDialogElement);
  let isOpen = true;
  dialog.addEventListener("close", () => (isOpen = false), { once: true });
  for (const { attempt } of games.filter(({ count }) => count === null).reverse()) {
    // A game that has been deleted, or is damaged, must not keep the others from their turn.
    await consult("slips", { attempt }, { isWanted: () => isOpen }).catch(() => {});
    if (!isOpen) return;
    drawSlips((await ask("GET statistics/{game}", { game })).slips);
  }
}
