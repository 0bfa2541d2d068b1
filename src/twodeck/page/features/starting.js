// Starts games: from a file or a link, or by finding a deal.

import { t } from "../lib/catalogue.js";
import { close, open } from "../lib/dialogs.js";
import { byId } from "../lib/dom.js";
import { say } from "../lib/notice.js";
import { ask, uniqueId } from "../lib/requests.js";
import { state } from "../lib/state.js";
import { exchange, requestFor, send, show, switchTo } from "../table/table.js";
import { consult } from "./coach/consult.js";
import { openPuzzle } from "./puzzles/puzzle.js";

/** @import {Offer} from "../lib/contract.js" */
/** @import {Level} from "../lib/types.js" */

/**
 * Go to a game's table, and play what is offered unless it is there already. Call it only in turn.
 * @param {Offer} offer
 */
export async function takeOffer(offer) {
  const { game, text, puzzle } = offer;
  if (puzzle !== undefined) return openPuzzle(game, puzzle);
  await switchTo(game);
  if (state.playback) show();
  // If another tab moves while the question is open, it is asked again of the game as it stands.
  while (text && !isOnTable(offer) && (await exchange({ type: "open", text })).stale);
}

/**
 * Put what is offered in `state.view`, before the first table is drawn. If the player must be
 * asked first, that is left to `takeOffer`.
 * @param {Offer} offer
 */
export async function openUnseen(offer) {
  if (!offer.text || isOnTable(offer)) return;
  const request = requestFor({ type: "open", text: offer.text }, true);
  const { view, note } = await ask("POST tables/{game}", request);
  state.view = view;
  if (note) say(note);
}

/**
 * Practice that began part of the way through a deal is not that deal.
 * @param {Offer} offer
 */
const isOnTable = ({ link }) => link === state.view.link && !state.view.practice;

/** Another game of the same kind, after a win or a dead end. */
export const dealAnother = () => deal(state.settings.level, state.view.rules, state.view.strict);

/**
 * It asks nothing, since each way here has told the player what becomes of the last game.
 * @param {Level | "any"} level
 * @param {Record<string, string>} rules
 * @param {boolean} strict
 */
export async function deal(level, rules, strict) {
  const found = level === "any" ? {} : await findDeal(level, rules);
  return found && send({ type: "new", ...found, rules, strict }, { careful: false });
}

/**
 * @param {Level} level
 * @param {Record<string, string>} rules
 * @returns {Promise<{level: Level, deal: string | null} | null>} null if the player gives up
 */
async function findDeal(level, rules) {
  let wanted = true;
  const search = { game: state.view.game, rules, level, search: uniqueId() };
  const found = await consult("deal", search, {
    isWanted: () => wanted,
    onWait(text) {
      byId("finding-text").textContent = text ?? t("The solver is trying deals under your rules.");
      if (byId("finding", HTMLDialogElement).open) return;
      open("finding").then(() => {
        wanted = false;
      });
    },
  }).finally(() => close("finding"));
  return found && { level, deal: found.deal };
}
