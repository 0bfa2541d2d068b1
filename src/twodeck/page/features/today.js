// Today's deal and puzzle, the streak of days, and the way to more puzzles.

import { open } from "../lib/dialogs.js";
import { byId, make } from "../lib/dom.js";
import { complain } from "../lib/notice.js";
import { ask } from "../lib/requests.js";
import { on, state } from "../lib/state.js";
import { onNewDay, today } from "../lib/today.js";
import { capital, counted } from "../lib/words.js";
import { send, show } from "../table/table.js";
import { askOverview, openPuzzle } from "./puzzles/puzzle.js";

/** @import {Today} from "../lib/contract.js" */

const DEAL = "deal";

/** Keep the bar's button true. */
export function followToday() {
  let known = "";
  // If it fails, the next change asks again.
  const refresh = () => askToday().catch(() => (known = ""));
  const refreshIfChanged = () => {
    const { game, attempt, result } = state.view;
    const latest = [game, attempt, result].join();
    if (latest !== known) refresh();
    known = latest;
  };
  on("shown", refreshIfChanged);
  on("solved", refresh);
  onNewDay(() => (byId("today", HTMLDialogElement).open ? drawToday().catch(complain) : refresh()));
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}

/** Call it only in turn. */
export async function showToday() {
  await drawToday();
  const choice = await open("today");
  if (choice === DEAL) await (isOnTable() ? show() : send({ type: "new", day: today() }));
  else if (choice) await openPuzzle(state.view.game, Number(choice));
}

const isOnTable = () => state.view.day === today() && !state.view.result;

async function drawToday() {
  const [standing, { levels }] = await Promise.all([askToday(), askOverview()]);
  const { deal, puzzle } = standing;
  const title = state.games.find((each) => each.game === state.view.game)?.title;
  const unfinished = deal.begun ? "Not won yet" : "It can be won, and is the same for everyone";
  byId("today-title").textContent = `Today at ${title}`;
  byId("today-streak").textContent = streakText(standing);
  byId("today-list").replaceChildren(
    row("Today's deal", deal.done ? "Won" : unfinished, DEAL, { ...deal, begun: isOnTable() }),
    row(
      "Today's puzzle",
      puzzle.done ? "Solved" : `${capital(puzzle.level)}, and the same for everyone`,
      puzzle.number,
      puzzle,
    ),
  );
  byId("puzzles-list").replaceChildren(
    ...levels.map(({ level, solved, total, firstTry, next, begun }) => {
      const count = `${solved} of ${total} solved${firstTry ? `, ${firstTry} at the first try` : ""}`;
      return row(capital(level), count, next, { begun, done: false });
    }),
  );
}

async function askToday() {
  const { game } = state.view;
  const standing = await ask("GET today/{game}/{day}", { game, day: today() });
  if (game !== state.view.game) return standing;
  const { deal, puzzle, streak } = standing;
  const tool = byId("today-tool");
  tool.classList.toggle("deal-done", deal.done);
  tool.classList.toggle("puzzle-done", puzzle.done);
  tool.title =
    `Today's deal is ${deal.done ? "won" : "not won yet"}, and its puzzle ` +
    `${puzzle.done ? "solved" : "not solved yet"}. Streak: ${counted(streak, "day")}. (T)`;
  return standing;
}

/** @param {Today} standing */
function streakText({ streak, bestStreak, keptUp }) {
  const best = bestStreak > streak ? ` Your best is ${bestStreak}.` : "";
  if (!streak) return `Win the deal or solve the puzzle to begin a streak of days.${best}`;
  const next = keptUp ? "Come back tomorrow" : "Win the deal or solve the puzzle";
  return `Your streak is ${counted(streak, "day")}. ${next} to make it ${streak + 1}.${best}`;
}

/**
 * @param {string} name
 * @param {string} standing
 * @param {number | string} choice
 * @param {{begun: boolean, done: boolean}} progress
 */
function row(name, standing, choice, { begun, done }) {
  const play = make("button", "button", begun ? "Continue" : done ? "Play again" : "Play");
  play.value = String(choice);
  play.ariaLabel = `${play.textContent}: ${name}. ${standing}`;
  const words = make("span", "", name, make("small", "", standing));
  return make("div", done ? "row done" : "row", words, play);
}
