// What the page says when there is no visit: that the connection is lost, or that it has ended.

import { fill, h, setText } from "../dom.js";
import { say } from "../words.js";
import { currentAddress, onMainPage, onTextPage } from "./address.js";

export class Notice {
  #text = h("p", { role: "alert" });
  #choices = h("div", { class: "choices" });
  #box = h(
    "aside",
    { id: "notice", hidden: true },
    h("div", { class: "card" }, this.#text, this.#choices),
  );
  /** The server's reason, which outlasts the retries that fail after it. */
  #reason = "";
  #startAgain;

  /** @param {() => void} startAgain */
  constructor(startAgain) {
    this.#startAgain = startAgain;
    document.body.append(this.#box);
  }

  /** @param {string} reason */
  showLost(reason) {
    this.#reason = reason || this.#reason;
    this.#show(`${this.#reason}\n${say("lost")}`.trim());
  }

  showStalled() {
    this.#show(say("stalled"));
  }

  /** @param {string} message */
  showEnd(message) {
    const again = h("button", { class: "primary", click: this.#startAgain }, say("again"));
    const href = location.pathname.startsWith("/text") ? onTextPage("/") : onMainPage("/");
    const isAtHome = currentAddress().split("?")[0] === "/";
    this.#show(message || say("ended"));
    fill(this.#choices, again, !isAtHome && h("a", { class: "button", href }, say("home")));
    again.focus();
  }

  hide() {
    if (this.#box.hidden) return;
    this.#box.hidden = true;
    this.#text.textContent = this.#reason = "";
  }

  /** @param {string} text */
  #show(text) {
    this.#box.hidden = false;
    fill(this.#choices);
    setText(this.#text, text);
  }
}
