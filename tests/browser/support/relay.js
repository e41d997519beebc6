// A loopback link to the server that can be cut, and be slow.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout } from "node:timers/promises";

export class Relay {
  /** The bytes that have gone to the browser, headers included. */
  received = 0;
  /** The connections that were turned away while it was cut. */
  refused = 0;
  #isCut = false;
  /** Each with the one that it leads to. */
  #sockets = new Map();
  #listener;

  #delay;

  /** @param delay gives the milliseconds that each piece takes on its way */
  static async to(port, delay) {
    const relay = new Relay();
    relay.#delay = delay;
    relay.#listener = createServer({ noDelay: true }, (near) => relay.#join(near, port));
    await once(relay.#listener.listen(0, "127.0.0.1"), "listening");
    return relay;
  }

  get site() {
    return `http://127.0.0.1:${this.#listener.address().port}`;
  }

  cut() {
    this.#isCut = true;
    for (const socket of this.#sockets.keys()) socket.destroy();
  }

  /** The open connections stay open, and pass nothing more. */
  silence() {
    for (const socket of this.#sockets.keys()) socket.unpipe();
  }

  /** What was held back since {@link silence} arrives at once. */
  flow() {
    for (const [from, to] of this.#sockets) from.pipe(to);
  }

  restore() {
    this.#isCut = false;
  }

  close() {
    this.cut();
    this.#listener.close();
  }

  #join(near, port) {
    if (this.#isCut) {
      this.refused++;
      near.destroy();
      return;
    }
    const far = connect({ host: "127.0.0.1", port, noDelay: true });
    far.on("data", (bytes) => (this.received += bytes.length));
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      this.#sockets.set(from, to);
      from.on("error", () => to.destroy()).on("close", () => this.#sockets.delete(from));
      if (this.#delay) passSlowly(from, to, this.#delay);
      else from.pipe(to);
    }
  }
}

/** As TCP does, it keeps the pieces in order. */
function passSlowly(from, to, delay) {
  let passed = Promise.resolve();
  const later = (pass) => (passed = Promise.all([passed, setTimeout(delay())]).then(pass));
  from.on("data", (bytes) => later(() => to.write(bytes))).on("end", () => later(() => to.end()));
}
