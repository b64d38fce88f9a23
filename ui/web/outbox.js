/* Commands on their way to the host. They go one at a time and in order, and each is sent again,
 * under the same id, until it is answered. They outlast the page. */

import { ask, own, pause } from "./host.js";
import { recall, remember } from "./memory.js";

/** @import { Answer, Submission } from "./types.js" */

/** @type {(Submission & {id: string})[]} */
const waiting = recall(own("outbox")) || [];
/** @type {Map<string, (answer: Answer) => void>} */
const listeners = new Map();
let isSending = false;

/** @type {(answer: Answer, submission: Submission) => void} */
let unclaimed = () => {};

/** @param {number} status */
function isWorthRepeating(status) {
  return status === 0 || status === 429 || status === 503;
}

async function sendAll() {
  if (isSending) return;

  isSending = true;
  while (waiting.length > 0) {
    const submission = waiting[0];
    const answer = await ask("commands", submission);

    if (isWorthRepeating(answer.status)) {
      await pause(1000);
      continue;
    }
    waiting.shift();
    remember(own("outbox"), waiting.length > 0 ? waiting : null);
    (listeners.get(submission.id) || unclaimed)(answer, submission);
    listeners.delete(submission.id);
  }
  isSending = false;
}

/**
 * Sends what an earlier page left.
 * @param {typeof unclaimed} tell
 */
export function resume(tell) {
  unclaimed = tell;
  sendAll();
}

/**
 * A new view may come before the answer does, and offer the same command for the next phase.
 * @param {Submission} submission
 */
export function isWaiting({ commands, basis }) {
  return waiting.some(
    (other) => other.basis === basis && JSON.stringify(other.commands) === JSON.stringify(commands),
  );
}

/**
 * @param {Submission} submission
 * @returns {Promise<Answer>}
 */
export function submit(submission) {
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");

  waiting.push({ id, ...submission });
  remember(own("outbox"), waiting);
  sendAll();
  return new Promise((resolve) => listeners.set(id, resolve));
}
