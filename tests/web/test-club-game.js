/* Three turns of the club scenario: four players and an assistant in Chromium, beside the real
 * window. It needs a display. */

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";

import { eventually, launch, TABLET } from "./browser.js";
import { cli, findFreePort, Game } from "./game.js";

const PLAYERS = {
  British: ["British CO", "Right flank"],
  German: ["German CO", "Outposts"],
};

/* Each is written in its side's bound of turn `sent`. By §66 and §78 it makes one hop a turn, and
 * the first at once. */
const MESSAGES = [
  {
    sent: 1,
    by: "British CO",
    from: "5th Battalion",
    kind: "Order",
    to: "B Company",
    text: "Take the copse",
    reader: "Right flank",
    arrives: 1,
  },
  {
    sent: 1,
    by: "Right flank",
    from: "Tank Squadron",
    kind: "Request",
    to: "Mortar Platoon",
    text: "Smoke on the lane",
    reader: "British CO",
    arrives: 2,
  },
  {
    sent: 2,
    by: "Outposts",
    from: "2. Kompanie",
    kind: "Report",
    to: "Kampfgruppe",
    text: "Infantry to our front",
    reader: "German CO",
    arrives: 2,
  },
  {
    sent: 2,
    by: "German CO",
    from: "StuG Platoon",
    kind: "Request",
    to: "2. Kompanie",
    text: "Mark the tanks for us",
    reader: "Outposts",
    arrives: 3,
  },
];

function xdotool(...words) {
  return execFileSync("xdotool", words.map(String), { encoding: "utf8", timeout: 90000 });
}

async function startWindow(game) {
  const port = await findFreePort();
  const env = { ...process.env, ORDERLY_LISTEN: `127.0.0.1:${port}`, G_DEBUG: "fatal-criticals" };
  const window = spawn(cli.replace(/-cli$/, ""), [game.path], { env, stdio: "inherit" });

  game.url = `http://127.0.0.1:${port}/`;

  const [id] = xdotool(
    "search",
    "--sync",
    "--all",
    "--onlyvisible",
    "--pid",
    window.pid,
    "--class",
    ".",
  ).split("\n");
  window.press = (key) => xdotool("windowfocus", "--sync", id, "key", key);
  await assert.rejects(fetch(game.url), "it serves before it is asked to");
  await eventually(
    () => (window.press("F4"), fetch(game.url).catch(() => null)),
    () => "the window does not serve",
  );
  return window;
}

async function write(page, { from, kind, to, text }) {
  await page.tap("Groups");
  await page.tap("Write", from);
  await page.tap(kind);
  await page.tap(to);
  await page.type(text);
  await page.tap("Send");
  await page.sees(text, true);
}

/* Every page has caught up, since it shows the bound and its own last command. */
async function checkPages(pages, isWritten, hasArrived) {
  for (const message of MESSAGES)
    for (const [name, page] of Object.entries(pages)) {
      const isKnown =
        (name === message.by && isWritten(message)) ||
        (name === message.reader && hasArrived(message));

      if (isKnown) await page.sees(message.text, true);
      else assert.ok(!(await page.text(true)).includes(message.text), `${name}: ${message.text}`);
    }
}

async function playBound(pages, deputy, turn, side) {
  const isOurs = ({ by }) => PLAYERS[side].includes(by);
  const isPast = (message, when) =>
    when < turn || (when === turn && side === "German" && !isOurs(message));
  const isDue = (message, when) => isPast(message, when) || (when === turn && isOurs(message));

  for (const page of [...Object.values(pages), deputy]) {
    await page.sees(`Turn ${turn} ·`);
    await page.sees(`${side} bound`);
  }
  await checkPages(
    pages,
    (m) => isPast(m, m.sent),
    (m) => isPast(m, m.arrives),
  );

  for (const name of PLAYERS[side]) await pages[name].tap("Confirm and Activate");
  for (const name of PLAYERS[side]) await pages[name].sees("I’m Done");
  for (const message of MESSAGES.filter((each) => each.sent === turn && isOurs(each)))
    await write(pages[message.by], message);
  for (const name of PLAYERS[side]) await pages[name].tap("I’m Done");
  await deputy.loses("Not done yet");
  await checkPages(
    pages,
    (m) => isDue(m, m.sent),
    (m) => isDue(m, m.arrives),
  );
}

test("the umpire only ends the bounds, and each message reaches its own page in time", async () => {
  const game = new Game("scenarios/club.xml");
  const browser = await launch();
  let window;

  try {
    game.call("seats", "--add-assistant", "Deputy");
    window = await startWindow(game);

    const pages = {};
    for (const name of Object.values(PLAYERS).flat())
      pages[name] = await browser.open(game.link(name));
    const deputy = await browser.open(game.link("Deputy"), { size: TABLET });

    for (const turn of [1, 2, 3])
      for (const side of Object.keys(PLAYERS)) {
        await playBound(pages, deputy, turn, side);
        window.press("F12");
      }
    await deputy.sees("Turn 4");
    assert.deepEqual(
      game.status().messages.map(({ text, arrives }) => [text, arrives]),
      MESSAGES.map(({ text, arrives }) => [text, arrives]),
    );
    assert.deepEqual(
      [...Object.values(pages), deputy].flatMap((page) => page.errors),
      [],
    );
  } finally {
    await browser.close();
    if (window?.kill()) await once(window, "exit");
    await game.remove();
  }
});
