// Keys, as the server names them and as people know them.

import { say } from "./words.js";

/** @import { Key } from "./protocol.js" */
/** @import { Word } from "./words.js" */

const NAMED = /^(?:Arrow(Up|Down|Left|Right)|(Enter|Backspace|Delete|Home|End|PageUp|PageDown))$/;
/** @type {Record<string, string>} */
const SYMBOLS = { Up: "↑", Down: "↓", Left: "←", Right: "→", Enter: "Enter", Tab: "Tab" };

/**
 * `undefined` for a key that no game can have here, as Tab is the browser's.
 * @param {KeyboardEvent} event
 * @returns {Key | undefined}
 */
export function keyOf({ key }) {
  if (key === " ") return "Space";
  const named = NAMED.exec(key);
  if (named) return named[1] ?? named[2];
  return [...key].length === 1 ? { Character: [...key.toLowerCase()][0] } : undefined;
}

/**
 * For a letter of another alphabet, the Latin one at that place of the keyboard.
 * @param {KeyboardEvent} event
 * @returns {Key | undefined}
 */
export function latinKeyOf({ key, code }) {
  const isOtherScript = /^\p{L}$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return isOtherScript && /^Key.$/.test(code) ? { Character: code[3].toLowerCase() } : undefined;
}

/**
 * A text by which keys can be compared: a character, or a name such as `Up`.
 * @param {Key} key
 */
export function nameOf(key) {
  return typeof key === "string" ? key : key.Character;
}

/** @param {Key} key */
export function labelOf(key) {
  if (typeof key !== "string") return key.Character.toUpperCase();
  return SYMBOLS[key] ?? say(/** @type {Word} */ (`key${key}`));
}
