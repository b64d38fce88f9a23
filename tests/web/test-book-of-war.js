/* Two players finish two turns of Book of War with their phones and the display, and no umpire. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually, launch, TELEVISION } from "./browser.js";
import { Game } from "./game.js";

const STAGES = {
  draw: "Draw a token",
  activation: "chooses who acts",
  commands: "of 3 commands",
  end: "The bag is empty",
};

function findUnit(game, id) {
  return game.status().units.find((unit) => unit.id === id);
}

/* Each token buys the first unit that can take it as many commands as it can have. */
async function emptyBag(game, phones) {
  for (let now = game.status(); now.phase !== "end"; now = game.status()) {
    const side = now.drawn ?? now.units.find(({ id }) => id === now.active[0])?.side ?? "undead";
    const phone = phones[side];
    const taker = now.units.find((unit) => unit.side === side && unit.activity === "waiting");

    if (now.phase === "draw") await phone.tap("Draw a Token");
    else if (now.phase === "commands") await phone.tap("Done");
    else if (!taker) await phone.tap("Give It Up");
    else await phone.tap(["Simple: 1", "2", "3"][Math.min(2, now.bag[side])], taker.name);
    await eventually(
      () => JSON.stringify(game.status()) !== JSON.stringify(now),
      () => phone.text(),
    );
    for (const each of Object.values(phones)) await each.sees(STAGES[game.status().phase]);
  }
}

test("two turns with no umpire", async (context) => {
  const game = new Game("tests/scenarios/undead-and-knights.xml");
  const browser = await launch();
  const ids = (side) => game.status().units.flatMap((unit) => (unit.side === side ? unit.id : []));

  context.after(async () => {
    await browser.close();
    await game.remove();
  });
  game.do(`set ${ids("undead").join(" ")} player=Jo`, `set ${ids("knights").join(" ")} player=Al`);
  await game.serve("--end-phases");

  const undead = await browser.open(game.link("Jo"));
  const knights = await browser.open(game.link("Al"));
  const display = await browser.open(game.link("Display"), { size: TELEVISION });

  await undead.tap("Ours Was Really Drawn");
  await display.sees("Token: Undead");
  await undead.tap("Activate a Group");
  await undead.tap("Zombies 1");
  await undead.tap("Zombies 2");
  await undead.tap("Activate a Group");
  await undead.tap("No Test…");
  await undead.tap("2");
  await display.sees("2 of 3 commands");
  await undead.tap("Enemy over 12″…");
  await undead.tap("Enemy within 12″");
  await display.sees("Needs 3 or less");
  await knights.tap("Spend a Stress");
  await undead.sees("Roll for Move: 2 or less");
  await undead.tap("Real Die…");
  await undead.tap("3");
  await display.sees("Failed");
  await undead.tap("Done");

  await knights.tap("Ours Was Really Drawn");
  await knights.tap("Taunt…");
  await knights.tap("Ghouls");
  await undead.tap("Move: no test");
  await knights.sees("Ghouls · 1 of 3");
  await knights.tap("Crossbows");
  await knights.tap("In Melee");
  await knights.sees("Crossbows is in melee");
  await knights.tap("Crossbows");
  await knights.tap("Break or Fear Test");
  await knights.tap("Roll the Test: 3 or less");
  await display.sees("Crossbows: Break or fear test");

  for (const turn of [2, 3]) {
    await emptyBag(game, { undead, knights });
    await knights.tap("Lost combat", "Crossbows");
    await eventually(
      () => findUnit(game, "crossbows").combat === "lost",
      () => knights.text(),
    );
    await knights.tap("Begin the Next Turn");
    await display.sees(`Turn ${turn}`);
  }
  context.diagnostic(`${undead.taps + knights.taps} taps`);
  assert.equal(findUnit(game, "z1").enemy, "within-12");
  assert.deepEqual([...undead.errors, ...knights.errors, ...display.errors], []);
});
