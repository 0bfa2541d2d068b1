import { around, beads, border, circle, fill, group, line } from "./svg.js";

const CELL = 10;

/**
 * Path data for a motif repeated in every cell of the 8 by 12 field. One long path stays crisp at
 * every size, where browsers would rasterise a <pattern>.
 * @param {string} motif relative path data, from the cell's centre
 * @returns {string}
 */
function tiled(motif) {
  return Array.from({ length: 8 * 12 }, (_, i) => {
    return `M${15 + (i % 8) * CELL} ${15 + Math.floor(i / 8) * CELL}${motif}`;
  }).join("");
}

/**
 * Interlocking rings, around a compass rose.
 * @returns {string}
 */
export function back() {
  const star = "m0-5a5 5 0 0 1-5 5a5 5 0 0 1 5 5a5 5 0 0 1 5-5a5 5 0 0 1-5-5z";
  // The ring is wound against the star, which therefore stays unpainted inside it.
  const petals = `${star}m-5 5a5 5 0 0 1 10 0a5 5 0 0 1-10 0z`;
  const point = fill("gold", "M0 0L-3-5L0-15z") + fill("paper", "M0 0L3-5L0-15z");
  return [
    fill("back", border(4.5, 3.5)),
    fill("back-light", tiled(petals)),
    line("back-line", 0.3, tiled(petals)),
    fill("gold", tiled("m0-1.4l1.4 1.4-1.4 1.4-1.4-1.4z")),
    line("gold", 0.7, border(7.5, 1.5)),
    group(
      "translate(50 70)",
      fill("back", circle(0, 0, 22)),
      line("gold", 0.7, circle(0, 0, 21.5) + circle(0, 0, 16.5)),
      beads("paper", 1.2, 2.975, circle(0, 0, 19)),
      group("rotate(45) scale(.75)", around(4, point)),
      around(4, point),
    ),
  ].join("");
}
