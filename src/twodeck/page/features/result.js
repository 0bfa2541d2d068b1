// What the end of a game tells: the cards home, the moves against a par, and the player's bests.

import { ask } from "../lib/requests.js";
import { state } from "../lib/state.js";
import { clockText, counted, dayText } from "../lib/words.js";
import { consult, whileOnTable } from "./coach/consult.js";
import { copy } from "./sharing.js";

/** @import {Bests} from "../lib/contract.js" */
/** @import {Result} from "../lib/types.js" */

const NEW_BESTS = { time: "fastest win", moves: "fewest moves", streak: "longest streak" };

/**
 * Tell it, and again when the par is known, as long as the game is still in view.
 * @param {(lines: string[]) => void} tell
 */
export async function tellResult(tell) {
  const { attempt, mayBeHelped } = state.view;
  const isWanted = whileOnTable();
  state.result = null;
  /** @type {Result} */
  const result = await ask("GET attempts/{attempt}/result", { attempt });
  if (!isWanted()) return;
  state.result = result;
  tell(lines(result));
  const found = mayBeHelped ? await consult("par", { attempt }, { isWanted }) : null;
  if (!found?.par) return;
  result.par = found.par;
  tell(lines(result));
}

export function copyResult() {
  const { setup, deal, day, ending, moves, clock, unaided, practice } = state.view;
  const { home, cards, par } = state.result ?? {};
  const which = day ? `daily deal of ${dayText(day)}` : deal && `deal ${deal}`;
  const outcome = ending === "won" ? "won" : `${home ?? "not all"} of ${cards ?? "the"} cards home`;
  const facts = [
    `${outcome} in ${counted(moves, "move")}${par ? ` (par ${par})` : ""}`,
    !state.settings.hide_clock && clockText(clock),
    unaided && "unaided",
    practice && "practice",
  ];
  const game = [`twodeck ${setup.title}`, which].filter(Boolean).join(", ");
  return copy(`${game}: ${facts.filter(Boolean).join(", ")}. ${location.href}`, "your result");
}

/** @param {Result} result */
function lines({ home, cards, par, bests }) {
  const { moves } = state.view;
  if (home < cards) {
    const against = par ? ` Par for a win is ${par}.` : "";
    return [
      `${home} of ${cards} cards home, in ${counted(moves, "move")}.${against}`,
      bestsText(bests),
    ];
  }
  const margin = par && `${Math.abs(moves - par)} ${moves < par ? "under" : "over"}`;
  const against = par ? ` ${moves === par ? "Level with" : margin} the par of ${par} moves.` : "";
  return [`All ${cards} cards home.${against}`, bestsText(bests)];
}

/** @param {Bests | null} bests */
function bestsText(bests) {
  if (bests?.is_first_win) return "Your first win of this kind of deal.";
  if (!bests || bests.moves === null) return "";
  const time = state.settings.hide_clock ? "" : `${clockText(1000 * (bests.seconds ?? 0))}, `;
  const beaten = new Intl.ListFormat("en-GB").format(bests.beaten.map((best) => NEW_BESTS[best]));
  const standing = `${time}${counted(bests.moves, "move")}, a streak of ${bests.streak}`;
  return beaten ? `Your ${beaten} yet!` : `Your bests: ${standing}.`;
}
