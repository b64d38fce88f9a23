/* Buttons for what the rules offer. */

import { toast } from "./alerts.js";
import { give } from "./commands.js";
import { compose } from "./composer.js";
import { make, makeButton } from "./dom.js";
import { makeForm } from "./form.js";
import { ask } from "./host.js";
import { closeSheet, openSheet } from "./sheet.js";
import { _ } from "./words.js";

/** @import { Arguments, Offer } from "./types.js" */

/**
 * @param {Offer} offer
 * @param {Arguments} given
 */
function accept(offer, given) {
  closeSheet();
  return give({ commands: [{ verb: offer.verb, arguments: given }], basis: offer.basis });
}

/**
 * @param {Offer} menu
 * @param {string} title
 */
async function openMenu(menu, title) {
  const thing = encodeURIComponent(menu.subject || "");
  const answer = await ask(`offers?thing=${thing}&menu=${menu.verb}`);

  if (answer.status !== 200)
    return toast(answer.error || _("Orderly is not answering. Try again in a moment"), null, true);

  /** @type {Offer[]} */
  const offers = answer.offers.map((/** @type {Offer} */ offer) => ({
    ...offer,
    arguments: { ...offer.arguments, ...menu.arguments },
  }));

  if (offers.length === 0) toast(_("There is nothing to do here now"));
  else if (offers.every((offer) => offer.kind === "message")) compose(title, offers);
  else if (offers.length === 1 && offers[0].questions) take(offers[0], title);
  else openSheet(title, makeOffers(offers, title));
}

/**
 * @param {Offer} offer
 * @param {string | null} about The name of its subject
 */
export function take(offer, about) {
  const title = about || offer.label;
  const ending = {
    label: offer.label,
    send: (/** @type {Arguments} */ given) => accept(offer, given),
  };

  if (offer.kind === "menu") openMenu(offer, title);
  else if (offer.kind === "message") compose(title, [offer]);
  else if (offer.questions) openSheet(title, makeForm(offer, {}, ending));
  else if (offer.kind !== "choice" || !offer.on) accept(offer, offer.arguments || {});
}

/**
 * @param {Offer} offer
 * @param {string | null} about
 */
export function makeOffer(offer, about) {
  const hasState = offer.kind === "switch" || offer.kind === "choice";

  return makeButton(
    {
      class: offer.obvious ? "suggested" : offer.kind === "switch" ? "chip" : null,
      "aria-pressed": hasState ? Boolean(offer.on) : null,
      "aria-haspopup": offer.kind === "menu" || offer.questions ? "dialog" : null,
    },
    () => take(offer, about),
    offer.label,
  );
}

/**
 * Those of which just one holds, side by side. It is null if there are none.
 * @param {Offer[]} offers
 * @param {string} about
 */
export function makeChoices(offers, about) {
  const choices = offers.filter((offer) => offer.kind === "choice");

  return choices.length > 0
    ? make(
        "div",
        { class: "segments", role: "group", "aria-label": about },
        ...choices.map((offer) => makeOffer(offer, about)),
      )
    : null;
}

/**
 * The rest. It is null if there are none.
 * @param {Offer[]} offers
 * @param {string | null} about
 */
export function makeOffers(offers, about) {
  const rows = [
    offers.filter((offer) => offer.kind === "switch"),
    offers.filter((offer) => ["button", "message", "menu"].includes(offer.kind)),
  ].filter((row) => row.length > 0);

  return rows.length > 0
    ? make(
        "div",
        { class: "offers", role: "group", "aria-label": about },
        ...rows.map((row) =>
          make("div", { class: "chips" }, ...row.map((offer) => makeOffer(offer, about))),
        ),
      )
    : null;
}
