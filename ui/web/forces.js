/* The order of battle as the reader knows it, and their contacts with the enemy. */

import { make, update, updateOne } from "./dom.js";
import { makeBadges, makeNote, makeSymbol } from "./parts.js";
import { _ } from "./words.js";

/** @import { Force, Note, Page, View } from "./types.js" */

/** @param {Force} unit */
function makeUnit(unit) {
  const row = make(
    "li",
    { class: "row", "aria-level": unit.depth + 1 },
    makeSymbol(unit.symbol),
    make(
      "span",
      { class: "about" },
      make("span", { class: "name" }, `${unit.name} `),
      makeBadges(unit.badges),
      unit.report && make("span", { class: "dim" }, unit.report),
    ),
    unit.player && make("span", { class: "dim" }, unit.player),
  );

  row.style.marginLeft = `${unit.depth * 0.9}rem`;
  return row;
}

/** @param {Page["forces"][0]} side */
function makeSide({ name, units }) {
  return make(
    "section",
    {},
    make("h2", {}, name),
    make("ul", { class: "card tree" }, ...units.map(makeUnit)),
  );
}

/** @param {Note[]} contacts */
function makeContacts(contacts) {
  return make(
    "section",
    {},
    make("h2", {}, _("Contacts")),
    make("ul", { class: "card list" }, ...contacts.map(makeNote)),
  );
}

export function newForcesTab() {
  const contacts = make("div");
  const sides = make("div");

  return {
    title: _("Forces"),
    icon: "forces",
    element: make("div", {}, contacts, sides),
    /** @param {View} view */
    show({ page }) {
      updateOne(contacts, page.contacts.length > 0 ? page.contacts : null, makeContacts);
      update(sides, page.forces, (side, i) => String(i), makeSide);
    },
  };
}
