// Connects a bot's class to the calls that `src/bots.rs` makes.

/**
 * @import { Seating, Sight } from "../../sdk-js/ficha_sdk/index.js"
 * @import { Files } from "./frames.js"
 */

import { idOfClass } from "../../sdk-js/ficha_sdk/ids.js";
import { Bot } from "../../sdk-js/ficha_sdk/index.js";
import { Mistake } from "../../sdk-js/ficha_sdk/mistake.js";
import { beginCall, seedChance } from "./chance.js";
import { findLine } from "./frames.js";
import { show } from "./show.js";

/**
 * As `connect` in `calls.js`.
 *
 * @param {typeof Bot} type
 * @param {Files} files
 * @param {(call: string, file: string, line: number) => void} locate
 */
export function connectBot(type, files, locate) {
  const ofClass = findLine(files, `class ${type.name} `) ?? [files[0][0], 1];
  for (const call of ["introduce", "sit"]) locate(call, ...ofClass);
  locate("choose", ...(findLine(files, /^ *choose\(/m) ?? ofClass));
  /** @type {Bot} */
  let bot;
  const calls = {
    introduce: () => profileOf(type),
    /** @param {Seating} seating */
    sit(seating) {
      seedChance(seating.seed);
      bot = new type(seating);
    },
    /** @param {Sight} view */
    choose(view) {
      // The bot may sort or filter the view's own list.
      const labels = view.moves.map((move) => move.label);
      return decisionOf(bot.choose(view), labels);
    },
  };
  return (/** @type {keyof typeof calls} */ method) => {
    beginCall(method);
    return calls[method];
  };
}

/** @param {typeof Bot} type */
function profileOf({ id, game, title, version, author, name, prototype }) {
  if (!game) {
    throw new Mistake(
      'A bot must name its game, as in: static game = "ghosts";',
      'Un bot debe nombrar su juego, como en: static game = "ghosts";',
      /\bclass\s/,
    );
  }
  if (prototype.choose === Bot.prototype.choose) {
    throw new Mistake(
      "A bot needs the method choose(view).",
      "Un bot necesita el método choose(view).",
      /\bclass\s/,
    );
  }
  return { id: id || idOfClass(name), game, title: title || name, version, author };
}

/**
 * The index of the move that was chosen, or else the bot's own plan.
 *
 * @param {any} chosen
 * @param {string[]} labels
 */
function decisionOf(chosen, labels) {
  const index = labels.indexOf(chosen?.label ?? chosen);
  if (index >= 0) return index;
  if (chosen?.steps) return chosen;
  if (chosen === undefined) {
    throw new Mistake(
      'choose must return one of view.moves, and gave nothing. Is "return" missing?',
      'choose debe devolver una de view.moves, y no dio nada. ¿Falta "return"?',
    );
  }
  const given = Array.isArray(chosen) ? "[...]" : show(chosen?.label ?? chosen);
  throw new Mistake(
    `choose must return one of view.moves, and ${given} is no legal move.`,
    `choose debe devolver una de view.moves, y ${given} no es una jugada legal.`,
  );
}
