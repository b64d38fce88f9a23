/* A game in a folder of its own, and its host, on this machine alone. ORDERLY_CLI names the program.
 *
 *   const game = new Game("scenarios/club.xml");
 *   await game.serve("--end-phases");
 *   game.link("British CO"); */

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
export const cli = process.env.ORDERLY_CLI || join(root, "build/src/orderly-cli");

export async function findFreePort() {
  const server = createServer().listen(0, "127.0.0.1");

  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class Game {
  constructor(scenario, name = "game") {
    this.folder = mkdtempSync(join(tmpdir(), "orderly-game-"));
    this.path = join(this.folder, `${name}.orderly`);
    execFileSync(cli, ["new", resolve(root, scenario), this.path]);
  }

  call(name, ...words) {
    return execFileSync(cli, [name, this.path, ...words], { encoding: "utf8" });
  }

  do(...commands) {
    return this.call("do", ...commands);
  }

  status() {
    return JSON.parse(this.call("status", "--json"));
  }

  link(name) {
    const { seats } = JSON.parse(this.call("seats", "--json"));

    return `${this.url}#${seats.find((seat) => seat.name === name).key}`;
  }

  /* It comes back at the same address. */
  async serve(...options) {
    const port = this.url ? new URL(this.url).port : "0";

    this.host = spawn(
      cli,
      ["serve", this.path, "--listen", "127.0.0.1", "--port", port, ...options],
      {
        stdio: ["ignore", "pipe", "ignore"],
      },
    );
    [this.url] = await once(createInterface({ input: this.host.stdout }), "line");
  }

  async stop(signal = "SIGTERM") {
    const { host } = this;

    this.host = null;
    if (host?.kill(signal)) await once(host, "exit");
  }

  async remove() {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
