// `ficha serve` on loopback, with a data folder of its own.

import { copyFileSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";

import { Process } from "./process.js";

/** In the working folder, so that each game is compiled once for all the files of tests. */
const SHARED_CACHE = resolve("compiled-games");

export class Server {
  home = mkdtempSync(join(tmpdir(), "ficha-browser-"));
  webPort = 0;
  sshPort = 0;
  #process;

  /** @param games the paths in the checkout of components to drop in */
  constructor(...games) {
    mkdirSync(join(this.home, "games"));
    for (const game of games)
      copyFileSync(join(process.env.CHECKOUT, game), join(this.home, "games", basename(game)));
    mkdirSync(SHARED_CACHE, { recursive: true, mode: 0o700 });
    symlinkSync(SHARED_CACHE, join(this.home, "cache"));
  }

  get site() {
    return `http://127.0.0.1:${this.webPort}`;
  }

  /** After a stop, it starts on the same ports. */
  async start() {
    const addresses = ["--web", `127.0.0.1:${this.webPort}`, "--ssh", `127.0.0.1:${this.sshPort}`];
    this.#process = this.ficha("serve", ...addresses);
    this.webPort = Number((await this.#process.see(/the web on [\d.]+:(\d+)\./))[1]);
    this.sshPort = Number((await this.#process.see(/SSH on [\d.]+:(\d+)\./))[1]);
  }

  /** Waits until its log has `pattern`. */
  async logged(pattern) {
    await this.#process.see(pattern);
  }

  async stop() {
    await this.#process?.stop();
  }

  async remove() {
    await this.stop();
    rmSync(this.home, { recursive: true });
  }

  ficha(...words) {
    return new Process(process.env.FICHA, words, { FICHA_HOME: this.home });
  }

  /** OpenSSH's client in line mode, with no key and none of the user's own settings. */
  ssh(command) {
    const options = [
      `UserKnownHostsFile=${join(this.home, "known_hosts")}`,
      "StrictHostKeyChecking=accept-new",
      "PubkeyAuthentication=no",
      "BatchMode=yes",
    ].flatMap((option) => ["-o", option]);
    const destination = ["-p", String(this.sshPort), "anonymous@127.0.0.1"];
    return new Process("ssh", ["-F", "none", "-T", ...options, ...destination, command]);
  }
}
