// The home page: what waits for the player, the gallery of games, and the rooms.

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { say } from "../words.js";
import { control, gameCard, group, row, withRoles } from "./items.js";

/** @import { Entry } from "./items.js" */

/** @param {Entry[]} entries */
export function homeOf(entries) {
  const pictured = (/** @type {Entry[]} */ some) =>
    some.map((each) => row(each, { hasPicture: true }));
  return [
    group("rows wide", pictured(withRoles(entries, "your_turn")), say("yourTurn")),
    group("rows wide", pictured(withRoles(entries, "continue")), say("continue")),
    group("gallery", withRoles(entries, "game").map(gameCard), say("games")),
    group(
      "rows wide",
      withRoles(entries, "search", "own_games").map((each) => row(each)),
    ),
    group("rows wide", pictured(withRoles(entries, "room", "rooms", "other")), say("rooms")),
  ];
}

/**
 * For the home page's bar.
 * @param {Entry[]} entries
 * @param {string} account the name of whoever is logged in
 */
export function ownLinks(entries, account) {
  return /** @type {const} */ (["account", "settings"]).flatMap((role) =>
    withRoles(entries, role).map((entry) =>
      control(
        entry,
        "button quiet",
        icon(role),
        h("span", { class: "label" }, (role === "account" && account) || entry.label),
      ),
    ),
  );
}
