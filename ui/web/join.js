/* Joining with the short code that the umpire reads out. */

import { fill, make } from "./dom.js";
import { ask } from "./host.js";
import { _ } from "./words.js";

/**
 * @param {Element} parent
 * @param {string} why
 */
export function showJoinPage(parent, why) {
  const code = make("input", {
    inputmode: "numeric",
    autocomplete: "one-time-code",
    required: true,
  });
  const failure = make("p", { class: "failure", role: "alert" });
  const form = make(
    "form",
    {},
    make("label", { class: "field" }, _("Code"), code),
    failure,
    make("button", { class: "suggested wide" }, _("Join")),
  );

  form.addEventListener("submit", async (event) => {
    event.preventDefault();

    const answer = await ask("join", { code: code.value });
    if (answer.status === 200) location.hash = answer.key;
    else fill(failure, answer.error || _("Orderly is not answering. Try again in a moment"));
  });
  fill(
    parent,
    make(
      "main",
      { class: "join" },
      make("img", { src: "icon.svg", alt: "" }),
      make("h1", {}, _("Join the Game")),
      make("p", {}, why),
      form,
    ),
  );
}
