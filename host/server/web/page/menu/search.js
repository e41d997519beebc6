// The field and the orders of a page that is narrowed by typing, and what they find.

import { fill, h, onChange, setText, VERBATIM, wellFormed } from "../dom.js";
import { say } from "../words.js";
import { gameCard, group, row, withRoles } from "./items.js";

/** @import { Search, Send } from "../protocol.js" */
/** @import { Entry } from "./items.js" */

/** The field stays in the document as the results change, or a phone's keyboard would close at each letter. */
export class SearchBox {
  field = h("input", {
    ...VERBATIM,
    type: "search",
    "aria-label": say("search"),
    placeholder: say("search"),
    input: () => this.#ask(),
    keydown: (/** @type {KeyboardEvent} */ event) => this.#leave(event),
  });
  #orders = h("div", { class: "orders" });
  #count = h("p", { class: "aside", role: "status" });
  #found = h("div", { class: "blocks" });
  element = h(
    "div",
    { class: "blocks search" },
    this.field,
    this.#orders,
    this.#count,
    this.#found,
  );
  #order = 0;
  #send;

  /**
   * @param {Search} search
   * @param {Send} send
   */
  constructor({ text, order }, send) {
    this.field.value = text;
    this.#order = order;
    this.#send = send;
  }

  /**
   * @param {Search} search
   * @param {Entry[]} entries
   */
  show({ orders, order, count }, entries) {
    this.#showOrders(orders);
    [...this.#orders.children].forEach((button, at) =>
      button.setAttribute("aria-pressed", String(at === order)),
    );
    setText(this.#count, count);
    const links = () => [...this.#found.querySelectorAll("a, button")];
    const focused = links().indexOf(/** @type {Element} */ (document.activeElement));
    const more = withRoles(entries, "search").map((entry) => row(entry));
    fill(
      this.#found,
      group("gallery", withRoles(entries, "game").map(gameCard)),
      group("rows", more),
    );
    /** @type {HTMLElement | undefined} */ (links()[focused])?.focus({ preventScroll: true });
  }

  #showOrders = onChange((/** @type {string[]} */ orders) => {
    const choose = (/** @type {number} */ order) => {
      this.#order = order;
      this.#ask();
    };
    fill(
      this.#orders,
      orders.map((name, at) => h("button", { click: () => choose(at) }, name)),
    );
  });

  /** It answers whichever list shows, as the next letter may come before the last one's results. */
  #ask() {
    const search = { text: wellFormed(this.field.value), order: this.#order };
    this.#send({ type: "answer", question: null, answer: { search } });
  }

  /** @param {KeyboardEvent} event */
  #leave(event) {
    if (event.isComposing || !["Enter", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    this.#found.querySelector("a")?.focus();
  }
}
