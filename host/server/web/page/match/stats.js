// A view's stats. Only so many fit in a row on a phone, so any more are a second list, which can go elsewhere.

import { fill, h, onChange, setText } from "../dom.js";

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
    const first = labels.length > MOST_IN_A_ROW ? MOST_IN_A_ROW - 1 : labels.length;
    fill(this.first, listOf(labels.slice(0, first)));
    fill(this.rest, listOf(labels.slice(first)));
  });
}

/**
 * A label is parted at its last comma, as in `Ana, good`, so that a long name is what is cut short.
 * @param {string[]} labels
 */
function listOf(labels) {
  const stat = (/** @type {string} */ label) => {
    const parts = /^(.*, )(.*)$/.exec(label)?.slice(1);
    const words = parts?.map((part) => h("span", {}, part)) ?? label;
    return h("div", {}, h("dt", {}, words), h("dd"));
  };
  return labels.length > 0 && h("dl", {}, labels.map(stat));
}
