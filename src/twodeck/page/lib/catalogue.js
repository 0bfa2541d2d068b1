// Says the page's own words in the player's language. The app's words come to it said already.

/** The language of the catalogue, in which `Intl` writes the lists and numbers of a sentence. */
export const LANGUAGE = "en-GB";

/** @type {Record<string, string[]>} The forms of each English text, in the player's language. */
let catalogue = {};

/** @param {Record<string, string[]>} words */
export function useCatalogue(words) {
  catalogue = words;
}

/**
 * A whole sentence or a name, with its gaps filled: `t("Deal {deal}", { deal })`. The English must
 * stand in the call itself, where the catalogue's maker looks for it.
 * @param {string} english
 * @param {Record<string, string | number>} [gaps]
 */
export const t = (english, gaps = {}) => filled(catalogue[english]?.[0] ?? english, gaps);

/**
 * The same for words whose form depends on a number, which fills the gap `{count}`.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Record<string, string | number>} [gaps]
 */
export function tn(one, many, count, gaps = {}) {
  const forms = catalogue[one] ?? [one, many];
  return filled(forms[count === 1 ? 0 : 1], { count, ...gaps });
}

/** @type {(text: string, gaps: Record<string, string | number>) => string} */
const filled = (text, gaps) => text.replace(/\{(\w+)\}/g, (_, name) => String(gaps[name]));
