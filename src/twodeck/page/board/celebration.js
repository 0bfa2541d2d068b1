// For a win, the cards leave the foundations and wheel round the table in a wreath.

import { byId } from "../lib/dom.js";
import { glideMs } from "../lib/settings.js";
import { state } from "../lib/state.js";
import { board } from "./board.js";

const LAST_CARD_LANDS_MS = 450;
const TURN_MS = 90_000;

/** @returns {() => void} puts the cards back */
export function celebrate() {
  const { layout, cards, element } = board;
  const scene = state.drawn?.scene;
  if (!scene || !layout || !glideMs()) return () => {};
  const size = Math.min(element.clientWidth, element.clientHeight);
  const radius = Math.max(size / 2 - layout.cardWidth * 0.8, size * 0.36);
  const centre = {
    x: (element.clientWidth - layout.cardWidth) / 2,
    y: (element.clientHeight - layout.cardWidth * 1.4) / 2,
  };
  // Kings first, as they come off the piles, and a black pile beside a red one.
  const piles = [1, 5, 3, 7, 2, 6, 4, 8].map((number) => scene.piles[`f${number}`]);
  const animations = piles.flatMap((pile, pileOrder) =>
    pile.map((card, height) => {
      const turn = (pileOrder * 13 + height) / 104;
      const x = centre.x + radius * Math.sin(turn * 2 * Math.PI);
      const y = centre.y - radius * Math.cos(turn * 2 * Math.PI);
      const wreath = { translate: `${x}px ${y}px`, rotate: `${turn + 1}turn` };
      return cards.element(card)?.animate(
        { ...wreath, zIndex: pileOrder * 13 + height },
        {
          delay: LAST_CARD_LANDS_MS + (12 - height) * 90 + pileOrder * 25,
          duration: 1100,
          easing: "cubic-bezier(0.3, 0, 0.1, 1)",
          fill: "forwards",
        },
      );
    }),
  );
  const wheel = { delay: 2600, duration: TURN_MS, iterations: Number.POSITIVE_INFINITY };
  animations.push(byId("cards").animate({ rotate: ["0turn", "1turn"] }, wheel));
  animations.push(byId("felt").animate({ opacity: 0 }, { duration: 1500, fill: "forwards" }));

  const stop = () => {
    for (const animation of animations) animation?.cancel();
    removeEventListener("resize", stop);
  };
  addEventListener("resize", stop);
  return stop;
}
