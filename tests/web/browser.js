/* Real Chromium pages, worked through its debugging pipe as a finger would work them.
 *
 *   const browser = await launch();
 *   const phone = await browser.open(link);
 *   await phone.tap("Hot", "A Company");
 *   await phone.sees("Withdraw");
 *   await phone.photograph("phone.png"); */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

const PATIENCE = Number(process.env.PATIENCE) || 90000;

export const PHONE = { width: 360, height: 720 };
export const TABLET = { width: 1024, height: 768 };
export const TELEVISION = { width: 1280, height: 720 };

/* Gives what `look` gives, once that is true. */
export async function eventually(look, describe) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await pause(40)) {
    const found = await look();

    if (found) return found;
  }
  throw new Error(`Timed out: ${await describe()}`);
}

/* In the page, before its own scripts. A tap on an old view may rightly be refused as late, so
 * `isCurrent()` says whether the page's commands are answered and it has the host's latest view. */
function watchHost() {
  const plainFetch = window.fetch.bind(window);
  let headers = null;
  let latest = null;
  let unanswered = 0;

  function overhear(response) {
    const decoder = new TextDecoder();
    let rest = "";
    const transform = (chunk, stream) => {
      const lines = (rest + decoder.decode(chunk, { stream: true })).split("\n");

      rest = lines.pop();
      latest = lines.findLast((line) => line.startsWith("data: ")) ?? latest;
      stream.enqueue(chunk);
    };

    return new Response(response.body.pipeThrough(new TransformStream({ transform })), response);
  }

  window.fetch = (path, options) => {
    if (path === "api/events") {
      headers = { Authorization: options.headers.Authorization };
      return plainFetch(path, options).then(overhear);
    }
    unanswered++;
    return plainFetch(path, options).finally(() => unanswered--);
  };

  /* With no host to be had, there is nothing to wait for. */
  window.isCurrent = async () => {
    if (!headers || unanswered > 0) return false;

    const answer = await plainFetch("api/view", { headers }).catch(() => null);
    return !answer || latest === `data: ${(await answer.text()).trim()}`;
  };
}

/* In the page. An exact name beats a part of one, and only an open dialog can be touched. */
function locate(name, within) {
  const top = document.querySelector("dialog[open]") || document.body;
  const words = (element) => element.innerText.replace(/\s+/g, " ").trim();
  const isIn = (element) =>
    !within || element.closest(`[aria-label=${JSON.stringify(within)}]`) !== null;
  const controls = [...top.querySelectorAll("button, summary, label")].filter(
    (element) =>
      element.checkVisibility({ visibilityProperty: true }) && !element.disabled && isIn(element),
  );
  const control =
    controls.find((each) => words(each) === name || each.getAttribute("aria-label") === name) ||
    controls.find((each) => words(each).startsWith(name));

  if (!control || document.getAnimations().length > 0) return null;
  control.scrollIntoView({ block: "center" });

  const box = control.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height * 0.7];
  if (!control.contains(document.elementFromPoint(x, y))) return null;

  /* A new view may move the control before the finger comes down. */
  window.missed = true;
  window.aim?.abort();
  window.aim = new AbortController();
  addEventListener(
    "click",
    (event) => {
      window.aim.abort();
      window.missed = !control.contains(event.target);
      if (window.missed) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    { capture: true, signal: window.aim.signal },
  );
  return { x, y };
}

class Page {
  taps = 0;
  errors = [];
  requests = [];
  bytes = 0;

  constructor(send) {
    this.send = send;
  }

  hear(method, { request, exceptionDetails, entry, encodedDataLength }) {
    if (method === "Network.requestWillBeSent") this.requests.push(request.url);
    if (method === "Network.loadingFinished") this.bytes += encodedDataLength;
    if (method === "Runtime.exceptionThrown") this.errors.push(JSON.stringify(exceptionDetails));
    if (method === "Log.entryAdded" && entry.source === "security") this.errors.push(entry.text);
  }

  async run(work, ...values) {
    const expression = `(${work})(...${JSON.stringify(values)})`;
    const answer = await this.send("Runtime.evaluate", {
      expression,
      returnByValue: true,
      awaitPromise: true,
    });

    return answer?.result?.value;
  }

  /* What is shown; with `isWhole`, the other tabs too. */
  async text(isWhole = false) {
    return (
      (await this.run((all) => document.body[all ? "textContent" : "innerText"], isWhole)) ?? ""
    );
  }

  sees(part, isWhole = false) {
    return eventually(
      async () => (await this.text(isWhole)).includes(part),
      async () => `“${part}” is not in: ${await this.text()} ${this.errors}`,
    );
  }

  loses(part) {
    return eventually(
      async () => !(await this.text()).includes(part),
      async () => `“${part}” is still in: ${await this.text()}`,
    );
  }

  /* `within` is the accessible name of a card or a group of controls. */
  async tap(name, within = null) {
    await eventually(
      () => this.run(() => window.isCurrent()),
      async () => `the page never catches up, to tap “${name}”: ${await this.text()}`,
    );
    await eventually(
      async () => {
        const place = await this.run(locate, name, within);

        if (!place) return false;
        for (const type of ["mousePressed", "mouseReleased"])
          await this.send("Input.dispatchMouseEvent", {
            type,
            ...place,
            button: "left",
            clickCount: 1,
          });
        return !(await this.run(() => window.missed));
      },
      async () => `no “${name}” can be tapped in: ${await this.text()} ${this.errors}`,
    );
    this.taps++;
  }

  async type(text) {
    await this.run(() => {
      const top = document.querySelector("dialog[open]") || document.body;

      (top.querySelector("textarea") || top.querySelector("input")).focus();
    });
    await this.send("Input.insertText", { text });
  }

  async go(url) {
    await this.send("Page.navigate", { url });
  }

  async reload() {
    await this.run(() => (document.body.textContent = ""));
    await this.send("Page.reload");
  }

  async photograph(path) {
    await pause(300);
    writeFileSync(path, (await this.send("Page.captureScreenshot")).data, "base64");
  }
}

export async function launch() {
  const profile = mkdtempSync(join(tmpdir(), "orderly-browser-"));
  const flags = [
    "--headless",
    "--remote-debugging-pipe",
    `--user-data-dir=${profile}`,
    /* At 127.0.0.1 a page may do more than it may on a phone. No other name leads anywhere. */
    "--host-resolver-rules=MAP orderly.test 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--no-first-run",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--disable-background-networking",
    "--disable-component-update",
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  const child = spawn("chromium", flags, { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
  const pipe = child.stdio[3];
  const answers = new Map();
  const pages = new Map();
  let count = 0;
  let rest = "";

  child.stdio[4].setEncoding("utf8").on("data", (text) => {
    const messages = (rest + text).split("\0");

    rest = messages.pop();
    for (const { id, result, sessionId, method, params } of messages.map((m) => JSON.parse(m)))
      if (id) answers.get(id)(result);
      else pages.get(sessionId)?.hear(method, params);
  });

  function send(method, params = {}, sessionId = undefined) {
    pipe.write(`${JSON.stringify({ id: ++count, method, params, sessionId })}\0`);
    return new Promise((resolve) => answers.set(count, resolve));
  }

  /* Each page is a device of its own, and shares no storage. */
  async function open(link, { size = PHONE, dark = false, language = "en-GB" } = {}) {
    const { browserContextId } = await send("Target.createBrowserContext");
    const target = await send("Target.createTarget", { url: "about:blank", browserContextId });
    const { sessionId } = await send("Target.attachToTarget", { ...target, flatten: true });
    const page = new Page((method, params) => send(method, params, sessionId));
    const scheme = { name: "prefers-color-scheme", value: dark ? "dark" : "light" };

    pages.set(sessionId, page);
    await Promise.all([
      ...["Runtime", "Network", "Log", "Page"].map((domain) => page.send(`${domain}.enable`)),
      page.send("Page.addScriptToEvaluateOnNewDocument", { source: `(${watchHost})()` }),
      page.send("Emulation.setDeviceMetricsOverride", {
        ...size,
        deviceScaleFactor: 1,
        mobile: true,
      }),
      page.send("Emulation.setEmulatedMedia", { features: [scheme] }),
      page.send("Emulation.setFocusEmulationEnabled", { enabled: true }),
      page.send("Emulation.setUserAgentOverride", { userAgent: "Phone", acceptLanguage: language }),
    ]);
    await page.go(link.replace("127.0.0.1", "orderly.test"));
    return page;
  }

  async function close() {
    send("Browser.close");
    await once(child, "exit");
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }

  return { open, close };
}
