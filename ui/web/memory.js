/* What the phone keeps while the page is closed. A browser may refuse to keep anything. */

/** @param {string} name */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(name) || "null");
  } catch (refusal) {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Null forgets it
 */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(name);
    else localStorage.setItem(name, JSON.stringify(value));
  } catch (refusal) {
    // It is still in the open page.
  }
}
