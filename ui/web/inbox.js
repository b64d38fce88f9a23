/* What has reached the reader, and what they have sent. An assistant has the due list too. */

import { make, makeButton, update, updateOne } from "./dom.js";
import { ask } from "./host.js";
import { makeOffer } from "./offers.js";
import { makeNote, makeSection } from "./parts.js";
import { acknowledge } from "./withdrawals.js";
import { _ } from "./words.js";

/** @import { Item, Note, Slip, View } from "./types.js" */

/** @param {Slip} slip */
function makeSlip(slip) {
  const ends = slip.from
    ? _("{1} from {2} to {3}", slip.title, slip.from, slip.to)
    : _("{1} to {2}", slip.title, slip.to);

  return [
    make("p", { class: "strong" }, ends),
    slip.text && make("p", { class: "words message" }, slip.text),
    ...slip.notes.map((note) => make("p", { class: "words" }, note)),
    make("p", { class: "dim" }, slip.when),
  ];
}

/**
 * @param {Item} item
 * @param {string} tickLabel
 */
function makeItem(item, tickLabel) {
  const offers = item.slip && !item.withdrawn ? item.slip.offers : [];
  const element = make(
    "li",
    { class: item.unread ? "card item unread" : "card item" },
    make(
      "p",
      { class: "badges" },
      item.unread && make("span", { class: "badge news" }, _("New")),
      item.withdrawn && make("span", { class: "badge danger" }, _("Withdrawn")),
      item.player && make("span", { class: "badge plain" }, item.player),
    ),
    ...(item.slip ? makeSlip(item.slip) : [make("p", { class: "words" }, item.text)]),
    make(
      "div",
      { class: "chips" },
      item.unread && makeButton({ class: "suggested" }, () => {}, tickLabel),
      ...offers.map((offer) => makeOffer(offer, offer.label)),
    ),
  );

  element.addEventListener("click", () => {
    if (item.withdrawn) acknowledge(item);
    else if (item.unread) ask("read", { keys: [item.key] });
  });
  return element;
}

/**
 * A player's own messages have odd refs. Of their fate, the player knows nothing.
 * @param {View} view
 * @returns {Note[]}
 */
function listSent({ status, page }) {
  const names = new Map(status.units.map(({ id, name }) => [id, name]));
  const sent = (status.messages || [])
    .filter(({ ref, sent: turn }) => ref % 2 === 1 && turn !== 0)
    .map(({ from, to, text, sent: turn }) => ({
      title: `${names.get(from)} → ${names.get(to || "") || "?"}`,
      text: text || null,
      note: turn ? _("Turn {1}", turn) : null,
    }));

  return [...sent, ...page.held].reverse();
}

/** @param {Note[]} sent */
function makeSent(sent) {
  return make(
    "section",
    {},
    make("h2", {}, _("Sent")),
    make("ul", { class: "card list" }, ...sent.map(makeNote)),
  );
}

/** @param {View["role"]} role */
export function newInboxTab(role) {
  const isPlayer = role === "player";
  const lists = make("div");
  const heading = make("h2", {}, isPlayer ? _("Received") : _("Tell the players"));
  const empty = make("p", { class: "empty" }, _("Nothing has come yet"));
  const items = make("ul", { class: "items" });
  const sent = make("div");

  return {
    title: isPlayer ? _("Inbox") : _("Due"),
    icon: "inbox",
    element: make("div", {}, lists, make("section", {}, heading, empty, items), sent),
    /** @param {View} view */
    show(view) {
      const { page } = view;
      const notes = isPlayer ? listSent(view) : [];

      empty.hidden = page.inbox.length > 0;
      update(lists, isPlayer ? [] : page.lists, (list) => list.heading, makeSection);
      update(
        items,
        page.inbox,
        (item) => item.key,
        (item) => makeItem(item, isPlayer ? _("Got It") : _("Told")),
      );
      updateOne(sent, notes.length > 0 ? notes : null, makeSent);
    },
  };
}
