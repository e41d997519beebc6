// A menu's items, as links and buttons, grouped by what they are for.

import { isTouch } from "../device.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { onMainPage } from "../link/address.js";
import { say } from "../words.js";
import { thumbnail } from "./thumbnail.js";

/** @import { Attributes, Child } from "../dom.js" */
/** @import { Icon } from "../icons.js" */
/** @import { Item, Role } from "../protocol.js" */
/** @typedef {Item & {index: number, choose: () => void, isPreselected: boolean}} Entry */

/** @type {Partial<Record<Role, Icon>>} */
const ICONS = {
  mode: "play",
  start: "play",
  continue: "play",
  your_turn: "play",
  room: "rooms",
  rooms: "rooms",
  search: "search",
  own_games: "upload",
  new_room: "plus",
  daily: "daily",
  scores: "scores",
  history: "history",
  keys: "keys",
  help: "help",
  account: "account",
  settings: "settings",
};

/**
 * A link where there is an address, which opens in another tab as any link does. A plain click stays in this visit.
 * @param {string | null} address
 * @param {() => void} choose
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function choice(address, choose, attributes, ...children) {
  if (!address) return h("button", { ...attributes, click: choose }, children);
  const click = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    choose();
  };
  return h("a", { ...attributes, href: onMainPage(address), click }, children);
}

/**
 * The entries that have one of `roles`, in the menu's own order.
 * @param {Entry[]} entries
 * @param {Role[]} roles
 */
export function withRoles(entries, ...roles) {
  return entries.filter(({ role, setting }) => roles.includes(role) && !setting);
}

/**
 * @param {Entry} entry
 * @param {string} style its classes
 * @param {Child[]} children
 */
export function control(entry, style, ...children) {
  const classes = `${style} ${entry.isPreselected ? "preferred" : ""}`;
  return choice(
    entry.address,
    entry.choose,
    { class: classes, "data-role": entry.role },
    ...children,
  );
}

/**
 * A row with an icon or the game's picture, a label and a sentence.
 * @param {Entry} entry
 * @param {{hasPicture?: boolean, hasDetail?: boolean}} parts
 */
export function row(entry, { hasPicture = false, hasDetail = true } = {}) {
  // A terminal lines a label's parts up with spaces.
  const [label, ...rest] = entry.label.split(/ {2,}/);
  // A room's sentence already names its players.
  const hasValue = rest.length > 0 && !["room", "your_turn"].includes(entry.role);
  const picture = hasPicture && entry.game_id && thumbnail(entry.game_id);
  return control(
    entry,
    "row",
    picture || h("span", { class: "badge" }, icon(ICONS[entry.role] ?? "forward")),
    h(
      "span",
      { class: "words" },
      h("strong", {}, label),
      hasDetail && h("small", {}, entry.detail),
    ),
    hasValue && h("span", { class: "value" }, rest.join(" ")),
  );
}

/** @param {Entry} entry */
export function gameCard(entry) {
  return control(
    entry,
    "cover",
    entry.game_id && thumbnail(entry.game_id),
    h(
      "span",
      { class: "words" },
      h("strong", {}, entry.label),
      entry.credit && h("small", { class: "credit" }, entry.credit),
      h("small", {}, entry.detail),
    ),
  );
}

/**
 * Nothing if it has no entries.
 * @param {string} style its class
 * @param {HTMLElement[]} entries
 * @param {string} [heading]
 */
export function group(style, entries, heading) {
  const list = h("ul", { class: style }, ...entries.map((entry) => h("li", {}, entry)));
  return entries.length > 0 && h("section", {}, heading && h("h2", {}, heading), list);
}

/**
 * The items of any page but the home page, less its settings.
 * @param {Entry[]} entries
 * @param {boolean} isGamesMenu true for a game's first menu, whose modes matter more than the rest
 */
export function groups(entries, isGamesMenu) {
  const rows = (/** @type {Entry[]} */ some, hasDetail = true) =>
    some.map((entry) => row(entry, { hasDetail }));
  const pressing = withRoles(entries, "start", "your_turn", "continue");
  const [games, modes] = [withRoles(entries, "game"), withRoles(entries, "mode")];
  const placed = [...pressing, ...games, ...modes, ...withRoles(entries, "back")];
  const rest = entries.filter((entry) => !placed.includes(entry) && !entry.setting);
  if (!isGamesMenu) {
    const isRepeated = rest.length > 1 && rest[0].detail === rest[1].detail;
    return [
      group("rows", rows(pressing)),
      group("gallery", games.map(gameCard)),
      group("rows", [...rows(modes), ...rows(rest, !isRepeated)]),
      isRepeated && h("p", { class: "aside" }, rest[0].detail),
    ];
  }
  const rooms = withRoles(entries, "room");
  const more = rest.filter(({ role }) => role !== "room" && !(isTouch && role === "keys"));
  return [
    group("rows wide", rows([...pressing, ...rooms])),
    group("rows wide", rows(modes), say("play")),
    group("rows small", rows(more, false), say("more")),
  ];
}
