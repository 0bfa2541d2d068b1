// The win rate over time.

import { make, makeSvg } from "../../lib/dom.js";
import { dayText, percent } from "../../lib/words.js";

const PLOT = { left: 52, top: 8, width: 300, height: 150 };

/** @param {{window: number, points: [day: string, share: number][]}} trend */
export function chart({ window, points }) {
  if (points.length < 2) return [make("p", "aside", "The chart begins with your second game.")];
  const [right, bottom] = [PLOT.left + PLOT.width, PLOT.top + PLOT.height];
  /** @param {number} share */
  const y = (share) => bottom - share * PLOT.height;
  const line = points
    .map(
      ([, share], index) => `${PLOT.left + (index * PLOT.width) / (points.length - 1)} ${y(share)}`,
    )
    .join("L");
  const [[firstDay, first], [lastDay, last]] = [points[0], points[points.length - 1]];
  const summary = `Win rate went from ${percent(first)} to ${percent(last)}.`;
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
  return [picture, make("p", "aside", `Each point is the share won of the last ${window} games.`)];
}
