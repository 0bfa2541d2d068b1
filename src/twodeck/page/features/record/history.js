// The finished games, newest first, and above them any that a restore left waiting. Under a game
// are its other lines: moves that were made on another device, or left by playing on from a review.

import { confirm } from "../../lib/dialogs.js";
import { button, byId, make } from "../../lib/dom.js";
import { complain } from "../../lib/notice.js";
import { ask } from "../../lib/requests.js";
import { state } from "../../lib/state.js";
import { clockText, counted, dayText, kindText } from "../../lib/words.js";
import { send } from "../../table/table.js";
import { playOn, replay } from "../review/replay.js";
import { review } from "../review/review.js";
import { exportGame } from "../sharing.js";

/** @import {KeptGame} from "../../lib/contract.js" */

export const GAMES_AT_A_TIME = 30;

/** @type {Record<string, string>} */
const HELP = { hint: "hints", undo: "undo", verdict: "“Can I win?”", solver: "seeing the win" };

/**
 * It lists all that the player has asked to see, so drawing it twice does no harm.
 * @param {(intent: () => unknown) => void} leaveFor closes the record, and runs an intent in turn
 * @param {() => Promise<unknown>} redraw
 */
export async function drawHistory(leaveFor, redraw) {
  /** @param {KeptGame} kept */
  async function remove(kept) {
    const text = `${title(kept)} will be gone from your history and your statistics for good.`;
    if (!(await confirm({ title: "Delete this game?", text, yes: "Delete", no: "Keep it" })))
      return;
    await ask("POST attempts/{attempt}/delete", { attempt: kept.id });
    await redraw();
  }

  /** @param {KeptGame} kept */
  function entry(kept) {
    const attempt = kept.id;
    const finished = {
      Replay: () => leaveFor(() => replay(attempt)),
      Review: () => leaveFor(() => review(attempt)),
      "Try again": () => leaveFor(() => send({ type: "again", attempt, moves: 0 })),
      Export: () => exportGame(attempt).catch(complain),
      Delete: () => remove(kept).catch(complain),
    };
    const waiting = { "Play on": () => leaveFor(() => send({ type: "resume", attempt })) };
    const unfinished = attempt === state.view.attempt ? {} : waiting;
    const isWin = kept.result === "won" && !kept.practice;
    const name = make("span", isWin ? "won" : "", make("b", "", title(kept)));
    name.append(make("small", "", details(kept)));
    const lines = kept.lines.map(({ line, moves }) =>
      row(
        make("span", "", make("small", "", `Another line of this game, ${counted(moves, "move")}`)),
        {
          Replay: () => leaveFor(() => replay(attempt, line)),
          "Play on": () => leaveFor(() => playOn(attempt, moves, line)),
        },
      ),
    );
    return [row(name, kept.result ? finished : unfinished), ...lines];
  }

  const count = state.record.games;
  const { games, more } = await ask("GET history/{game}", { game: state.view.game, count });
  if (count !== state.record.games) return;
  byId("history").replaceChildren(...games.flatMap(entry));
  byId("history-empty").hidden = byId("history").children.length > 0;
  byId("history-more").hidden = !more;
  byId("history-more").onclick = () => {
    state.record.games = count + GAMES_AT_A_TIME;
    drawHistory(leaveFor, redraw).catch(complain);
  };
}

/**
 * @param {HTMLElement} name
 * @param {Record<string, () => unknown>} actions by their labels
 */
function row(name, actions) {
  const buttons = Object.entries(actions).map(([label, act]) => button(label, act, "tool"));
  return make("li", "", name, make("span", "actions", ...buttons));
}

/** @param {KeptGame} kept */
function title({ deal, result, practice }) {
  const outcome = `${result ?? "unfinished"}${practice ? " (practice)" : ""}`;
  return `${deal ? `Deal ${deal}` : "A game from a file"}, ${outcome}`;
}

/** @param {KeptGame} kept */
function details(kept) {
  const help = new Intl.ListFormat("en").format(kept.help.map((kind) => HELP[kind] ?? kind));
  return kindText([
    kept.endedAt && dayText(kept.endedAt),
    kept.day ? "daily" : kept.level,
    kept.strict ? "strict" : null,
    ...kept.ruleNames,
    counted(kept.moves, "move"),
    clockText(kept.clock),
    help ? `helped by ${help}` : !kept.practice && "unaided",
  ]);
}
