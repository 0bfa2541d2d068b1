// The deck's colours, by the names that the drawings use.

/**
 * What the player has chosen of the deck's looks.
 * @typedef {{fourColours: boolean, largePrint: boolean, back: keyof typeof BACKS}} Look
 */

const BLACK = "#1b2129";
const RED = "#c41e31";
const CRIMSON = "#bd2a39";
const NAVY = "#26426f";
const TEAL = "#22695f";

const COMMON = {
  paper: "#fffdf7",
  edge: "#a39c8b",
  panel: "#f9f2e0",
  rule: "#dcc795",
  ink: "#252536",
  gold: "#e0ae48",
  skin: "#fbe0c4",
  blush: "#f6bba6",
  lips: "#bf3a40",
  steel: "#d5dde4",
  leaf: "#4c8a63",
};

const BACKS = {
  navy: { back: "#1f3a6b", "back-light": "#31548f", "back-line": "#a9bddd" },
  crimson: { back: "#7d1a28", "back-light": "#a12b3b", "back-line": "#e6b3b6" },
  forest: { back: "#17452f", "back-light": "#27694a", "back-line": "#aed3bd" },
  charcoal: { back: "#24262c", "back-light": "#3e424c", "back-line": "#b9bcc4" },
};

/** @type {Record<string, object>} Warm for a red suit and cool for a black, to match the index. */
const ROBES = {
  C: { robe: TEAL, lining: CRIMSON },
  S: { robe: NAVY, lining: CRIMSON },
  H: { robe: CRIMSON, lining: NAVY },
  D: { robe: "#cc502b", lining: TEAL },
};

const HEADS = [
  { of: ["KS", "KH"], hair: "#e9e6df", sheen: "#f0e4d4" },
  { of: ["QS", "JS", "QD"], hair: "#3b3547", sheen: "#887979" },
  { of: ["KC", "QC", "JH", "JD"], hair: "#955832", sheen: "#be8e6c" },
  { of: ["KD", "QH", "JC"], hair: "#cf8d45", sheen: "#e1ae78" },
];

/**
 * @param {string} card a rank and suit, or `back`
 * @param {Look} look
 * @returns {Record<string, string>}
 */
export function palette(card, look) {
  const { hair = "", sheen = "" } = HEADS.find(({ of }) => of.includes(card)) ?? {};
  return {
    ...COMMON,
    ...BACKS[look.back],
    ...ROBES[card[1]],
    hair,
    sheen,
    spades: BLACK,
    hearts: RED,
    clubs: look.fourColours ? "#10722f" : BLACK,
    diamonds: look.fourColours ? "#1559c9" : RED,
  };
}
