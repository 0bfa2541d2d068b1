// A try at finding better than a slip, played on the table from the position before it.

import { board } from "../../board/board.js";
import { announce, complain, hush, say } from "../../lib/notice.js";
import { ask } from "../../lib/requests.js";
import { sound } from "../../lib/sounds.js";
import { consult } from "../coach/consult.js";

/** @import {Arrow, Marked, ShownSlip} from "../../lib/contract.js" */
/** @import {Action} from "../../lib/types.js" */
/** @import {Timeline} from "../coach/timeline.js" */

export class Retry {
  /** @type {Action[]} To be made in the game itself, if the player plays on from here. */
  actions = [];
  /** @type {Marked | null} Of the moves so far, once they are judged. */
  mark = null;
  /** @type {Arrow | null} The next move of the better play, while the player keeps to it. */
  onward;
  #line = "";
  #timeline;
  #about;
  #onChange;

  /**
   * @param {Timeline} timeline at the frame before the slip
   * @param {ShownSlip} slip
   * @param {() => void} onChange
   */
  constructor(timeline, slip, onChange) {
    this.slip = slip;
    this.scene = timeline.scene;
    this.options = slip.options;
    this.onward = slip.better;
    this.#timeline = timeline;
    this.#about = {
      attempt: timeline.attempt ?? 0,
      move: slip.move,
      plan: slip.plan,
      played: slip.played,
    };
    this.#onChange = onChange;
  }

  /** @param {Action} action */
  async take(action) {
    const reply = await ask("POST retries", {
      ...this.#about,
      line: this.#line,
      action: /** @type {import("../../lib/contract.js").Retry["action"]} */ (action),
    });
    if (!this.#isInView()) return false;
    sound("refusal" in reply ? "refusal" : "move");
    if ("refusal" in reply) {
      say(reply.refusal);
      return false;
    }
    hush();
    announce(reply.said);
    this.actions.push(action);
    this.#line = reply.line;
    this.scene = reply.scene;
    this.options = reply.options;
    this.onward = reply.onward;
    this.mark = null;
    board.show(this.#timeline.setup, [...reply.via, reply.scene], this.#onChange);
    this.#judge().catch(complain);
    return true;
  }

  async #judge() {
    const line = this.#line;
    const isWanted = () => this.#isInView() && this.#line === line;
    const mark = await consult("retry", { ...this.#about, line }, { isWanted });
    if (!mark) return;
    this.mark = mark;
    this.#onChange();
  }

  #isInView() {
    return this.#timeline.isOpen && this.#timeline.branch === this;
  }
}
