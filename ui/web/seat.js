/* The page of a player or an assistant. */

import { chime, toast, toasts } from "./alerts.js";
import { newBriefingTab } from "./briefing.js";
import { report } from "./commands.js";
import { restoreDraft } from "./composer.js";
import { fill, make, makeButton, updateOne } from "./dom.js";
import { makeFoot, readFoot } from "./foot.js";
import { newForcesTab } from "./forces.js";
import { newGroupsTab } from "./groups.js";
import { newInboxTab } from "./inbox.js";
import { resume } from "./outbox.js";
import { sheet } from "./sheet.js";
import { addWithdrawn } from "./withdrawals.js";
import { _ } from "./words.js";

/** @import { Item, View } from "./types.js" */

/** @param {{seat: string, title: string, turn: string, stage: string | null, ours: boolean}} head */
function makeHead({ seat, title, turn, stage, ours }) {
  return make(
    "div",
    { class: "head" },
    make(
      "div",
      { class: "about" },
      make("h1", {}, turn),
      make("p", { class: "dim" }, `${seat} · ${title}`),
    ),
    stage && make("p", { class: ours ? "stage ours" : "stage" }, stage),
  );
}

/** @param {Item} item */
function announce({ slip, text, withdrawn }) {
  if (withdrawn) return _("Withdrawn: {1}", text);
  return slip && slip.text ? _("{1}: {2}", slip.title, slip.text) : text;
}

/**
 * @param {Element} parent
 * @param {View} first
 * @returns {(view: View) => void}
 */
export function newSeatPage(parent, first) {
  const tabs = [newInboxTab(first.role), newGroupsTab(), newForcesTab(), newBriefingTab()];
  const panes = tabs.map(({ title, icon, element }) =>
    make("section", { class: `pane ${icon}`, "aria-label": title, tabindex: -1 }, element),
  );
  const count = make("span", { class: "count" });
  const buttons = tabs.map(({ title, icon }, i) =>
    makeButton(
      { class: icon },
      () => open(i),
      make("span", { class: "icon" }),
      title,
      i === 0 && count,
    ),
  );
  const head = make("header", { "aria-live": "polite" });
  const result = make("div", { role: "status" });
  const foot = make("div", { class: "foot" });
  const isUnread = (/** @type {Item} */ item) => item.unread;
  const name = (/** @type {Item} */ item) => `${item.key} ${item.withdrawn}`;
  let latest = first;
  let seen = first.page.inbox.map(name);

  /** @param {number} chosen */
  function open(chosen) {
    panes.forEach((pane, i) => pane.classList.toggle("current", i === chosen));
    buttons.forEach((button, i) => button.setAttribute("aria-current", String(i === chosen)));
  }

  /** @param {Item[]} inbox */
  function alertTo(inbox) {
    const [news] = inbox.filter((item) => item.unread && !seen.includes(name(item)));

    seen = inbox.map(name);
    if (!news || first.role !== "player") return;
    chime();
    toast(announce(news), { label: _("Open"), run: () => open(0) });
  }

  fill(
    parent,
    head,
    result,
    make("main", {}, ...panes),
    make("footer", {}, toasts, foot, make("nav", {}, ...buttons)),
    sheet,
  );
  open(first.page.inbox.some(isUnread) || first.role !== "player" ? 0 : 1);
  resume((answer, submission) => report(answer, submission) || restoreDraft(answer, submission));

  /** @param {View} view */
  function draw(view) {
    const { title, turn, stage, ours, inbox } = view.page;
    const unread = inbox.filter(isUnread).length;

    document.title = `${unread > 0 ? `(${unread}) ` : ""}${view.seat} · Orderly`;
    fill(count, unread > 0 && String(unread));
    updateOne(head, { seat: view.seat, title, turn, stage, ours }, makeHead);
    updateOne(result, view.page.result, (text) => make("p", { class: "result words" }, text));
    updateOne(foot, readFoot(view), makeFoot);
    for (const tab of tabs) tab.show(view);
    alertTo(inbox);
  }

  /** @param {View} view */
  function show(view) {
    const inbox = view.role === "player" ? addWithdrawn(view.page.inbox) : view.page.inbox;

    latest = view;
    draw({ ...view, page: { ...view.page, inbox } });
  }

  document.addEventListener("acknowledged", () => show(latest));
  return show;
}
