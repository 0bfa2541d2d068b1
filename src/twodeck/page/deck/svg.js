// The few pieces of markup that every card is built from. A colour is written @name, and
// pictures.js fills it in from the palette.

/**
 * A flat shape.
 * @param {string} colour
 * @param {string} path
 * @returns {string}
 */
export function fill(colour, path) {
  return `<path fill="@${colour}" stroke="none" d="${path}"/>`;
}

/**
 * A shape that takes its outline from the group around it.
 * @param {string} colour
 * @param {string} path
 * @returns {string}
 */
export function shape(colour, path) {
  return `<path fill="@${colour}" d="${path}"/>`;
}

/**
 * @param {string} colour
 * @param {number} width
 * @param {string} path
 * @param {string} [extra] further attributes
 * @returns {string}
 */
export function line(colour, width, path, extra = "") {
  const paint = `fill="none" stroke="@${colour}" stroke-width="${width}"`;
  return `<path ${paint} ${extra} d="${path}"/>`;
}

/**
 * A string of beads along a path: dashes of no length, so one element draws them all.
 * @param {string} colour
 * @param {number} size
 * @param {number} spacing
 * @param {string} path
 * @returns {string}
 */
export function beads(colour, size, spacing, path) {
  return line(colour, size, path, `stroke-linecap="round" stroke-dasharray=".01 ${spacing}"`);
}

/**
 * Path data for a circle.
 * @param {number} x
 * @param {number} y
 * @param {number} r
 * @returns {string}
 */
export function circle(x, y, r) {
  return `M${x} ${y}m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}

/**
 * Path data for a rounded rectangle that follows the card's edge.
 * @param {number} inset
 * @param {number} r
 * @returns {string}
 */
export function border(inset, r) {
  const [near, right, bottom] = [inset, 100 - inset, 140 - inset];
  const arc = `a${r} ${r} 0 0 1`;
  return `M${near + r} ${near}H${right - r}${arc} ${r} ${r}V${bottom - r}${arc} ${-r} ${r}
    H${near + r}${arc} ${-r} ${-r}V${near + r}${arc} ${r} ${-r}z`;
}

/**
 * @param {string} transform
 * @param {string[]} parts
 * @returns {string}
 */
export function group(transform, ...parts) {
  return `<g transform="${transform}">${parts.join("")}</g>`;
}

/**
 * The parts, and their reflection in the line x = 0.
 * @param {string[]} parts
 * @returns {string}
 */
export function bothSides(...parts) {
  return parts.join("") + group("scale(-1 1)", ...parts);
}

/**
 * The parts, and the same again upside down at the other end of the card.
 * @param {string[]} parts
 * @returns {string}
 */
export function bothEnds(...parts) {
  return parts.join("") + group("rotate(180 50 70)", ...parts);
}

/**
 * Copies of a part, spaced evenly around the origin.
 * @param {number} count
 * @param {string} part
 * @returns {string}
 */
export function around(count, part) {
  return Array.from({ length: count }, (_, i) => group(`rotate(${(360 * i) / count})`, part)).join(
    "",
  );
}
