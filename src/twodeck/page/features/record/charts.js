// The record's two charts: the win rate over time, and the slips in each of the last games.

import { t, tn } from "../../lib/catalogue.js";
import { byId, make, makeSvg } from "../../lib/dom.js";
import { ask } from "../../lib/requests.js";
import { dayText, percent, seriesText } from "../../lib/words.js";
import { consult } from "../coach/consult.js";

/** @import {SlipCounts, Trend} from "../../lib/contract.js" */
/** @import {Game} from "../../lib/types.js" */

// The top of the chart of slips, unless a game has more.
const USUAL_MOST = 4;
const PLOT = { left: 52, top: 8, width: 300, height: 150 };

/** @param {Trend} trend */
export function winRateChart({ window, points }) {
  if (points.length < 2) return [make("p", "aside", t("The chart begins with your second game."))];
  const [right, bottom] = [PLOT.left + PLOT.width, PLOT.top + PLOT.height];
  /** @param {number} share */
  const y = (share) => bottom - share * PLOT.height;
  const line = points
    .map(
      ([, share], index) => `${PLOT.left + (index * PLOT.width) / (points.length - 1)} ${y(share)}`,
    )
    .join("L");
  const [[firstDay, first], [lastDay, last]] = [points[0], points[points.length - 1]];
  const summary = t("Win rate went from {first} to {last}.", {
    first: percent(first),
    last: percent(last),
  });
  const picture = makeSvg(
    "svg",
    { viewBox: `0 0 ${right + 8} ${bottom + 22}`, role: "img", "aria-label": summary },
    ...[0, 0.5, 1].flatMap((share) => [
      makeSvg("path", { class: "grid", d: `M${PLOT.left} ${y(share)}H${right}` }),
      makeSvg("text", { x: PLOT.left - 6, y: y(share) + 4, "text-anchor": "end" }, percent(share)),
    ]),
    makeSvg("path", { class: "area", d: `M${line}V${bottom}H${PLOT.left}z` }),
    makeSvg("path", { class: "line", d: `M${line}` }),
    makeSvg("text", { x: PLOT.left, y: bottom + 17 }, dayText(firstDay)),
    makeSvg("text", { x: right, y: bottom + 17, "text-anchor": "end" }, dayText(lastDay)),
  );
  const key = tn(
    "Each point is the share won of the last game.",
    "Each point is the share won of the last {count} games.",
    window,
  );
  return [picture, make("p", "aside", key)];
}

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
  chart.ariaLabel = counts.length
    ? t("Slips in each game, oldest first: {counts}", { counts: seriesText(counts.map(String)) })
    : t("Slips in each game, oldest first: none counted yet");
  byId("slips-text").textContent = left
    ? tn("Reviewing {count} more game…", "Reviewing {count} more games…", left)
    : said;
}

/**
 * Review the games that never were, newest first, for as long as the record is open.
 * @param {Game} game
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
