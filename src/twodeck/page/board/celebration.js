// For a win, the cards leave the foundations and wheel round the words in a wreath.

import { byId } from "../lib/dom.js";
import { glideMs } from "../lib/settings.js";
import { state } from "../lib/state.js";
import { CARD_HEIGHT } from "./arrangements.js";
import { board } from "./board.js";

const LAST_CARD_LANDS_MS = 450;
const TURN_MS = 90_000;
const CLEARANCE_PX = 4;

/**
 * Call it once the words of the victory are shown.
 * @returns {() => void} puts the cards back
 */
export function celebrate() {
  const scene = state.drawn?.scene;
  const parts = [...document.querySelectorAll(".victory:not([hidden]) > *")];
  if (!scene || !parts.length) return () => {};
  // With no animation the wreath is there at once, and stands still.
  const pace = glideMs() ? 1 : 0;
  // Kings first, as they come off the piles, and a black pile beside a red one.
  const piles = [1, 5, 3, 7, 2, 6, 4, 8].map((number) => scene.piles[`f${number}`]);
  const flights = piles.flatMap((pile, pileOrder) =>
    pile.map((card, height) =>
      board.cards.element(card)?.animate(null, {
        delay: pace * (LAST_CARD_LANDS_MS + (12 - height) * 90 + pileOrder * 25),
        duration: pace * 1100,
        easing: "cubic-bezier(0.3, 0, 0.1, 1)",
        fill: "forwards",
      }),
    ),
  );
  const fading = byId("felt").animate({ opacity: 0 }, { duration: pace * 1500, fill: "forwards" });
  const turning = { delay: 2600, duration: TURN_MS, iterations: Number.POSITIVE_INFINITY };
  const wheel = pace ? byId("cards").animate({ rotate: ["0turn", "1turn"] }, turning) : undefined;

  // It is called at once, and again when the window or the words change size.
  const observer = new ResizeObserver(() => {
    const width = board.layout?.cardWidth ?? 0;
    const { centre, inner, outer } = ringOf(parts);
    const scale = Math.min(1, (outer - inner) / (width * CARD_HEIGHT));
    const radius = outer - (scale * width * CARD_HEIGHT) / 2;
    byId("cards").style.transformOrigin = `${centre.x}px ${centre.y}px`;
    flights.forEach((flight, order) => {
      const turn = order / flights.length;
      const x = centre.x + radius * Math.sin(turn * 2 * Math.PI) - width / 2;
      const y = centre.y - radius * Math.cos(turn * 2 * Math.PI) - (width * CARD_HEIGHT) / 2;
      const place = { translate: `${x}px ${y}px`, rotate: `${turn + 1}turn`, scale, zIndex: order };
      if (flight?.effect instanceof KeyframeEffect) flight.effect.setKeyframes(place);
    });
  });
  for (const part of parts) observer.observe(part);

  return () => {
    observer.disconnect();
    for (const animation of [...flights, fading, wheel]) animation?.cancel();
  };
}

/**
 * The ring between the edge of the wreath's box and the words that are inside it.
 * @param {Element[]} parts the box, and then all the words
 */
function ringOf(parts) {
  const [box, ...words] = parts.map((part) => part.getBoundingClientRect());
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const reaches = words
    .filter(({ left, top }) => left + 1 < box.right && top + 1 < box.bottom)
    .map(({ left, right, top, bottom }) =>
      Math.hypot(Math.max(x - left, right - x), Math.max(y - top, bottom - y)),
    );
  const table = board.element.getBoundingClientRect();
  return {
    centre: { x: x - table.x, y: y - table.y },
    inner: Math.max(...reaches) + CLEARANCE_PX,
    outer: Math.min(box.width, box.height) / 2,
  };
}
