// What a game says about itself. The host builds its menus, help and key bindings from this.

/** @import { Language } from "./language.js" */

import { DIRECTIONS } from "./inputs.js";

/**
 * @typedef {object} Manifest
 * @property {string} id
 * @property {string} title
 * @property {readonly Mode[]} modes The first is the default.
 * @property {string} [summary]
 * @property {string} [version]
 * @property {string} [author]
 * @property {string} [help]
 * @property {string} [modeHeading]
 */

/**
 * A way to play. By default it is for one player, waits for input and ranks by the highest score.
 *
 * @typedef {object} Mode
 * @property {string} id
 * @property {string} title
 * @property {string} [summary]
 * @property {string} [help]
 * @property {{ least: number, most: number, computer?: readonly number[] }} [seats]
 * @property {"turn-based" | "real-time"} [timing]
 * @property {number} [tickRate] Ticks a second: by default 30.
 * @property {"unranked" | "highest-score" | "lowest-score" | "fastest" | "most-wins"} [ranking]
 * @property {boolean} [accounts]
 * @property {number} [winPoints]
 * @property {readonly Setting[]} [settings]
 * @property {readonly Action[]} [actions]
 * @property {readonly Choice[]} [strengths] The computer player's, weakest first.
 */

/** @typedef {{ id: string, label: string }} Choice */

/**
 * One of `choices`, by default the first; a whole number from `least` to `most`; or a line of at
 * most `longest` characters.
 *
 * @typedef {{ id: string, label: string, choices: readonly Choice[], default?: string }
 *   | { id: string, label: string, least: number, most: number, default: number }
 *   | { id: string, label: string, longest: number, default?: string }} Setting
 */

/**
 * Something a player can do with one key.
 *
 * @typedef {object} Action
 * @property {string} id
 * @property {string} label
 * @property {readonly (string | { key: string, seat: number })[]} [keys] Each a character or a name
 *   such as `space` or `page-up`; with a seat, for that seat only.
 * @property {Trigger} [trigger] By default `once`.
 */

/** @typedef {"once" | "repeat" | "hold"} Trigger */

/**
 * How a game is best shown and controlled.
 *
 * @typedef {object} Preferences
 * @property {string} [recommendedMode] The mode that the menu previews, and offers a newcomer.
 * @property {readonly { board: string, largest: number }[]} [boardScales] Limits, from 1 to 4.
 * @property {readonly string[]} [tailPanels] Panels that show their last lines if they do not fit.
 * @property {boolean} [lettersYield] Whether letters that are keys are typed at a `command` prompt.
 * @property {string} [resignAction] The action that the host's Resign presses.
 * @property {string} [softDropAction] The action that repeats at the player's soft drop speed.
 * @property {string} [defaultStrength] The computer's strength by default, if not the middle one.
 */

/**
 * The actions `up`, `down`, `left` and `right`, on the arrow keys.
 *
 * @param {Language} language
 * @param {Trigger} [trigger]
 * @returns {Action[]}
 */
export function arrows(language, trigger = "once") {
  const labels = language.pick("Up Down Left Right", "Arriba Abajo Izquierda Derecha").split(" ");
  return DIRECTIONS.map((id, index) => ({ id, label: labels[index], keys: [id], trigger }));
}
