// Cards, times and games as a player reads them.

/** @type {Record<string, string>} */
const RANKS = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
/** @type {Record<string, string>} */
const SUITS = { C: "clubs", S: "spades", H: "hearts", D: "diamonds" };

/** @param {string} rank */
export const rankName = (rank) => RANKS[rank] ?? rank;

/** @param {string} card */
export const cardName = (card) => `${rankName(card[0])} of ${SUITS[card[1]]}`;

/** @param {string} word */
export const capital = (word) => word[0].toUpperCase() + word.slice(1);

/**
 * @param {number} number
 * @param {string} noun
 */
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @param {number} milliseconds */
export function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (/** @type {number} */ number) => String(number % 60).padStart(2, "0");
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${start}:${twoDigits(seconds)}`;
}

/** @param {number} redeals */
export const redealsLeft = (redeals) =>
  `${redeals ? counted(redeals, "redeal") : "No redeal"} left`;

/**
 * It says 100% only of all, and 0% only of none.
 * @param {number} share
 */
export function percent(share) {
  const rounded = Math.round(100 * share);
  return `${share > 0 && share < 1 ? Math.max(1, Math.min(99, rounded)) : rounded}%`;
}

/**
 * A kind of game, such as "Hard · No wrap".
 * @param {(string | null | false)[]} parts levels, house rules and the like; empty ones are left out
 */
export const kindText = (parts) => parts.flatMap((part) => (part ? capital(part) : [])).join(" · ");

/**
 * A date as the server writes it, by the player's own calendar.
 * @param {Date} date
 */
export const dayOf = (date) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** @param {string} day */
export const dayText = (day) =>
  new Date(`${day.slice(0, 10)}T12:00`).toLocaleDateString(undefined, { dateStyle: "medium" });

/**
 * House rules as a game file has them, such as `cells=0 supermoves=on`.
 * @param {Record<string, string>} rules
 */
export const rulesText = (rules) =>
  Object.entries(rules)
    .map((rule) => rule.join("="))
    .join(" ");
