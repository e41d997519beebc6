// What a page shows above its question: paragraphs, fields, tables, an invitation, and notices.

import { isTouch } from "../device.js";
import { h, svg } from "../dom.js";
import { icon } from "../icons.js";
import { shareButton } from "../link/share.js";
import { say } from "../words.js";
import { choice } from "./items.js";

/** @import { Answer, Block, Invitation, Menu, Notice, Table } from "../protocol.js" */

/**
 * @param {Block} block
 * @param {Menu} page
 * @param {(answer: Answer) => void} answer
 */
export function blockOf(block, page, answer) {
  if ("paragraph" in block) return h("p", { class: "prose" }, block.paragraph);
  if ("fields" in block) return fieldsOf(block.fields, "fields");
  if ("code" in block) return h("pre", { class: "card", tabindex: 0 }, block.code.join("\n"));
  if ("downloads" in block) return h("p", { class: "downloads" }, block.downloads.map(downloadOf));
  if ("invitation" in block) return invitationOf(block.invitation, page);
  const watch = (/** @type {number} */ row) => {
    const address = page.row_addresses[row];
    const attributes = { class: "round", "aria-label": `${say("watch")} ${row + 1}` };
    return address && choice(address, () => answer({ row }), attributes, icon("play"));
  };
  return tableOf(block.table, page.title, page.row_addresses.some(Boolean) ? watch : undefined);
}

/**
 * @param {[label: string, value: string][]} fields
 * @param {string} style its class
 */
export function fieldsOf(fields, style) {
  const pair = (/** @type {string[]} */ [label, value]) =>
    h("div", {}, h("dt", {}, label), h("dd", {}, value));
  return h("dl", { class: style }, fields.map(pair));
}

/**
 * @param {Table} table
 * @param {string} name
 * @param {(row: number) => import("../dom.js").Child} [last] what goes at the end of a row
 */
export function tableOf({ columns, rows }, name, last) {
  const style = (/** @type {number} */ at) =>
    `${columns[at].numeric ? "numeric" : ""} ${columns[at].optional ? "optional" : ""}`;
  const headings = columns.map(({ heading }, at) =>
    h(heading ? "th" : "td", { class: style(at) }, heading),
  );
  const body = rows.map((row, number) =>
    h(
      "tr",
      {},
      row.map((cell, at) => h("td", { class: style(at) }, cell)),
      last && h("td", { class: "action" }, last(number)),
    ),
  );
  const replays = last && h("th", {}, h("span", { class: "unseen" }, say("replay")));
  // A table that is too wide scrolls by itself, and so needs the focus.
  return h(
    "div",
    { class: "table", role: "group", tabindex: 0, "aria-label": name },
    h("table", {}, h("thead", {}, h("tr", {}, headings, replays)), h("tbody", {}, body)),
  );
}

/** @param {[label: string, path: string]} file */
function downloadOf([label, path]) {
  return h("a", { class: "button", href: path, download: true }, icon("download"), label);
}

/** @param {Notice} notice */
export function noticeOf({ tone, text }) {
  return h("p", { class: `notice ${tone.toLowerCase()}` }, text);
}

/**
 * @param {Invitation} invitation
 * @param {Menu} page
 */
function invitationOf({ text, link, command }, { code, share }) {
  const words = h(
    "div",
    {},
    h("p", {}, text),
    link && h("p", { class: "copyable" }, link),
    share && shareButton(share, "primary"),
    command &&
      !isTouch &&
      h("details", {}, h("summary", {}, say("command")), h("p", { class: "copyable" }, command)),
  );
  const scan = code && h("figure", {}, codeOf(code), h("figcaption", {}, say("scan")));
  return h("section", { class: "card invitation" }, words, scan);
}

/** @param {string[]} rows with `#` for a dark module */
function codeOf(rows) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  const viewBox = `0 0 ${rows.length} ${rows.length}`;
  const attributes = { class: "code", viewBox, role: "img", "aria-label": say("code") };
  return svg("svg", attributes, svg("path", { d: runs.join("") }));
}
