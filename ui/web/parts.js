/* Small parts that several pages show. */

import { make } from "./dom.js";

/** @import { Badge, Note, Roll, Section, TableScreen } from "./types.js" */

/** @param {string | null} symbol */
export function makeSymbol(symbol) {
  return symbol && make("img", { class: "symbol", src: `symbols/${symbol}.svg`, alt: "" });
}

/** @param {Badge[]} badges */
export function makeBadges(badges) {
  return (
    badges.length > 0 &&
    make(
      "span",
      { class: "badges" },
      ...badges.map(({ label, tone }) => make("span", { class: `badge ${tone}` }, `${label} `)),
    )
  );
}

/** @param {Note} note */
export function makeNote({ title, text, note }) {
  return make(
    "li",
    {},
    make("p", { class: "strong" }, title),
    text && make("p", { class: "words" }, text),
    note && make("p", { class: "dim" }, note),
  );
}

/**
 * @param {string[][]} rows
 * @param {boolean} isHeaded
 */
function makeTable(rows, isHeaded) {
  const makeRow = (/** @type {string[]} */ row, /** @type {number} */ i) =>
    make("tr", {}, ...row.map((cell) => make(isHeaded && i === 0 ? "th" : "td", {}, cell)));

  return make("div", { class: "table", tabindex: 0 }, make("table", {}, ...rows.map(makeRow)));
}

/**
 * A row of one cell is a paragraph, and a run of longer ones is a table.
 * @param {Section} section
 */
export function makeSection({ heading, headed, rows }) {
  const card = make("div", { class: "card prose" });

  for (let start = 0, end = 1; start < rows.length; start = end++) {
    while (rows[start].length > 1 && end < rows.length && rows[end].length > 1) end++;
    card.append(
      rows[start].length > 1
        ? makeTable(rows.slice(start, end), headed)
        : make("p", { class: "words" }, rows[start][0]),
    );
  }
  return make("section", {}, make("h2", {}, heading), card);
}

/** @param {Roll} roll */
function makeRoll({ title, target, dice, result, tone }) {
  return make(
    "p",
    { class: "roll" },
    make("span", { class: "what" }, `${title} `, target && make("span", { class: "dim" }, target)),
    ...dice.map((die) => make("span", { class: "die" }, `${die} `)),
    result && make("span", { class: `badge ${tone}` }, result),
  );
}

/** @param {TableScreen} table */
export function makeTableScreen({ draw, acting, remaining, rolls }) {
  return make(
    "div",
    { class: "card table-screen" },
    draw && make("p", { class: "draw" }, draw),
    acting && make("p", { class: "acting" }, acting),
    remaining && make("p", { class: "dim" }, remaining),
    ...rolls.map(makeRoll),
  );
}
