/* What is under the reader's thumb: the opening of their bound, or else the next thing to do. */

import { give } from "./commands.js";
import { make, makeButton } from "./dom.js";
import { ask } from "./host.js";
import { makeChoices, makeOffer } from "./offers.js";
import { _ } from "./words.js";

/** @import { Offer, View } from "./types.js" */

/**
 * @typedef {object} Foot
 * @property {{name: string, offers: Offer[]}[]} unopened
 * @property {{offer: Offer, about: string | null}[]} next
 * @property {boolean | null} done Null if they are not asked
 */

/**
 * @param {View} view
 * @returns {Foot}
 */
export function readFoot({ role, page }) {
  const things = page.groups.flatMap((group) => [group, ...group.rows]);
  const obvious = things.flatMap(({ name, offers }) =>
    offers.filter((offer) => offer.obvious).map((offer) => ({ offer, about: name })),
  );

  return {
    unopened: page.groups
      .filter(({ offers }) => offers.some((offer) => offer.kind === "opening"))
      .map(({ name, offers }) => ({ name, offers })),
    next: [...obvious, ...page.offers.map((offer) => ({ offer, about: null }))],
    done: role === "player" && page.ours && !page.result && !page.table ? page.done : null,
  };
}

/** @param {Foot["unopened"]} groups */
function makeOpening(groups) {
  const openings = groups.flatMap(({ offers }) => offers.filter(({ kind }) => kind === "opening"));
  const commands = openings.map(({ verb, arguments: given = {} }) => ({ verb, arguments: given }));

  return make(
    "section",
    { class: "opening", "aria-labelledby": "opening" },
    make("h2", { id: "opening" }, _("Your bound. Is this still right?")),
    make(
      "ul",
      {},
      ...groups.map(({ name, offers }) =>
        make("li", {}, make("span", {}, name), makeChoices(offers, name)),
      ),
    ),
    makeButton(
      { class: "suggested wide" },
      () => give({ commands, basis: openings[0].basis }),
      _("Confirm and Activate"),
    ),
  );
}

/** @param {Foot} foot */
export function makeFoot({ unopened, next, done }) {
  if (unopened.length > 0) return makeOpening(unopened);

  return make(
    "div",
    { class: "chips next" },
    ...next.map(({ offer, about }) => makeOffer(offer, about)),
    done !== null &&
      makeButton(
        { class: "chip", "aria-pressed": done },
        () => ask("done", { done: !done }),
        _("I’m Done"),
      ),
  );
}
