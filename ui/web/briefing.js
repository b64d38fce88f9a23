/* The briefing, and the quick reference, which is fetched when it is wanted. */

import { make, update } from "./dom.js";
import { ask } from "./host.js";
import { makeSection } from "./parts.js";
import { _ } from "./words.js";

/** @import { Section, View } from "./types.js" */

/**
 * @param {Element} parent
 * @param {Section[]} sections
 */
function showSections(parent, sections) {
  update(parent, sections, (section, i) => String(i), makeSection);
}

export function newBriefingTab() {
  const briefing = make("div");
  const reference = make("div");
  const fold = make("details", {}, make("summary", {}, _("Quick reference")), reference);

  fold.addEventListener("toggle", async () => {
    const answer = fold.open && (await ask("reference"));

    if (answer && answer.status === 200) showSections(reference, answer.sections);
  });
  return {
    title: _("Briefing"),
    icon: "briefing",
    element: make("div", { class: "reading" }, briefing, fold),
    /** @param {View} view */
    show({ page }) {
      showSections(briefing, page.briefing);
      if (page.briefing.length === 0) fold.open = true;
    },
  };
}
