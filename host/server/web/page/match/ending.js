// The end screen's result: the game's sentence, the scores, and the best of the table.

import { h } from "../dom.js";
import { fieldsOf, noticeOf, tableOf } from "../menu/blocks.js";
import { reducesMotion } from "../settings.js";
import { say } from "../words.js";

/** @import { Ending } from "../protocol.js" */

const CONFETTI = 36;

/** @param {Ending} ending */
export function endingOf({ summary, scores, place, report }) {
  const figures = [...scores, ...(place ? [place.figure] : [])];
  return [
    ...summaryOf(summary),
    figures.length > 0 && fieldsOf(figures, "figures"),
    report.comparison.length > 0 && fieldsOf(report.comparison, "figures lesser"),
    report.share && h("p", { class: "copyable" }, report.share.text),
    ...report.notices.map(noticeOf),
    report.best && tableOf(report.best, say("best")),
  ];
}

/**
 * Symbols at its start, such as stars, are set large on a line of their own.
 * @param {string} summary
 */
export function summaryOf(summary) {
  const [, symbols = "", rest] = /^(?:(\p{So}[\p{So}\p{M}]*)\s+)?([^]*)$/u.exec(summary) ?? [];
  const emblems = symbols.match(/\p{So}\p{M}*/gu)?.map((symbol) => h("span", {}, symbol));
  return [emblems && h("p", { class: "emblems" }, emblems), h("p", { class: "summary" }, rest)];
}

export function confetti() {
  const piece = () => {
    const element = h("i");
    element.style.left = `${Math.random() * 100}%`;
    element.style.animationDelay = `${Math.random() * 0.7}s`;
    element.style.animationDuration = `${1.6 + Math.random() * 1.4}s`;
    return element;
  };
  const pieces = Array.from({ length: reducesMotion() ? 0 : CONFETTI }, piece);
  return h("div", { class: "confetti", "aria-hidden": "true" }, pieces);
}
