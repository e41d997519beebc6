// A game's words beside its boards: styled text, and panels of it.

import { h } from "../dom.js";
import { EMPHASIS, HUE, cssOf, cssOfWords } from "../settings.js";

/** @import { Panel, Span } from "../protocol.js" */

/** A panel that draws with box lines or blocks needs every character to be as wide as the next. */
const DRAWN = /[\u2500-\u259f]|[|+]-|-[|+]|\|.*\|/;

/** @param {Span} span */
export function spanOf([text, [foreground, background, emphasis]]) {
  const classes = Object.entries(EMPHASIS).filter(([, bit]) => emphasis & bit);
  const element = h("span", { class: classes.map(([name]) => name).join(" ") }, text);
  const { style } = element;
  if (emphasis & EMPHASIS.reverse) {
    style.color = cssOf(background ?? HUE.paper);
    style.background = cssOfWords(foreground ?? HUE.ink);
  } else if (background !== null) {
    style.color = cssOf(foreground ?? HUE.ink);
    style.background = cssOf(background);
  } else if (foreground === HUE.muted) {
    element.classList.add("dim");
  } else if (foreground !== null && foreground !== HUE.ink) {
    style.color = cssOfWords(foreground);
  }
  return element;
}

/** @param {Panel} panel */
export function panelOf([title, , showsTail, lines]) {
  const texts = lines.map((line) => line.map(([text]) => text).join(""));
  const isDrawn = texts.some((text) => DRAWN.test(text));
  const lineOf = (/** @type {Span[]} */ line, /** @type {number} */ at) =>
    isDrawn ? h("p", {}, line.map(spanOf)) : proseOf(line, texts[at]);
  return h(
    "div",
    {
      class: `panel ${isDrawn ? "drawn" : ""} ${showsTail ? "tail" : ""}`,
      hidden: !title && texts.every((text) => !text.trim()),
    },
    title && h("h2", {}, title),
    h("div", {}, lines.map(lineOf)),
  );
}

/**
 * A terminal lines things up with runs of spaces. Here those part the line, and its parts spread over the width.
 * @param {Span[]} line
 * @param {string} text all of it
 */
function proseOf(line, text) {
  const parts = [h("span")];
  const gaps = [...text.trimEnd().matchAll(/(\S) {2,}/g)].map(
    ({ index, 0: gap }) => index + gap.length,
  );
  let start = 0;
  for (const [own, style] of line) {
    const end = start + own.length;
    const cuts = [start, ...gaps.filter((gap) => gap > start && gap < end), end];
    for (let at = 1; at < cuts.length; at++) {
      if (gaps.includes(cuts[at - 1]) && cuts[at - 1] < end) parts.push(h("span"));
      parts[parts.length - 1].append(spanOf([text.slice(cuts[at - 1], cuts[at]), style]));
    }
    start = end;
  }
  return h("p", { class: text.startsWith("   ") && "indented" }, parts);
}
