// What the page says when there is no visit: that the connection is lost, or that it has ended.

import { currentAddress } from "./address.js";
import { element } from "./dom.js";
import { say } from "./words.js";

export class Notice {
  #box = element("notice", HTMLElement);
  #text = element("notice-text", HTMLElement);
  #again = element("again", HTMLButtonElement);
  #home = element("home", HTMLAnchorElement);
  /** The server's reason, which outlasts the retries that fail after it. */
  #reason = "";

  /** @param {() => void} startAgain */
  constructor(startAgain) {
    this.#again.addEventListener("click", startAgain);
  }

  /** @param {string} reason */
  showLost(reason) {
    this.#reason = reason || this.#reason;
    this.#show(`${this.#reason}\n${say("lost")}`.trim());
    this.#again.hidden = this.#home.hidden = true;
  }

  showStalled() {
    this.#show(say("stalled"));
    this.#again.hidden = this.#home.hidden = true;
  }

  /** @param {string} message */
  showEnd(message) {
    this.#show(message || say("ended"));
    this.#again.hidden = false;
    this.#home.hidden = currentAddress().split("?")[0] === "/";
    this.#again.focus();
  }

  hide() {
    if (this.#box.hidden) return;
    this.#box.hidden = true;
    this.#text.textContent = this.#reason = "";
  }

  /** @param {string} text */
  #show(text) {
    this.#box.hidden = false;
    // A screen reader would repeat it at every retry.
    if (this.#text.textContent !== text) this.#text.textContent = text;
  }
}
