// A puzzle on the table, in the game's place. The game is left as it is.

import { board } from "../../board/board.js";
import { celebrate } from "../../board/celebration.js";
import { showBanner } from "../../lib/banner.js";
import { byId } from "../../lib/dom.js";
import { announce, complain, hush, say } from "../../lib/notice.js";
import { ask } from "../../lib/requests.js";
import { sound } from "../../lib/sounds.js";
import { emit, state } from "../../lib/state.js";
import { now } from "../../lib/today.js";
import { capital } from "../../lib/words.js";
import { beginPlayback, input, switchTo } from "../../table/table.js";
import { consult, telling } from "../coach/consult.js";

/** @import {Checked, Overview, PuzzleView, ShownPuzzle} from "../../lib/contract.js" */
/** @import {Action, Game, Playback} from "../../lib/types.js" */

const TASK = "Send every card home. Beware: the obvious move loses.";
const STANDINGS = {
  winnable: "So far, so good.",
  unwinnable: "This cannot be won. Go back and try again.",
  unknown: "The solver cannot tell if this still wins.",
};

/**
 * Go to a game's table and lay out one of its puzzles, as it was left. Call it only in turn.
 * @param {Game} game
 * @param {number} number
 */
export async function openPuzzle(game, number) {
  const { view } = await ask("GET puzzles/{game}/{number}", { game, number });
  await switchTo(game);
  new Puzzle(game, view);
  // If it fails, the first move wakes the coach.
  ask("POST coach/wake", null).catch(() => {});
}

/**
 * How the player stands with the puzzles of the game in view. Each level's next is not the open one.
 * @returns {Promise<Overview>}
 */
export function askOverview() {
  const after = state.playback instanceof Puzzle ? state.playback.view.number : 0;
  return ask("GET puzzles/{game}", { game: state.view.game, after });
}

/** Call it only in turn. */
export async function nextPuzzle() {
  if (!(state.playback instanceof Puzzle)) return;
  const { game, view } = state.playback;
  const { levels } = await askOverview();
  await openPuzzle(game, levels.find(({ level }) => level === view.level)?.next ?? view.number);
}

/** @implements {Playback} */
class Puzzle {
  name = "puzzle";
  attempt = null;
  outlastsGame = true;
  /** @type {string | undefined} How it was solved, once it is. */
  #solved;
  /** The win that the hints are following, if it is not the puzzle's own. */
  #plan = "";
  #stopCelebrating = () => {};

  /** @type {Playback["commands"]} */
  commands = {
    undo: this.#command("undo", () => this.view.cursor > 0),
    redo: this.#command("redo", () => this.view.canRedo),
    finish: this.#command("finish", () => true),
    restart: { run: () => this.#restart() },
    hint: { run: () => void this.#hint().catch(complain), looksAvailable: () => !this.#solved },
    // Escape puts a card back, and must not take the puzzle away with it.
    cancel: { run: () => board.point(null) },
  };

  /**
   * @param {Game} game
   * @param {PuzzleView} view
   */
  constructor(game, view) {
    this.game = game;
    this.view = view;
    this.setup = view.setup;
    this.link = view.link;
    this.cardsOf = view.link;
    beginPlayback(this);
    byId("puzzle-title").textContent = `${capital(view.level)} puzzle ${view.number}`;
    byId("puzzle").hidden = false;
    announce(`${view.setup.title}, ${view.level} puzzle ${view.number}. ${TASK}`);
    this.#show({ view });
  }

  get scene() {
    return this.view.scene;
  }

  get options() {
    return this.view.options;
  }

  get canFinish() {
    return this.view.canFinish;
  }

  /** @param {Action} action */
  async take(action) {
    const { number, line, cursor } = this.view;
    const request = {
      line,
      cursor,
      now: now(),
      action: /** @type {import("../../lib/contract.js").Play["action"]} */ (action),
    };
    const reply = this.#solved
      ? { refusal: "This puzzle is solved." }
      : await ask("POST puzzles/{game}/{number}", { game: this.game, number, ...request });
    if ("refusal" in reply) {
      sound("refusal");
      say(reply.refusal);
      return false;
    }
    hush();
    sound("move");
    if (reply.said) announce(reply.said);
    this.#show(reply);
    return true;
  }

  end() {
    this.#stopCelebrating();
    byId("puzzle").hidden = true;
    byId("solved").hidden = true;
  }

  /**
   * @param {"undo" | "redo" | "finish"} type
   * @param {() => boolean} applies
   */
  #command(type, applies) {
    return { run: () => this.take({ type }), looksAvailable: () => !this.#solved && applies() };
  }

  #restart() {
    return this.#solved ? openPuzzle(this.game, this.view.number) : this.take({ type: "restart" });
  }

  /** @param {ShownPuzzle} reply */
  #show({ view, via = [], solved }) {
    this.view = view;
    this.#solved = solved;
    emit("view");
    byId("puzzle-next").classList.toggle("primary", Boolean(solved));
    board.show(this.setup, [...via, view.scene], () => solved && this.#celebrate());
    if (solved) {
      emit("solved");
      return tell(solved);
    }
    if (!view.cursor) return tell(TASK);
    if (view.judgement.verdict !== "unknown") this.#judge(view.judgement);
    // Of a loss that is known already, the solver can still say why.
    if (view.judgement.verdict !== "winnable") this.#check().catch(complain);
  }

  #celebrate() {
    byId("solved").hidden = false;
    sound("win");
    this.#stopCelebrating = celebrate();
  }

  /** Play never waits for this. A wrong move that has been played past is told all the same. */
  async #check() {
    const isNews = this.view.judgement.verdict === "unknown";
    /** @type {Checked | null} */
    const judgement = await telling((note) =>
      this.#consult("puzzle-check", {}, (reason) => {
        if (isNews) tell("Checking your move…");
        if (isNews && reason) note(`${reason} It will check your moves then.`);
      }),
    );
    if (judgement && (isNews || !byId("banner").hidden)) this.#judge(judgement);
  }

  /** @param {Checked} judgement */
  #judge(judgement) {
    tell(STANDINGS[judgement.verdict]);
    if (!judgement.wrongTurn) return;
    const { title, said, backTo, arrow } = judgement.wrongTurn;
    const tryAgain = async () => {
      if (!(await this.take({ type: "go-back", moves: backTo }))) return;
      board.skipAhead();
      board.point(null, arrow);
    };
    showBanner("puzzle", title, said, [["Try again", () => input(tryAgain)]]);
  }

  async #hint() {
    if (this.#solved) return say("This puzzle is solved.");
    const hint = await telling((note) =>
      this.#consult("puzzle-hint", { plan: this.#plan }, (reason) => note(reason ?? "Thinking…")),
    );
    if (!hint) return;
    this.#plan = hint.plan;
    board.skipAhead();
    board.point(hint.arrow);
    say(hint.said, { lasting: true });
  }

  /**
   * Ask about the position in view, for as long as it stays there.
   * @template {"puzzle-check" | "puzzle-hint"} T
   * @param {T} topic
   * @param {object} details
   * @param {(reason: string | null) => void} onWait
   */
  #consult(topic, details, onWait) {
    const { game, view } = this;
    const { number, line, cursor } = view;
    const isWanted = () => state.playback === this && this.view === view;
    return consult(topic, { game, number, line, cursor, ...details }, { isWanted, onWait });
  }
}

/**
 * Only when it changes, or a screen reader would hear it after every move.
 * @param {string} text
 */
function tell(text) {
  if (byId("puzzle-text").textContent !== text) byId("puzzle-text").textContent = text;
}
