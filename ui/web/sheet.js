/* The one dialog, which rises from the foot of the page. A new view leaves it alone. */

import { fill, make, makeButton } from "./dom.js";
import { _ } from "./words.js";

export const sheet = make("dialog", { "aria-labelledby": "sheet-title" });

sheet.addEventListener("click", (event) => event.target === sheet && closeSheet());

/**
 * @param {string} title
 * @param {...import("./dom.js").Child} children
 */
export function openSheet(title, ...children) {
  const heading = make("h2", { id: "sheet-title", tabindex: -1 }, title);
  const close = makeButton({ class: "flat", "aria-label": _("Close") }, closeSheet, "✕");

  fill(sheet, make("div", { class: "sheet" }, make("header", {}, heading, close), ...children));
  if (!sheet.open) sheet.showModal();
  heading.focus();
}

export function closeSheet() {
  sheet.close();
}
