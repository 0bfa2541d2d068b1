// Steps through a line of play on the table, with a slider beneath it. The game is left as it is.

import { board } from "../../board/board.js";
import { button, byId } from "../../lib/dom.js";
import { say } from "../../lib/notice.js";
import { glideMs } from "../../lib/settings.js";
import { state } from "../../lib/state.js";
import { beginPlayback, input, inTurn, show } from "../../table/table.js";

/** @import {Line, Playback} from "../../lib/types.js" */

const slider = byId("timeline", HTMLInputElement);
const PAUSE_MS = 330;

/** @implements {Playback} */
export class Timeline {
  name = "replay";
  options = {};
  at = 0;
  /** @type {() => unknown} Called when it has gone to another frame. */
  onFrame = () => {};
  #frames;
  #timer = 0;
  #listening = new AbortController();

  /**
   * @param {Line} line
   * @param {{title: string} & Pick<Playback, "cardsOf" | "attempt">} subject
   * @param {[label: string, act: (frame: number) => unknown]} choice to act from the frame in view
   */
  constructor({ film, setup, link }, { title, cardsOf, attempt }, [label, act]) {
    this.#frames = film;
    this.setup = setup;
    this.link = link;
    this.cardsOf = cardsOf;
    this.attempt = attempt;
    beginPlayback(this);
    const choose = () => {
      const frame = this.at;
      this.stopAt(frame);
      input(() => act(frame));
    };
    byId("viewer-title").textContent = title;
    byId("viewer-choices").replaceChildren(
      button("Close", () => inTurn(() => this.isOpen && show())),
      button(label, choose, "button primary"),
    );
    slider.max = String(film.length - 1);
    this.mark(null, null);
    this.explain("");
    /** @type {[string, string, () => void][]} */
    const controls = [
      ["timeline", "input", () => this.stopAt(slider.valueAsNumber)],
      ["viewer-back", "click", () => this.stopAt(this.at - 1)],
      ["viewer-on", "click", () => this.stopAt(this.at + 1)],
      ["viewer-play", "click", () => (this.#timer ? this.stopAt(this.at) : this.play())],
    ];
    for (const [id, event, listener] of controls) {
      byId(id).addEventListener(event, listener, { signal: this.#listening.signal });
    }
    byId("viewer").hidden = false;
    slider.focus();
  }

  get scene() {
    return this.#frames[this.at].scene;
  }

  get isOpen() {
    return state.playback === this;
  }

  take() {
    say("This is a replay. Close it, or play on from here, to move the cards.");
    return false;
  }

  end() {
    this.#setPlaying(0);
    this.#listening.abort();
    byId("viewer").hidden = true;
  }

  /** @param {number} frame */
  stopAt(frame) {
    this.#setPlaying(0);
    this.#goTo(frame);
  }

  play() {
    const last = this.#frames.length - 1;
    this.#goTo(this.at === last ? 0 : this.at);
    const step = () => (this.at + 1 < last ? this.#goTo(this.at + 1) : this.stopAt(last));
    this.#setPlaying(setInterval(step, PAUSE_MS + glideMs()));
  }

  /** @param {string} text */
  explain(text) {
    byId("viewer-text").textContent = text;
  }

  /**
   * Colour the timeline: winnable up to one frame, lost from another, and unknown between.
   * @param {number | null} lastWinnable
   * @param {number | null} firstLost
   */
  mark(lastWinnable, firstLost) {
    const frames = Math.max(1, this.#frames.length - 1);
    const certain = lastWinnable !== null && firstLost === lastWinnable + 1;
    const { style, classList } = byId("track");
    style.setProperty("--winnable", `${(100 * (lastWinnable ?? 0)) / frames}%`);
    style.setProperty(
      "--lost",
      `${(100 * (certain ? lastWinnable : (firstLost ?? frames))) / frames}%`,
    );
    classList.toggle("blamed", certain);
  }

  /** @param {number} frame */
  #goTo(frame) {
    this.at = Math.max(0, Math.min(this.#frames.length - 1, frame));
    const place = this.at ? `Move ${this.at} of ${this.#frames.length - 1}` : "The start";
    const caption = `${place}. ${this.#frames[this.at].said}`;
    slider.value = String(this.at);
    slider.ariaValueText = caption;
    byId("viewer-caption").textContent = caption;
    board.show(this.setup, [this.scene]);
    this.onFrame();
  }

  /** @param {number} timer */
  #setPlaying(timer) {
    clearInterval(this.#timer);
    this.#timer = timer;
    byId("viewer-play").ariaLabel = timer ? "Pause" : "Play";
    byId("viewer-play").classList.toggle("playing", timer !== 0);
  }
}
