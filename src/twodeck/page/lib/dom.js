/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, height: number}} Box */

/**
 * The element with this id in index.html.
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`The page lacks #${id}`);
  return /** @type {T} */ (/** @type {Element} */ (found));
}

/**
 * A new element. Strings among the children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * A picture of one of the page's SVG symbols.
 * @param {string} id
 * @param {string} [className]
 */
export function symbol(id, className = "") {
  const use = makeSvg("use", { href: `#${id}` });
  return makeSvg("svg", { class: className, "aria-hidden": "true" }, use);
}

/**
 * @param {HTMLElement} element
 * @param {Box} box
 */
export function placeAt(element, { x, y, width, height }) {
  Object.assign(element.style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}

/**
 * @param {string} label
 * @param {() => void} onPress
 * @param {string} [className]
 */
export function button(label, onPress, className = "button") {
  const made = make("button", className, label);
  made.type = "button";
  made.addEventListener("click", onPress);
  return made;
}

/**
 * @param {string} id that of a file field
 * @param {(file: File) => void} take
 */
export function onFilePicked(id, take) {
  const picker = byId(id, HTMLInputElement);
  picker.addEventListener("change", () => {
    if (picker.files?.length) take(picker.files[0]);
    // Or picking the same file again would be no change.
    picker.value = "";
  });
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function makeSvg(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}
