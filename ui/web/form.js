/* Asking an offer's questions. */

import { make, makeButton } from "./dom.js";
import { _ } from "./words.js";

/** @import { Arguments, Offer, Question } from "./types.js" */

/** Past this, a list of picks is easier to search than to read. */
const MOST_PICKS_TO_READ = 12;
/** Up to this, each number has a button. */
const MOST_NUMBERS_TO_TAP = 12;

/**
 * @typedef {object} Form
 * @property {Arguments} answers
 * @property {(isComplete: boolean) => void} changed
 */

/**
 * @param {Form} form
 * @param {Question} question
 * @returns {string[]}
 */
function getPicked(form, question) {
  const known = question.picks.map((pick) => pick.value);

  return [form.answers[question.name] || []].flat().filter((value) => known.includes(value));
}

/**
 * @param {Form} form
 * @param {Question} question
 * @param {string} value
 */
function pick(form, question, value) {
  const before = getPicked(form, question);
  const kept = question.most === 1 ? [] : before.filter((other) => other !== value);
  const isDropped = before.includes(value) && (question.most > 1 || question.optional);
  const after = question.repeats ? [...before, value] : isDropped ? kept : [...kept, value];

  form.answers[question.name] = question.most === 1 ? after[0] : after.slice(-question.most);
  form.changed(after.length >= question.most);
}

/** @param {HTMLButtonElement[]} buttons */
function makeSearch(buttons) {
  const search = make("input", { type: "search", placeholder: _("Find"), "aria-label": _("Find") });

  search.addEventListener("input", () => {
    for (const button of buttons) button.hidden = !matches(button.textContent || "", search.value);
  });
  return search;
}

/**
 * @param {string} text
 * @param {string} search
 */
export function matches(text, search) {
  return search
    .toLowerCase()
    .split(" ")
    .every((word) => text.toLowerCase().includes(word));
}

/**
 * @param {Form} form
 * @param {Question} question
 */
function makePicks(form, question) {
  const buttons = question.picks.map(({ value, label }) =>
    makeButton({ class: "chip" }, () => (pick(form, question, value), show()), label),
  );

  function show() {
    const picked = getPicked(form, question);

    question.picks.forEach(({ value }, i) => {
      buttons[i].setAttribute("aria-pressed", String(picked.includes(value)));
    });
  }

  show();
  return make(
    "fieldset",
    {},
    question.label && make("legend", {}, question.label),
    buttons.length > MOST_PICKS_TO_READ && !question.repeats && makeSearch(buttons),
    make("div", { class: "chips picks" }, ...buttons),
  );
}

/**
 * @param {Form} form
 * @param {Question} question
 */
function makeField(form, question) {
  const isText = question.type === "text";
  const hasRange = question.most > question.least;
  const field = isText
    ? make("textarea", { rows: 2, maxlength: 4000, autocapitalize: "sentences" })
    : make("input", {
        type: "number",
        min: hasRange ? question.least : null,
        max: hasRange ? question.most : null,
      });

  field.value = String(form.answers[question.name] || "");
  field.addEventListener("input", () => {
    form.answers[question.name] = field.value;
    form.changed(false);
  });
  return make("label", { class: "field" }, question.label || question.name, field);
}

/**
 * @param {Form} form
 * @param {Question} question
 */
function makeFlag(form, question) {
  const box = make("input", { type: "checkbox", checked: form.answers[question.name] === "yes" });

  box.addEventListener("change", () => {
    form.answers[question.name] = box.checked ? "yes" : "";
    form.changed(false);
  });
  return make("label", { class: "flag" }, box, question.label || question.name);
}

/**
 * A short range of numbers is picked from, like a die's faces.
 * @param {Question} question
 * @returns {Question}
 */
function simplify(question) {
  const count = question.most - question.least + 1;
  const toPick = (/** @type {number} */ n) => ({ value: String(n), label: String(n) });

  if (question.type !== "number" || count < 2 || count > MOST_NUMBERS_TO_TAP) return question;
  return {
    ...question,
    type: "pick",
    most: 1,
    picks: Array.from({ length: count }, (unused, i) => toPick(question.least + i)),
  };
}

/**
 * @param {Form} form
 * @param {Question} question
 */
function makeControl(form, question) {
  if (question.type === "pick") return makePicks(form, question);
  return question.type === "flag" ? makeFlag(form, question) : makeField(form, question);
}

/**
 * @param {Form} form
 * @param {Question[]} questions
 * @returns {Arguments}
 */
function collect(form, questions) {
  /** @type {Arguments} */
  const given = {};

  for (const question of questions) {
    const answer =
      question.type === "pick" ? getPicked(form, question) : form.answers[question.name];

    if (answer && answer.length > 0) given[question.name] = answer;
  }
  return given;
}

/**
 * A form of one pick is sent as soon as that is made.
 * @param {Offer} offer
 * @param {Arguments} answers So far. The form keeps them up to date
 * @param {{label: string, changed?: () => void, send: (given: Arguments) => void}} ending
 */
export function makeForm(offer, answers, ending) {
  const questions = (offer.questions || []).map(simplify);
  const isMain = (/** @type {Question} */ question, /** @type {number} */ i) =>
    i === 0 || !question.optional || (question.type === "text" && offer.kind === "message");
  const main = questions.filter(isMain);
  const extra = questions.filter((question) => !main.includes(question));
  const isQuick = offer.kind !== "message" && questions.length === 1;
  const button = make("button", { class: "suggested wide" }, ending.label);
  const send = () => ending.send({ ...offer.arguments, ...collect(form, questions) });

  /** @type {Form} */
  const form = {
    answers,
    changed(isComplete) {
      const given = collect(form, questions);

      button.disabled = questions.some(({ name, optional }) => !optional && !(name in given));
      if (ending.changed) ending.changed();
      if (isComplete && isQuick) send();
    },
  };

  for (const question of main)
    if (question.picks.length === 1 && !question.optional && !isQuick)
      answers[question.name] = question.picks[0].value;

  const element = make(
    "form",
    {},
    ...main.map((question) => makeControl(form, question)),
    extra.length > 0 &&
      make(
        "details",
        { open: Object.keys(collect(form, extra)).length > 0 },
        make("summary", {}, _("More")),
        ...extra.map((question) => makeControl(form, question)),
      ),
    button,
  );

  button.hidden = isQuick && main[0].type === "pick" && main[0].most === 1 && !main[0].optional;
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    send();
  });
  form.changed(false);
  return element;
}
