// The chance of winning, move by move, drawn behind the timeline.

import { byId, make, makeSvg } from "../../lib/dom.js";

/**
 * @param {(number | null)[]} chances one for each frame, or null where it is still to come
 * @param {import("../../lib/contract.js").Account | null} findings
 */
export function drawGraph(chances, findings) {
  const last = Math.max(1, chances.length - 1);
  /** @type {(frame: number, chance: number) => number[]} In hundredths of the graph. */
  const point = (frame, chance) => [(100 * frame) / last, 100 - 100 * chance];
  const line = chances.flatMap((chance, frame) =>
    chance === null ? [] : point(frame, chance).join(" "),
  );
  const paths = line.length
    ? [
        makeSvg("path", { class: "area", d: `M${line.join("L")}V100H0z` }),
        makeSvg("path", { class: "line", d: `M${line.join("L")}` }),
      ]
    : [];
  /** @type {(kind: string, frame: number) => HTMLElement} */
  const marker = (kind, frame) => {
    const [x, y] = point(frame, chances[frame] ?? 0);
    const made = make("i", kind);
    Object.assign(made.style, { left: `${x}%`, top: `${y}%` });
    return made;
  };
  byId("graph").replaceChildren(
    makeSvg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, ...paths),
    ...(findings?.luck ?? []).map(({ move }) => marker("luck", move)),
    ...(findings?.slips ?? []).map(({ move }) => marker("slip", move - 1)),
  );
}
