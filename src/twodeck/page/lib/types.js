// The page's own types. Those that it shares with the app are in contract.d.ts.

/** @import {Act, Outcome, Places, Scene, Setup, View} from "./contract.js" */

/** @typedef {View["game"]} Game */
/** @typedef {NonNullable<View["level"]>} Level */
/** @typedef {Act["action"]} Action */
/** @typedef {Outcome & {par?: number}} Result */
/** @typedef {Record<string, Places>} Options by the card that can be picked up */

/**
 * Something that is shown on the table and leaves the game as it is: a replay, lesson or puzzle.
 * @typedef {object} Playback
 * @property {string} name such as "replay"
 * @property {Setup} setup
 * @property {string} link
 * @property {Scene} scene
 * @property {Options} options
 * @property {number | string} cardsOf the attempt whose cards it shows, or a name for its own
 * @property {number | null} attempt the kept game that it is, if it is one
 * @property {(action: Action) => boolean | Promise<boolean>} take what it does with a player's move
 * @property {Record<string, {run: () => unknown, looksAvailable?: () => boolean}>} [commands] those
 *   that it takes over
 * @property {boolean} [canFinish]
 * @property {boolean} [outlastsGame] whether it stays when the game goes on in another window
 * @property {() => void} end
 */

export {};
