/* What everyone knows, for a television. Its browser may be old, so this and what it imports ask
 * little of it. */

import { fill, make } from "./dom.js";
import { makeTableScreen } from "./parts.js";

/**
 * @param {Element} parent
 * @returns {(view: import("./types.js").View) => void}
 */
export function newDisplayPage(parent) {
  const screen = make("main", { class: "display", "aria-live": "polite" });

  fill(parent, screen);
  return ({ page }) => {
    screen.classList.toggle("busy", page.table !== null);
    fill(
      screen,
      make("p", { class: "dim" }, page.title),
      make("h1", {}, page.turn),
      page.stage && make("p", { class: "stage" }, page.stage),
      page.result && make("p", { class: "result words" }, page.result),
      page.table && makeTableScreen(page.table),
    );
  };
}
