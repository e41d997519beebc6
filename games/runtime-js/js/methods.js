// Finds a game's methods in its source, and catches those that would never be called.

/** @import { Files } from "./frames.js" */

import { Game, SimpleGame } from "../../sdk-js/ficha_sdk/index.js";
import { Mistake } from "../../sdk-js/ficha_sdk/mistake.js";
import { findLine } from "./frames.js";
import { nearest } from "./spelling.js";

/** For each of the contract's calls, the game's methods that may answer it. */
const METHODS = {
  describe: ["describe"],
  start: [],
  input: ["input", "press", "click"],
  tick: ["tick", "update"],
  view: ["view"],
  suggest: ["suggest"],
  "quiet-ticks": ["quietTicks"],
  "progress-to-keep": ["progressToKeep"],
  "offered-settings": ["offeredSettings"],
  "next-match": ["nextMatch"],
  "table-settings": ["tableSettings"],
  present: ["present"],
  "thinking-budget": ["thinkingBudget"],
  deepen: ["deepen"],
  "remove-seat": ["removeSeat"],
  "list-moves": ["legalMoves"],
  "list-assets": ["assets"],
  "show-scene": ["scene"],
};

/**
 * Tells the host the line of each method. A call that the SDK answers gets the line of the class.
 *
 * @param {any} game
 * @param {Files} files
 * @param {(call: string, file: string, line: number) => void} locate
 */
export function locateMethods(game, files, locate) {
  const ofClass = findLine(files, `class ${game.name} `) ?? [files[0][0], 1];
  for (const [call, names] of Object.entries(METHODS)) {
    const own = names
      .map((name) => methodOf(game.prototype, name) ?? methodOf(game, name))
      .find((method) => files.some(([path]) => path === method?.fileName));
    const ofAssets = call === "list-assets" ? findLine(files, "static pictures") : undefined;
    const [file, line] = own ? [own.fileName, own.lineNumber] : (ofAssets ?? ofClass);
    locate(call, file, line);
  }
}

/**
 * Throws if `game` has one of the SDK's methods misspelt, or static where it should not be, or the
 * reverse.
 *
 * @param {any} game
 * @param {Files} files
 */
export function checkMethods(game, files) {
  const base = game.prototype instanceof SimpleGame ? SimpleGame : Game;
  const statics = leftToSdk(game, [base, Game]);
  const methods = leftToSdk(game.prototype, [base.prototype, Game.prototype]);

  const unstatic = statics.find((name) => methodOf(base, name) && methodOf(game.prototype, name));
  if (unstatic) {
    throw new Mistake(
      `${unstatic}() must be static, or be renamed.`,
      `${unstatic}() debe ser static, o llevar otro nombre.`,
      `${unstatic}(`,
    );
  }
  const field = statics.find((name) => isStrayField(name, files));
  if (field) {
    throw new Mistake(
      `Write "static ${field}", or the game does not use it.`,
      `Escriba "static ${field}", o el juego no lo usará.`,
      new RegExp(`^ *${field} *=`, "m"),
    );
  }
  const madeStatic = methods.find((name) => methodOf(game, name));
  if (madeStatic) {
    throw new Mistake(
      `${madeStatic}() must not be static, or be renamed.`,
      `${madeStatic}() no debe ser static, o debe llevar otro nombre.`,
      `static ${madeStatic}`,
    );
  }
  if (typeof game.assets !== "function") {
    throw new Mistake(
      "assets must be a static method, or be renamed.",
      "assets debe ser un método static, o llevar otro nombre.",
      "static assets",
    );
  }
  for (const name of [...unused(game, files), ...unused(game.prototype, files)]) {
    const meant = nearest(name, [...statics, ...methods, "constructor"]);
    if (!meant) continue;
    throw new Mistake(
      `Nothing uses "${name}". Did you mean "${meant}"?`,
      `Nada usa "${name}". ¿Quiso decir "${meant}"?`,
      new RegExp(`\\b${name}\\b`),
    );
  }
}

/**
 * The function that `owner` has under `name`. It runs no getter.
 *
 * @param {object | null} owner
 * @param {string} name
 * @returns {any}
 */
function methodOf(owner, name) {
  if (owner === null) return undefined;
  const found = Object.getOwnPropertyDescriptor(owner, name);
  if (!found) return methodOf(Object.getPrototypeOf(owner), name);
  return typeof found.value === "function" ? found.value : undefined;
}

/**
 * The names of the SDK's members that `owner` does not replace.
 *
 * @param {any} owner
 * @param {any[]} bases
 */
function leftToSdk(owner, bases) {
  const names = bases.flatMap((base) => Object.getOwnPropertyNames(base));
  return names.filter((name) => !Object.hasOwn(owner, name) && owner[name] === bases[0][name]);
}

/**
 * The members of `owner` that the SDK does not know, and that the game's source never reads.
 *
 * @param {any} owner
 * @param {Files} files
 */
function unused(owner, files) {
  const inherited = Object.getPrototypeOf(owner);
  const isRead = (/** @type {string} */ name) =>
    files.some(([, text]) =>
      [`.${name}`, `"${name}"`, `'${name}'`].some((use) => text.includes(use)),
    );
  return Object.getOwnPropertyNames(owner).filter((name) => !(name in inherited) && !isRead(name));
}

/**
 * Whether the source gives `name` a value as a field, and neither reads it nor has a variable so named.
 *
 * @param {string} name
 * @param {Files} files
 */
function isStrayField(name, files) {
  const otherUse = new RegExp(`[.(,{] *${name}\\b|\\b(let|var) +${name}\\b`);
  return Boolean(findLine(files, new RegExp(`^ *${name} *=`, "m"))) && !findLine(files, otherUse);
}
