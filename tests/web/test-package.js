/* A player joins through the programs and scenarios of the package. ORDERLY_CLI is in its bin. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { launch } from "./browser.js";
import { cli, Game } from "./game.js";

test("a player joins and plays", async () => {
  const game = new Game(join(cli, "../../share/orderly/scenarios/club.xml"));
  const browser = await launch();

  try {
    await game.serve();

    const phone = await browser.open(game.link("Right flank"));
    await phone.tap("Confirm and Activate");
    await phone.sees("I’m Done");
    assert.equal(game.status().units.find(({ id }) => id === "b").activation, "active");
    assert.deepEqual(phone.errors, []);
  } finally {
    await browser.close();
    await game.remove();
  }
});
