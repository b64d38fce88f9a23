/* The page's own words, in its reader's language. */

/** @type {Record<string, string>} */
let catalogue = {};

export async function loadWords() {
  const response = await fetch("words.json");
  const { language, words } = await response.json();

  document.documentElement.lang = language;
  catalogue = words;
}

/**
 * The host finds these calls in the source, so the English must be one string in double quotes.
 * @param {string} english
 * @param {...(string | number)} values For {1}, {2} and so on
 */
export function _(english, ...values) {
  return (catalogue[english] || english).replace(/\{(\d)\}/g, (match, n) => String(values[n - 1]));
}
