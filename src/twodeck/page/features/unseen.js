// Which cards are still in the stock. They are the ones that are nowhere else: no order is known.

import { open } from "../lib/dialogs.js";
import { byId, make, symbol } from "../lib/dom.js";
import { cardName, counted } from "../lib/words.js";

/** @param {import("../lib/contract.js").Scene} scene */
export function showUnseen(scene) {
  const inView = Object.values(scene.piles).flat();
  const suits = [..."SHCD"].map((suit) => {
    const cards = [..."A23456789TJQK"].map((rank) => {
      const left = 2 - inView.filter((card) => card.startsWith(rank + suit)).length;
      const marks = Array.from({ length: left }, () => symbol(`suit-${suit}`));
      const card = make("li", `left-${left}`, make("b", "", rank.replace("T", "10")), ...marks);
      card.ariaLabel = `${cardName(rank + suit)}, ${left} left`;
      return card;
    });
    return make("ul", `suit-${suit}`, ...cards);
  });
  byId("unseen-count").textContent = counted(scene.stock, "card");
  byId("unseen-cards").replaceChildren(...suits);
  return open("unseen");
}
