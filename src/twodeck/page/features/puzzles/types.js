// The shapes that app/puzzles.py sends.

/** @import {Arrow, Level, Options, Scene, Setup} from "../../lib/types.js" */

/**
 * @typedef {{verdict: "winnable" | "unknown"}
 *   | {verdict: "unwinnable", title: string, said: string, backTo: number, arrow: Arrow | null}
 * } Judgement
 */

/**
 * @typedef {object} PuzzleView
 * @property {number} number
 * @property {Level} level
 * @property {string} link
 * @property {Setup} setup
 * @property {Scene} scene
 * @property {Options} options
 * @property {string} line the moves of this try, to be sent back with the next request
 * @property {number} cursor
 * @property {boolean} canRedo
 * @property {boolean} canFinish
 * @property {Judgement} judgement as far as it is known without a search
 */

/** @typedef {{view: PuzzleView, via?: Scene[], said?: string, solved?: string}} PuzzleReply */

/**
 * @typedef {object} Standing
 * @property {Level} level
 * @property {number} total
 * @property {number} solved
 * @property {number} firstTry
 * @property {number} next
 * @property {boolean} begun whether the next one is
 */

/** @typedef {{levels: Standing[]}} Overview */

export {};
