/* A card for each of the reader's groups. */

import { make, makeButton, update, updateOne } from "./dom.js";
import { matches } from "./form.js";
import { makeChoices, makeOffers, take } from "./offers.js";
import { makeBadges, makeSection, makeSymbol, makeTableScreen } from "./parts.js";
import { _ } from "./words.js";

/** @import { Group, Row, View } from "./types.js" */

const MOST_GROUPS_TO_READ = 6;

/** @param {Row} row */
function makeSlots({ slots, destroyed }) {
  const makeSlot = (/** @type {string | null} */ text) =>
    make("span", { class: text ? "slot taken" : "slot" }, text && `${text} `);

  return !destroyed && slots.length > 0 && make("span", { class: "slots" }, ...slots.map(makeSlot));
}

/**
 * A row whose only offer is a menu is the button for it.
 * @param {Row} row
 */
function makeRow(row) {
  const [menu] = row.offers.length === 1 && row.offers[0].kind === "menu" ? row.offers : [];
  const parts = [
    makeSymbol(row.symbol),
    make(
      "span",
      { class: "about" },
      make("span", { class: row.destroyed ? "name gone" : "name" }, `${row.name} `),
      makeBadges(row.badges),
      row.details && make("span", { class: "dim" }, row.details),
    ),
    makeSlots(row),
  ];

  return menu
    ? make(
        "li",
        {},
        makeButton(
          { class: "row", "aria-haspopup": "dialog" },
          () => take(menu, row.name),
          ...parts,
        ),
      )
    : make("li", {}, make("div", { class: "row" }, ...parts), makeOffers(row.offers, row.name));
}

/** @param {Group["facts"]} facts */
function makeFacts(facts) {
  const list = make("dl");

  for (const [label, text] of facts)
    list.append(make("dt", {}, label), make("dd", { class: "words" }, text));
  return list;
}

/** @param {Group} group */
function makeCard(group) {
  const { orders, facts } = group;

  return make(
    "article",
    { class: group.urgent ? "card group urgent" : "card group", "aria-label": group.name },
    make(
      "header",
      {},
      makeSymbol(group.symbol),
      make(
        "div",
        { class: "about" },
        make("h2", {}, group.name),
        group.superior && make("p", { class: "dim" }, group.superior),
      ),
      makeChoices(group.offers, group.name),
    ),
    makeBadges(group.badges),
    orders.length > 0 && make("div", { class: "orders" }, makeFacts(orders)),
    makeOffers(group.offers, group.name),
    group.brief && make("p", { class: "dim" }, group.brief),
    make("ul", { class: "rows" }, ...group.rows.map(makeRow)),
    facts.length > 0 && make("details", {}, make("summary", {}, _("Details")), makeFacts(facts)),
  );
}

export function newGroupsTab() {
  const table = make("div");
  const lists = make("div");
  const search = make("input", { type: "search", placeholder: _("Find"), "aria-label": _("Find") });
  const cards = make("div", { class: "cards" });
  /** @type {Group[]} */
  let groups = [];

  function showCards() {
    const found = groups.filter(({ name, superior }) =>
      matches(`${name} ${superior || ""}`, search.value),
    );

    update(cards, search.hidden ? groups : found, (group) => group.id, makeCard);
  }

  search.addEventListener("input", showCards);
  return {
    title: _("Groups"),
    icon: "groups",
    element: make("div", {}, table, lists, search, cards),
    /** @param {View} view */
    show({ role, page }) {
      groups = page.groups;
      search.hidden = groups.length <= MOST_GROUPS_TO_READ;
      updateOne(table, page.table, makeTableScreen);
      update(lists, role === "player" ? page.lists : [], (list) => list.heading, makeSection);
      showCards();
    },
  };
}
