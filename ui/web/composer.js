/* Writing a message. Its draft is kept until it has gone in. */

import { toast } from "./alerts.js";
import { give } from "./commands.js";
import { fill, make, makeButton } from "./dom.js";
import { makeForm } from "./form.js";
import { own } from "./host.js";
import { recall, remember } from "./memory.js";
import { closeSheet, openSheet } from "./sheet.js";
import { _ } from "./words.js";

/** @import { Answer, Arguments, Offer, Submission } from "./types.js" */

/** @param {Arguments} given */
function nameDraft(given) {
  return own(`draft-${given.from || ""}-${given.message || ""}`);
}

/**
 * A message that is refused becomes the draft again.
 * @param {Answer} answer
 * @param {Submission} submission
 */
export function restoreDraft(answer, submission) {
  const [{ verb, arguments: answers }] = submission.commands;

  if (answer.status >= 300 && answers.text) remember(nameDraft(answers), { verb, answers });
}

/**
 * @param {Offer} offer
 * @param {Arguments} given
 */
async function send(offer, given) {
  const submission = { commands: [{ verb: offer.verb, arguments: given }] };

  closeSheet();
  remember(nameDraft(given), null);

  const answer = await give(submission);
  if (answer) restoreDraft(answer, submission);
  if (answer && answer.status === 200 && !answer.answer) toast(_("Sent"));
}

/**
 * @param {string} title
 * @param {Offer[]} offers One for each kind of message
 */
export function compose(title, offers) {
  const name = nameDraft(offers[0].arguments || {});
  /** @type {{verb: string, answers: Arguments}} */
  const draft = recall(name) || { verb: "", answers: {} };
  const body = make("div");
  const kinds = offers.map((offer) => makeButton({}, () => choose(offer), offer.label));

  /** @param {Offer} offer */
  function choose(offer) {
    draft.verb = offer.verb;
    kinds.forEach((kind, i) => kind.setAttribute("aria-pressed", String(offers[i] === offer)));
    fill(
      body,
      makeForm(offer, draft.answers, {
        label: _("Send"),
        changed: () => remember(name, draft.answers.text ? draft : null),
        send: (given) => send(offer, given),
      }),
    );
  }

  choose(offers.find((offer) => offer.verb === draft.verb) || offers[0]);
  openSheet(
    title,
    offers.length > 1 &&
      make("div", { class: "segments", role: "group", "aria-label": _("Kind") }, ...kinds),
    body,
  );
}
