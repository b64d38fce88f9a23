/* Making elements. A string only ever becomes text. */

/** @typedef {Node | string | null | false | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null>} attributes
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);

  for (const [name, value] of Object.entries(attributes))
    if (value !== null && (value !== false || name.startsWith("aria-")))
      element.setAttribute(name, String(value));
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  parent.textContent = "";
  for (const child of children) if (child) parent.append(child);
}

/**
 * @param {Record<string, string | number | boolean | null>} attributes
 * @param {() => unknown} press
 * @param {...Child} children
 */
export function makeButton(attributes, press, ...children) {
  const button = make("button", { type: "button", ...attributes }, ...children);

  button.addEventListener("click", press);
  return button;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

const CONTROLS = "button, summary, input";

/**
 * Carries what is unfolded and what has the focus over to an element's successor.
 * @param {Element} old
 * @param {HTMLElement} fresh
 */
function replace(old, fresh) {
  const focused = Array.from(old.querySelectorAll(CONTROLS)).findIndex(
    (control) => control === document.activeElement,
  );
  const folds = fresh.querySelectorAll("details");

  old.querySelectorAll("details").forEach((fold, i) => {
    if (folds[i]) folds[i].open = fold.open;
  });
  old.replaceWith(fresh);

  const heir = fresh.querySelectorAll(CONTROLS)[focused];
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * Gives `parent` a child for each item, drawing only those that have changed.
 * @template Item
 * @param {Element} parent
 * @param {Item[]} items
 * @param {(item: Item, index: number) => string} name
 * @param {(item: Item) => HTMLElement} draw
 */
export function update(parent, items, name, draw) {
  const names = items.map(name);
  const kept = new Map();

  for (const child of Array.from(parent.children))
    if (names.includes(child.getAttribute("data-name") || ""))
      kept.set(child.getAttribute("data-name"), child);
    else child.remove();

  items.forEach((item, i) => {
    const source = JSON.stringify(item);
    const old = kept.get(names[i]);
    const child = old && drawnFrom.get(old) === source ? old : draw(item);

    child.setAttribute("data-name", names[i]);
    drawnFrom.set(child, source);
    if (old && old !== child) replace(old, child);
    if (parent.children[i] !== child) parent.insertBefore(child, parent.children[i] || null);
  });
}

/**
 * The same, for one item or none.
 * @template Item
 * @param {Element} parent
 * @param {Item | null} item
 * @param {(item: Item) => HTMLElement} draw
 */
export function updateOne(parent, item, draw) {
  update(parent, item ? [item] : [], () => "only", draw);
}
