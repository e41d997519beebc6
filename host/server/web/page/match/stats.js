// A view's stats. Only so many fit in a row on a phone, so any more are a second list, which can go elsewhere.

import { fill, h, onChange, setText } from "../dom.js";
import { fieldsOf } from "../menu/blocks.js";

const MOST_IN_A_ROW = 5;

export class Stats {
  first = h("div", { class: "stats" });
  rest = h("div", { class: "stats rest" });

  /** @param {[label: string, value: string][]} stats */
  show(stats) {
    this.#name(stats.map(([label]) => label));
    const values = [this.first, this.rest].flatMap((list) => [...list.querySelectorAll("dd")]);
    values.forEach((value, at) => setText(value, stats[at][1]));
  }

  #name = onChange((/** @type {string[]} */ labels) => {
    /** @type {[string, string][]} */
    const blank = labels.map((label) => [label, ""]);
    const rest = blank.length > MOST_IN_A_ROW ? blank.splice(MOST_IN_A_ROW - 1) : [];
    fill(this.first, blank.length > 0 && fieldsOf(blank, ""));
    fill(this.rest, rest.length > 0 && fieldsOf(rest, ""));
  });
}
