// A child process whose output can be waited for.

import { spawn } from "node:child_process";
import { once } from "node:events";

import { until } from "./until.js";

export class Process {
  /** Its standard output and error so far. */
  output = "";
  /** How much of the output {@link see} has passed. */
  #seen = 0;
  #child;
  #closed;

  constructor(program, words, variables = {}) {
    const env = { PATH: process.env.PATH, LANG: "C.UTF-8", ...variables };
    this.#child = spawn(program, words, { env });
    this.#closed = once(this.#child, "close");
    for (const stream of [this.#child.stdout, this.#child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => (this.output += text));
    }
  }

  /** Waits for `pattern` after whatever was seen last, and returns the match. */
  async see(pattern) {
    const match = await until(
      () => this.output.slice(this.#seen).match(pattern),
      () => `${pattern} in:\n${this.output}`,
    );
    this.#seen += match.index + match[0].length;
    return match;
  }

  write(text) {
    this.#child.stdin.write(text);
  }

  async stop() {
    this.#child.kill();
    await this.#closed;
  }
}
