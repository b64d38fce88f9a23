/* Giving commands, and telling the reader what came of them. */

import { toast } from "./alerts.js";
import { isWaiting, submit } from "./outbox.js";
import { _ } from "./words.js";

/** @import { Answer, Submission } from "./types.js" */

/** In milliseconds. */
const WORTH_MENTIONING = 700;

/** What was said of the last command. News of a message is left alone. */
let unsay = () => {};

/**
 * @param {Answer} answer
 * @param {Submission} submission
 * @returns {boolean} Whether it went in
 */
export function report(answer, submission) {
  const commands = submission.commands.map((command) => ({ ...command, force: true }));
  const anyway = { label: _("Do It Anyway"), run: () => give({ ...submission, commands }) };

  unsay();
  if (answer.status === 202) unsay = toast(_("It is with the umpire, who reads messages first"));
  else if (answer.error) unsay = toast(answer.error, answer.forceable ? anyway : null, true);
  else if (answer.answer) unsay = toast(answer.answer);
  return answer.status < 300;
}

/**
 * A second tap on a slow network is not a second command.
 * @param {Submission} submission
 * @returns {Promise<Answer | null>}
 */
export async function give(submission) {
  if (isWaiting(submission)) return null;

  const timer = setTimeout(
    () => (unsay = toast(_("Not sent yet. It will go as soon as Orderly answers"))),
    WORTH_MENTIONING,
  );
  const answer = await submit(submission);

  clearTimeout(timer);
  report(answer, submission);
  return answer;
}
