// Evens out a jittery link. A view whose figures move is shown as long after it was made as the slowest recent one
// took, so figures keep a steady pace. On a steady link that is no delay at all.

import { beforeEachFrame } from "../board/frames.js";

/** @import { ServerMessage } from "../protocol.js" */

/** The most that a view waits. Beyond this, a late picture is worse than an uneven one. */
const LONGEST_DELAY_MS = 80;
/** The time in which the delay falls to about a third, once the link is steady again. */
const RECOVERY_MS = 6000;
/** How fast the quickest trip is forgotten, as clocks drift and routes change: milliseconds in each millisecond. */
const DRIFT = 0.002;

export class Playout {
  /** @type {{messages: ServerMessage[], due: number}[]} */
  #waiting = [];
  /** @type {{quickest: number, slowest: number, at: number} | undefined} Trips, with the difference of the clocks. */
  #trips;
  /** @type {number | undefined} */
  #timer;
  #receive;

  /** @param {(message: ServerMessage, due: number) => void} receive */
  constructor(receive) {
    this.#receive = receive;
    beforeEachFrame((now) => this.#deliver(now));
  }

  /** @param {ServerMessage[]} messages */
  add(messages) {
    const now = performance.now();
    const view = messages.find((message) => message.type === "view");
    const steady = view ? view.at + this.#measure(now - view.at, now) : now;
    const due = view?.figures ? Math.max(steady, now - LONGEST_DELAY_MS) : now;
    this.#waiting.push({ messages, due });
    this.#deliver(now);
  }

  clear() {
    this.#waiting = [];
    this.#trips = undefined;
  }

  /**
   * Returns how long to allow for a trip.
   * @param {number} trip
   * @param {number} now
   */
  #measure(trip, now) {
    const { quickest, slowest, at } = this.#trips ?? { quickest: trip, slowest: trip, at: now };
    const least = Math.min(trip, quickest + (now - at) * DRIFT);
    const recovered = least + (slowest - least) * Math.exp((at - now) / RECOVERY_MS);
    const most = Math.min(Math.max(trip, recovered), least + LONGEST_DELAY_MS);
    this.#trips = { quickest: least, slowest: most, at: now };
    return most;
  }

  /** @param {number} now */
  #deliver(now) {
    clearTimeout(this.#timer);
    // A timer cannot wait for less than this.
    while (this.#waiting[0]?.due < now + 1) {
      const [{ messages, due }] = this.#waiting.splice(0, 1);
      for (const message of messages) this.#receive(message, due);
    }
    if (this.#waiting.length === 0) return;
    this.#timer = setTimeout(() => this.#deliver(performance.now()), this.#waiting[0].due - now);
  }
}
