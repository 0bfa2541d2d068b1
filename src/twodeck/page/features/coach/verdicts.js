// "Can I still win?": on request, or after every move.

import { hideBanner, showBanner } from "../../lib/banner.js";
import { byId } from "../../lib/dom.js";
import { announce, complain, say } from "../../lib/notice.js";
import { on, state } from "../../lib/state.js";
import { percent } from "../../lib/words.js";
import { input, send } from "../../table/table.js";
import { review } from "../review/review.js";
import { consult, consultOnTable, telling, whileOnTable } from "./consult.js";
import { watchWin } from "./watch.js";

/** @import {Choice} from "../../lib/banner.js" */
/** @import {ShownVerdict} from "../../lib/contract.js" */

const LABELS = {
  unasked: "Can I win?",
  asking: "Looking…",
  winnable: "Winnable",
  unwinnable: "Lost",
  unknown: "Not sure",
};
const PEEKS = "This looks at the cards in the stock.";
// Moves in quick succession need no verdict each.
const PAUSE_MS = 200;

let timer = 0;
let announced = "";
/** @type {object | null} Stands for the latest search. Two at once would cancel each other. */
let search = null;

export function followVerdicts() {
  on("view", () => {
    state.verdict = null;
    follow();
  });
  on("settings", () => search || state.verdict || follow());
  on("away", () => state.away || follow());
  on("cancel", () => {
    if (!state.settings.always_verdict || state.verdict) search = null;
  });
}

/**
 * Give the verdict in full, with what can be done about it.
 * @param {number} [longer] the seconds of a longer search than the last
 */
export async function tellVerdict(longer) {
  const { view, verdict: last } = state;
  clearTimeout(timer);
  hideBanner("verdict");
  const seconds = longer ?? last?.seconds;
  const waiting = longer && `Searching for up to ${seconds} seconds. You can play on meanwhile.`;
  const answer = await telling((tell) =>
    find(seconds, (reason) => (reason || waiting) && tell(reason || waiting || "")),
  );
  if (!answer) return;
  /** @type {(label: string, work: () => Promise<unknown>) => Choice} */
  const choice = (label, work) => [label, () => input(() => void work().catch(complain))];
  const back = view.moves > 0 && view.mayGoBack && choice("Back to winnable", goBack);
  /** @type {Record<ShownVerdict["verdict"], [string, (Choice | false)[]]>} */
  const banners = {
    winnable: [
      "Yes, you can still win",
      [choice("Show me the win", () => watchWin(answer.seconds))],
    ],
    unwinnable: [
      "No, this game is lost",
      [view.moves > 0 && ["Review", () => input(() => review(view.attempt))], back],
    ],
    unknown: [
      "Not sure",
      [
        back,
        Boolean(answer.longer) &&
          choice("Search longer", () => tellVerdict(answer.longer ?? undefined)),
      ],
    ],
  };
  const [title, choices] = banners[answer.verdict];
  showBanner("verdict", title, `${answer.said} ${PEEKS}`, choices);
}

function follow() {
  clearTimeout(timer);
  const { view, playback, settings } = state;
  const always = settings.always_verdict && view.mayBeHelped && view.ending !== "won" && !playback;
  label(always ? "asking" : "unasked");
  if (always) timer = setTimeout(() => find().catch(complain), PAUSE_MS);
}

/**
 * @param {number} [seconds]
 * @param {(reason: string | null) => void} [onWait]
 * @returns {Promise<ShownVerdict | null>}
 */
async function find(seconds, onWait) {
  const [mine, isOnTable] = [{}, whileOnTable()];
  search = mine;
  try {
    const isWanted = () => search === mine;
    /** @param {string | null} reason */
    const waiting = (reason) => {
      label("asking");
      onWait?.(reason);
    };
    const answer = await consultOnTable("verdict", { seconds }, { isWanted, onWait: waiting });
    if (!answer) return null;
    state.verdict = answer;
    const word = LABELS[/** @type {ShownVerdict} */ (answer).verdict];
    if (word !== announced) announce(`Verdict: ${word}.`);
    announced = word;
    return answer;
  } finally {
    if (search === mine) search = null;
    if (!search && isOnTable()) label(state.verdict?.verdict ?? "unasked");
  }
}

/** @param {keyof typeof LABELS} name */
function label(name) {
  byId("verdict").dataset.state = name;
  byId("verdict-label").textContent = LABELS[name];
}

async function goBack() {
  const isWanted = whileOnTable();
  hideBanner();
  const found = await telling((tell) =>
    consult(
      "proofs",
      { attempt: state.view.attempt },
      { isWanted, onWait: (_, progress) => tell(`Looking back… ${percent(progress)}`) },
    ),
  );
  if (!found) return;
  const moves = found.lastWinnable;
  if (moves === null || moves === state.view.moves) return say(found.said[0], { lasting: true });
  input(async () => {
    if (isWanted() && (await send({ type: "go-back", moves }))) {
      say(`Back at move ${moves}, the last that is proved winnable.`);
    }
  });
}
