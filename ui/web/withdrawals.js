/* What has been in a player's inbox and is no longer has been taken back. It stays on the page,
 * marked, until they have seen that. */

import { own } from "./host.js";
import { recall, remember } from "./memory.js";

/** @import { Item } from "./types.js" */

/** @type {Item[]} */
let known = recall(own("inbox")) || [];

/**
 * @param {Item[]} inbox
 * @returns {Item[]}
 */
export function addWithdrawn(inbox) {
  const keys = new Set(inbox.map((item) => item.key));
  const gone = known.filter((item) => !keys.has(item.key));

  known = [...gone.map((item) => ({ ...item, withdrawn: true, unread: true })), ...inbox];
  remember(own("inbox"), known);
  return known;
}

/** @param {Item} withdrawn */
export function acknowledge(withdrawn) {
  known = known.filter((item) => item.key !== withdrawn.key);
  remember(own("inbox"), known);
  document.dispatchEvent(new Event("acknowledged"));
}
