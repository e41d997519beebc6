// Catches a method that was meant to replace one of Game's, and would never be called.

/** @import { Language } from "../language.js" */

import { Game } from "../game.js";

/**
 * Throws if `game` has one of Game's methods in snake case, or static where it should not be, or
 * the reverse.
 *
 * @param {Record<string, any>} game
 */
export function checkMethods(game) {
  check(Game, game, game.prototype, "must be static");
  check(Game.prototype, game.prototype, game, "must not be static");
  if (typeof game.assets !== "function") {
    throw new TypeError("assets must be a static method, or be renamed");
  }
}

/**
 * Calls a match's `scene`, even if the match keeps some state in a field of that name.
 *
 * @param {Game} match
 * @param {number | undefined} seat
 * @param {Language} language
 */
export function sceneOf(match, seat, language) {
  const { scene } = typeof match.scene === "function" ? match : Object.getPrototypeOf(match);
  return scene.call(match, seat, language);
}

/**
 * @param {Record<string, any>} defaults
 * @param {Record<string, any>} right Where the game should have these methods.
 * @param {Record<string, any>} wrong
 * @param {string} rule
 */
function check(defaults, right, wrong, rule) {
  for (const name of Object.getOwnPropertyNames(defaults)) {
    const isDefault = typeof defaults[name] === "function" && right[name] === defaults[name];
    if (!isDefault) continue;
    if (typeof wrong[name] === "function") throw new TypeError(`${name}() ${rule}, or be renamed`);
    const snake = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    if (snake !== name && typeof (right[snake] ?? wrong[snake]) === "function") {
      throw new TypeError(`${snake}() must be named ${name}()`);
    }
  }
}
