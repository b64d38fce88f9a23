import { newDisplayPage } from "./display.js";
import { fill } from "./dom.js";
import { keepKey, key, pause } from "./host.js";
import { showJoinPage } from "./join.js";
import { newSeatPage } from "./seat.js";
import { follow } from "./stream.js";
import { _, loadWords } from "./words.js";

/** @import { View } from "./types.js" */

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const link = /** @type {HTMLElement} */ (document.getElementById("link"));

/** @type {((view: View) => void) | null} */
let page = null;

/** @param {string | null} text */
function sayOfLink(text) {
  if (link.textContent !== (text || "")) fill(link, text);
}

/** @param {View} view */
function show(view) {
  if (!page) {
    keepKey(true);
    page = view.role === "display" ? newDisplayPage(app) : newSeatPage(app, view);
  }
  page(view);
}

/** @param {Date | null} heard */
function lost(heard) {
  const time = heard && heard.toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });

  sayOfLink(
    time
      ? _("Not connected. This is how things stood at {1}. If it lasts, ask the umpire.", time)
      : _("Not connected. Trying again…"),
  );
}

function barred() {
  keepKey(false);
  sayOfLink(null);
  showJoinPage(app, _("This link no longer works. Ask the umpire for a new code."));
}

function start() {
  if (key) follow({ show, lost, barred, found: () => sayOfLink(null) });
  else showJoinPage(app, _("Scan your code on the umpire’s screen, or type the number beside it."));
}

window.addEventListener("hashchange", () => location.reload());
loadWords().then(start, () => pause(2000).then(() => location.reload()));
