/* Following the seat's view. Every view comes down one stream at a time, so the page never goes
 * backwards. */

import { request } from "./host.js";

/** In milliseconds. The host makes itself heard every ten seconds. */
const LONGEST_SILENCE = 25000;
const RETRY = 1500;

/**
 * @typedef {object} Follower
 * @property {(view: import("./types.js").View) => void} show
 * @property {(heard: Date | null) => void} lost Nothing has come since then
 * @property {() => void} found
 * @property {() => void} barred The key is no good
 */

/** @param {Follower} follower */
export function follow(follower) {
  let latest = "none";
  /** @type {Date | null} */
  let heard = null;
  /** @type {{reader?: ReadableStreamDefaultReader<Uint8Array>} | null} */
  let current = null;
  let timer = 0;

  function close() {
    clearTimeout(timer);
    if (current && current.reader) current.reader.cancel().catch(() => {});
    current = null;
  }

  function fail() {
    close();
    follower.lost(heard);
    timer = setTimeout(open, RETRY);
  }

  function expectMore() {
    clearTimeout(timer);
    timer = setTimeout(fail, LONGEST_SILENCE);
  }

  /** @param {string} event */
  function take(event) {
    const parts = /^id: (.*)\ndata: ([^]*)$/.exec(event);

    if (!parts) return;
    latest = parts[1];
    /* A fault in drawing it is no fault of the stream's. */
    Promise.resolve(JSON.parse(parts[2])).then(follower.show);
  }

  /** @param {{reader?: ReadableStreamDefaultReader<Uint8Array>}} attempt */
  async function listen(attempt) {
    const response = await request("events", { "Last-Event-ID": latest });
    const decoder = new TextDecoder();
    let rest = "";

    if (attempt === current && response.status === 401) {
      close();
      follower.barred();
    }
    if (!response.ok || !response.body) return;

    attempt.reader = response.body.getReader();
    for (;;) {
      const { value } = await attempt.reader.read();

      if (attempt !== current || !value) return attempt.reader.cancel();
      heard = new Date();
      expectMore();
      follower.found();

      const events = (rest + decoder.decode(value, { stream: true })).split("\n\n");
      rest = events.pop() || "";
      events.forEach(take);
    }
  }

  /* A browser allows only six connections, so a hidden page gives its own up. */
  function open() {
    const attempt = {};
    const end = () => attempt === current && fail();

    close();
    if (document.hidden) return;
    if (heard && Date.now() - heard.getTime() > LONGEST_SILENCE) follower.lost(heard);
    current = attempt;
    expectMore();
    listen(attempt).then(end, end);
  }

  document.addEventListener("visibilitychange", open);
  window.addEventListener("online", open);
  open();
}
