// The shapes that app/reviewing.py and app/retrying.py send.

/** @import {Arrow, Options} from "../../lib/types.js" */

/**
 * @typedef {object} Slip
 * @property {number} move its number from 1
 * @property {string} said what it was and what it cost
 * @property {string} why the better play, and the reason for it
 * @property {string[]} cards those of the reserve that the reason names
 * @property {Arrow} arrow
 * @property {Arrow} better
 * @property {Options} options in the position before it
 * @property {{plan: string, played: string}} lines to be sent back with each try
 */

/** @typedef {{move: number, change: number, said: string}} Luck */

/** @typedef {{account: string, isWon: boolean, slips: Slip[], luck: Luck[]}} Findings */

/**
 * @typedef {object} Proofs
 * @property {number | null} lastWinnable
 * @property {number | null} firstLost
 * @property {string[]} said
 * @property {Arrow | null} losing
 * @property {Arrow | null} better
 */

/** @typedef {{mark: "good" | "unfinished" | "worse" | "unknown", said: string}} Mark */

export {};
