/** @typedef {"C" | "S" | "H" | "D"} Suit */

/** @type {Suit[]} */
export const SUITS = ["C", "S", "H", "D"];

export const SUIT_NAMES = { C: "clubs", S: "spades", H: "hearts", D: "diamonds" };

// Each fills a box of 100 about the origin. The club's leaves stand well apart and the spade is
// solid and sharp, so that their silhouettes differ even at a few pixels.
export const SUIT_PATHS = {
  C: `M0-50C20-50 29-28 17-14Q10-6 5 2Q11-1 16-5C31-14 50-4 50 14C50 36 22 44 10 25L4 17
    Q5 39 18 50H-18Q-5 39-4 17L-10 25C-22 44-50 36-50 14C-50-4-31-14-16-5Q-11-1-5 2
    Q-10-6-17-14C-29-28-20-50 0-50z`,
  S: `M0-50C11-29 43-13 43 12C43 35 15 40 4 23Q6 41 17 50H-17Q-6 41-4 23
    C-15 40-43 35-43 12C-43-13-11-29 0-50z`,
  H: `M0 49C-12 27-47 6-47-21C-47-51-8-56 0-25C8-56 47-51 47-21C47 6 12 27 0 49z`,
  D: `M0-51Q17-23 41 0Q17 23 0 51Q-17 23-41 0Q-17-23 0-51z`,
};

/**
 * A suit mark centred on (x, y), in the suit's own colour unless another is named.
 * @param {Suit} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {string} [colour]
 * @returns {string}
 */
export function suitMark(suit, x, y, size, colour = SUIT_NAMES[suit]) {
  const place = `transform="translate(${x} ${y}) scale(${size / 100})"`;
  const paint = `fill="@${colour}" stroke="none"`;
  return `<path ${paint} ${place} d="${SUIT_PATHS[suit]}"/>`;
}
