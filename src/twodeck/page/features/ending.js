// Announces a win, a dead end, a hopeless reserve, or a game that one click will finish.

import { board } from "../board/board.js";
import { celebrate } from "../board/celebration.js";
import { hideBanner, showBanner } from "../lib/banner.js";
import { button, byId, make } from "../lib/dom.js";
import { announce, complain } from "../lib/notice.js";
import { sound } from "../lib/sounds.js";
import { on, state } from "../lib/state.js";
import { clockText, counted } from "../lib/words.js";
import { inView } from "../table/table.js";
import { tellResult } from "./result.js";

const DEAD_ENDS = {
  lost: ["No moves left", "The stock is spent and no card can move."],
  stuck: ["Stuck", "Cards can still move to and fro, but that leads nowhere."],
};
const DAMAGED = [
  "Your last game was damaged",
  "It has been set aside, and this is a new deal. A backup may bring it back.",
];

let stopCelebrating = () => {};

/** @param {(command: string) => void} run */
export function announceEndings(run) {
  on("view", () => {
    stopCelebrating();
    hideBanner();
    byId("won").hidden = true;
    const offersFinish = inView().canFinish;
    if (offersFinish && byId("finish").hidden) announce("One press of F will finish the game.");
    byId("finish").hidden = !offersFinish;
    board.cards.mark("hopeless", []);
  });

  on("shown", () => {
    const { attempt, ending, hopeless, moves, mayGoBack, mayBeHelped } = state.view;
    board.cards.mark("hopeless", hopeless?.cards ?? []);
    // Someone who plays on in a hopeless game has been told once, and that is enough.
    const news = hopeless ? `${attempt} ${hopeless.cards}` : "";
    const isNews = hopeless && news !== state.toldHopeless;
    state.toldHopeless = news;
    if (state.view.replacesDamaged) {
      return showBanner("damage", DAMAGED[0], DAMAGED[1], [["Restore", () => run("restore")]]);
    }
    if (ending === "won") return announceWin();
    if (!ending && !isNews) return;
    const [title, text] = ending
      ? DEAD_ENDS[ending]
      : ["This game cannot be won", hopeless?.reason];
    const result = make("span", "result");
    if (moves > 0) {
      const copy = button("Copy result", () => run("copy-result"), "link");
      tellResult((lines) => result.replaceChildren(`${lines.join(" ")} `, copy)).catch(complain);
    }
    showBanner("dead-end", title ?? "", make("span", "", text ?? "", result), [
      mayGoBack && moves > 0 && ["Undo", () => run("undo")],
      mayBeHelped && moves > 0 && ["Review", () => run("review")],
      moves > 0 && ["Restart", () => run("restart-unasked")],
      ["New game", () => run("deal-another")],
    ]);
  });
}

function announceWin() {
  const { moves, clock, unaided, practice } = state.view;
  const facts = [
    counted(moves, "move"),
    !state.settings.hide_clock && clockText(clock),
    unaided && "unaided",
    practice && "practice",
  ];
  byId("won-facts").textContent = facts.filter(Boolean).join(" · ");
  const result = byId("won-result");
  result.replaceChildren();
  tellResult((lines) =>
    result.replaceChildren(...lines.map((line) => make("span", "", `${line} `))),
  ).catch(complain);
  byId("won").hidden = false;
  sound("win");
  stopCelebrating = celebrate();
}
