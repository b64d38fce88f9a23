/* The pages, in Chromium, with `orderly-cli serve` behind them. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, before, test } from "node:test";

import { eventually, launch, TELEVISION } from "./browser.js";
import { Game } from "./game.js";

let browser;

before(async () => (browser = await launch()));
after(() => browser.close());

/* North has A and B, South has C and the mortars, and Chief has the rest of Blue. */
function story(name, tell, scenario = "tests/scenarios/division.xml", ...options) {
  test(name, async () => {
    const game = new Game(scenario);
    const pages = [];
    const join = async (seat, device) => {
      pages.push(await browser.open(game.link(seat), device));
      return pages.at(-1);
    };

    try {
      if (scenario.includes("division")) game.do("set div player=Chief");
      await game.serve(...options);
      await tell(game, join);
      assert.deepEqual(
        pages.flatMap((page) => page.errors),
        [],
      );
    } finally {
      await Promise.all(pages.map((page) => page.go("about:blank")));
      await game.remove();
    }
  });
}

function stored(game, look) {
  return eventually(
    () => look(game.status()),
    () => `the game never came to ${look}`,
  );
}

const find = (things, id) => things.find((thing) => thing.id === id);

async function countTaps(page, work) {
  const before = page.taps;

  await work();
  return page.taps - before;
}

story("a bound takes few taps", async (game, join) => {
  const north = await join("North");

  await north.tap("Hot", "B Company");
  await stored(game, ({ units }) => find(units, "b").situation === "hot");
  await north.tap("Confirm and Activate");
  await north.sees("I’m Done");

  const acting = await countTaps(north, async () => {
    await north.tap("Actions", "A Company");
    await north.tap("Move");
    await north.tap("Move");
  });
  await stored(game, ({ elements }) => find(elements, "a-hmg").actions.join() === "move,move");

  const writing = await countTaps(north, async () => {
    await north.tap("Write", "B Company");
    await north.tap("Request");
    await north.tap("Mortar Platoon");
    await north.type("Smoke on the wood");
    await north.tap("Send");
  });
  const { messages } = await stored(game, (status) => status.messages.length > 0 && status);

  assert.deepEqual([acting, writing], [3, 4]);
  assert.deepEqual(
    messages.map(({ kind, from, to, text }) => [kind, from, to, text]),
    [["request", "b", "mortars", "Smoke on the wood"]],
  );

  await north.tap("B1");
  await north.tap("Suppressed");
  await stored(game, ({ elements }) => find(elements, "b1").suppressed);
});

story("an order is offered only those below", async (game, join) => {
  const chief = await join("Chief");

  await chief.tap("Confirm and Activate");
  await chief.tap("Write", "2nd Battalion");
  await chief.sees("Send");
  assert.deepEqual(
    await chief.run(() =>
      [...document.querySelectorAll("form > fieldset button")].map((pick) => pick.textContent),
    ),
    ["Tank Squadron", "D Company", "2nd Battalion"],
  );
});

story("a first visit is small and loads nothing from outside", async (game, join) => {
  const north = await join("North");

  await north.sees("Hold the orchard");
  await north.run(() => Promise.all([...document.images].map((image) => image.decode())));

  const view = await fetch(`${game.url}api/view`, {
    headers: { Authorization: `Bearer ${game.link("North").split("#")[1]}` },
  });
  const bytes = north.bytes + (await view.arrayBuffer()).byteLength;

  assert.ok(bytes > 30000 && bytes <= 150000, `${bytes} bytes`);
  assert.deepEqual(
    [...new Set(north.requests.map((url) => new URL(url).hostname))],
    ["orderly.test"],
  );
  assert.equal(await north.run(() => isSecureContext), false);
});

story("a name stays text, and every control is named and large enough", async (game, join) => {
  const name = `"A" Sqn <img src=x> & 4/7 RDG`;

  game.do(`set a 'name=${name}'`, "order bn1 a '<script>alert(1)</script>'", "next", "next");

  const north = await join("North");
  await north.sees("<script>alert(1)</script>");
  for (const tab of ["Inbox", "Groups", "Forces", "Briefing"]) {
    await north.tap(tab);
    if (tab !== "Briefing") await north.sees(name);

    const faults = await north.run(() => [
      ...[...document.querySelectorAll("button, summary")]
        .filter((control) => control.checkVisibility({ visibilityProperty: true }))
        .filter((control) => control.offsetHeight < 44 || !control.innerText.trim())
        .map((control) => `${control.className}: ${control.textContent}`),
      ...[...document.querySelectorAll("body, .pane")]
        .filter((pane) => pane.scrollWidth > pane.clientWidth)
        .map((pane) => `${pane.className} is too wide`),
    ]);
    assert.deepEqual(faults, []);
  }
});

story("a draft outlasts a message, a reload and the host", async (game, join) => {
  const north = await join("North");
  const draft = () => north.run(() => document.querySelector("textarea")?.value);

  await north.tap("Confirm and Activate");
  await north.tap("Write", "A Company");
  await north.tap("1st Battalion");
  await north.type("We're at the");
  game.do("order bn1 b Withdraw");
  await north.sees("Withdraw", true);
  await north.type(" wood");
  assert.equal(await draft(), "We're at the wood");

  await north.reload();
  await north.tap("Groups");
  await north.tap("Write", "A Company");
  await eventually(async () => (await draft()) === "We're at the wood", draft);

  await game.stop("SIGKILL");
  await north.sees("This is how things stood at");
  await north.tap("Send");
  await north.sees("Not sent yet");
  await game.serve();
  await north.loses("Not connected");
  await north.tap("Inbox");
  await north.sees("We're at the wood");
  assert.equal(game.status().messages.filter(({ kind }) => kind === "report").length, 1);
});

story("a message is forwarded, and one that is taken back says so", async (game, join) => {
  game.do("report a bn1 'Tanks in the wood'");
  game.do("next");

  const chief = await join("Chief");
  await chief.tap("Forward");
  await chief.tap("Regiment");
  await chief.tap("Send");
  await stored(game, ({ messages }) => messages[1]?.text === "Tanks in the wood");

  game.do("order bn1 b Withdraw");
  game.do("next");
  game.do("next");

  const north = await join("North");
  await north.sees("Withdraw");
  await north.tap("Got It");
  await north.loses("Got It");
  assert.match(game.do("undo"), /North/);
  await north.sees("Withdrawn");
  await north.tap("Got It");
  await north.loses("Withdraw");
});

story("an assistant may overrule, and ends the bound", async (game, join) => {
  game.call("seats", "--add-assistant", "Deputy");

  const deputy = await join("Deputy");
  const display = await join("Display", { size: TELEVISION });

  await display.sees("Blue bound");
  await deputy.tap("Groups");
  await deputy.tap("Actions", "A Company");
  await deputy.tap("Conceal");
  await deputy.tap("Record Actions");
  await deputy.sees("nowhere to hide");
  await deputy.tap("Do It Anyway");
  await stored(game, ({ elements }) => find(elements, "a1").actions[0] === "conceal");
  await deputy.tap("End Bound");
  await display.sees("Red bound");
  assert.doesNotMatch(await display.text(true), /Company/);
});

story("a renewed key sends the page to the join form", async (game, join) => {
  const north = await join("North", { language: "fr-FR" });

  await north.sees("Tour 1");
  assert.equal(await north.run(() => document.documentElement.lang), "fr");
  game.call("seats", "--renew", "North");
  await north.loses("A Company");
  await north.type("123456");
  await north.run(() => document.querySelector("form").requestSubmit());
  await eventually(
    () => north.run(() => document.querySelector("[role=alert]").textContent),
    () => "the code was not refused",
  );
});

story("the host has every word of the pages", async (game) => {
  const { words } = await (await fetch(`${game.url}words.json`)).json();
  const folder = new URL("../../ui/web/", import.meta.url);
  const source = readdirSync(folder)
    .filter((name) => name.endsWith(".js") && name !== "words.js")
    .map((name) => readFileSync(new URL(name, folder), "utf8"))
    .join();

  for (const [, call] of source.matchAll(/\b_\(\s*(.*)/g))
    assert.ok(
      Object.keys(words).some((english) => call.startsWith(`"${english}"`)),
      call,
    );
});

story(
  "two players play Civil War Brigade alone, and neither ends a phase for more than themselves",
  async (game, join) => {
    game.do(
      "set army player=Ann",
      "set anv player=Bob",
      "order anv heth Charge",
      "accept 1 roll=56",
    );

    const [ann, bob] = [await join("Ann"), await join("Bob")];
    const display = await join("Display", { size: TELEVISION });
    const overreach = await fetch(`${game.url}api/commands`, {
      method: "POST",
      headers: {
        Authorization: `Bearer ${game.link("Ann").split("#")[1]}`,
        "Content-Type": "application/json",
      },
      body: JSON.stringify({ id: "overreach", verb: "next", arguments: { commit: "yes" } }),
    });

    assert.equal(overreach.status, 403);
    await bob.tap("Commit Heth's Division at LA");
    await stored(game, ({ messages }) => messages[0].committed === "LA");
    await ann.tap("Fill the Cup and Draw");
    await display.sees("Confederate: Heth's Division");
    await bob.tap("Archer's Brigade Has Acted");
    await bob.loses("Archer's Brigade Acts");
    await bob.tap("Davis's Brigade Acts");
    await display.sees("Davis's Brigade acts");
    await ann.tap("End Activation");
    await ann.tap("End Turn");
    await display.sees("Turn 2");
    assert.ok(!(await ann.text(true)).includes("Charge"));
  },
  "tests/scenarios/two-corps.xml",
  "--end-phases",
);
