// A try at finding better than a slip, played on the table from the position before it.

import { complain } from "../../lib/notice.js";
import { ask } from "../../lib/requests.js";
import { showPlayback } from "../../table/table.js";
import { consult } from "../coach/consult.js";

/** @import {Arrow, Marked, Retried, ShownSlip} from "../../lib/contract.js" */
/** @import {BasicAction, Judge, Ruling} from "../../lib/types.js" */
/** @import {Timeline} from "./replay.js" */

/** @implements {Judge} */
export class Retry {
  /** @type {BasicAction[]} Those that stand, to be made in the game if the player plays on. */
  moves = [];
  /** @type {BasicAction[]} Those that are undone, with the next to redo last. */
  #undone = [];
  /** @type {Marked | null} Of the moves that stand, once they are judged. */
  mark = null;
  /** @type {Arrow | null} The next move of the better play, while the player keeps to it. */
  onward;
  #timeline;
  /** What the app needs to know of the slip and the try. It is a new object after each action. */
  #about;
  #onChange;

  /**
   * @param {Timeline} timeline at the frame before the slip
   * @param {number} attempt
   * @param {ShownSlip} slip
   * @param {() => void} onChange
   */
  constructor(timeline, attempt, slip, onChange) {
    const { move, plan, played } = slip;
    this.slip = slip;
    this.scene = timeline.scene;
    this.options = slip.options;
    this.onward = slip.better;
    this.#timeline = timeline;
    this.#about = { attempt, move, plan, played, line: "", cursor: 0 };
    this.#onChange = onChange;
  }

  get canUndo() {
    return this.moves.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /**
   * @param {BasicAction} action
   * @returns {Promise<Ruling | null>}
   */
  async rule(action) {
    const reply = await ask("POST retries", { ...this.#about, action });
    if (!this.#isInView()) return null;
    return "refusal" in reply ? reply : { said: reply.said, show: () => this.#show(action, reply) };
  }

  /**
   * @param {BasicAction} action
   * @param {Retried} reply
   */
  #show(action, { line, cursor, via, scene, options, onward }) {
    if (action.type === "undo") this.#undone.push(...this.moves.splice(-1));
    else if (action.type === "redo") this.moves.push(...this.#undone.splice(-1));
    else {
      this.moves.push(action);
      this.#undone = [];
    }
    this.#about = { ...this.#about, line, cursor };
    this.scene = scene;
    this.options = options;
    this.onward = onward;
    this.mark = null;
    showPlayback(via, this.#onChange);
    if (this.canUndo) this.#askForMark().catch(complain);
  }

  async #askForMark() {
    const about = this.#about;
    const isWanted = () => this.#isInView() && this.#about === about;
    const mark = await consult("retry", about, { isWanted });
    if (!mark) return;
    this.mark = mark;
    this.#onChange();
  }

  #isInView() {
    return this.#timeline.isOpen && this.#timeline.branch === this;
  }
}
