// Keeps the browser's history in step with the host's pages.

import { onMainPage } from "./address.js";

export class History {
  /** The depth of each of our entries up to the current one, which keeps this list as its state. */
  #depths = storedDepths();
  /** @type {{address: string, depth: number} | undefined} */
  #wanted;
  /** Whether a step back of our own is under way. */
  #isMoving = false;

  /**
   * @param {() => void} back leaves one page or match
   * @param {() => void} reopen starts a visit at the browser's address
   */
  constructor(back, reopen) {
    addEventListener("popstate", () => {
      const steps = storedDepths().length - this.#depths.length;
      this.#depths = storedDepths();
      if (this.#isMoving) {
        this.#isMoving = false;
        this.#settle();
      } else if (steps === -1) {
        back();
      } else {
        this.#wanted = undefined;
        reopen();
      }
    });
  }

  /** @param {{address: string, depth: number}} place */
  follow({ address, depth }) {
    if (address === this.#wanted?.address && depth === this.#wanted.depth) return;
    this.#wanted = { address, depth };
    this.#settle();
  }

  #settle() {
    if (!this.#wanted || this.#isMoving) return;
    const { address, depth } = this.#wanted;
    const depths = [...this.#depths.filter((earlier) => earlier < depth), depth];
    const steps = depths.length - Math.max(this.#depths.length, 1);
    if (steps < 0) {
      this.#isMoving = true;
      history.go(steps);
    } else {
      history[steps > 0 ? "pushState" : "replaceState"](depths, "", onMainPage(address));
      this.#depths = depths;
    }
  }
}

/** @returns {number[]} */
function storedDepths() {
  return Array.isArray(history.state) ? history.state : [];
}
