// Connects a game's class to the calls that `src/exports.rs` makes.

/**
 * @import { Input, Player } from "../../sdk-js/ficha_sdk/index.js"
 * @import { Files } from "./frames.js"
 */

import * as ficha from "../../sdk-js/ficha_sdk/index.js";
import { Mistake } from "../../sdk-js/ficha_sdk/mistake.js";
import { connectBot } from "./bots.js";
import { beginCall, seedChance } from "./chance.js";
import { checkMethods, locateMethods } from "./methods.js";

/**
 * Returns a function that begins a call, and gives what answers it.
 *
 * @param {{ default?: any }} module The game's first file.
 * @param {Files} files
 * @param {(call: string, file: string, line: number) => void} locate
 */
export function connect(module, files, locate) {
  const game = module.default;
  if (Object(game).prototype instanceof ficha.Bot) return connectBot(game, files, locate);
  if (!(Object(game).prototype instanceof ficha.Game)) {
    throw new Mistake(
      'The file must export its game, as in "export default class MyGame extends SimpleGame".',
      'El archivo debe exportar su juego, como en "export default class MiJuego extends SimpleGame".',
      /\bclass\s/,
    );
  }
  locateMethods(game, files, locate);
  const calls = callsOf(game);
  return (/** @type {keyof typeof calls} */ method) => {
    // A game is described as it loads, so no match need pay for this.
    if (method === "describe") checkMethods(game, files);
    beginCall(method);
    return calls[method];
  };
}

/** @param {typeof ficha.Game & (new (setup: ficha.Setup) => ficha.Game)} game */
function callsOf(game) {
  const { Language, Rng } = ficha;
  /** @type {ficha.Game} */
  let match;
  /** @type {string[]} */
  const progress = [];
  /**
   * The match's method. A field of the same name, such as a counter `tick`, does not hide it.
   *
   * @template {"input" | "tick" | "view" | "scene" | "legalMoves"} Name
   * @param {Name} name
   * @returns {ficha.Game[Name]}
   */
  const method = (name) =>
    (typeof match[name] === "function" ? match : Object.getPrototypeOf(match))[name].bind(match);

  return {
    introduce: () => undefined,
    /** @param {string} tag */
    describe: (tag) => game.describe(new Language(tag)),
    /**
     * Returns the refusal, if there is one.
     *
     * @param {{ mode: string, seed: bigint, players: Player[], settings: Record<string, any> }} parts
     */
    start(parts) {
      seedChance(parts.seed);
      try {
        match = new game(new ficha.Setup({ ...parts, progress }));
        return undefined;
      } catch (error) {
        if (error instanceof ficha.BadSettings) return { ids: error.ids };
        if (error instanceof ficha.WrongPlayers) return {};
        throw error;
      }
    },
    /** @type {(seat: number, input: Input) => unknown} */
    input: (seat, input) => method("input")(seat, input),
    /** @param {number} steps */
    tick(steps) {
      const tick = method("tick");
      for (let step = 0; step < steps; step++) tick();
    },
    /** @type {(seat: number | undefined, tag: string) => unknown} */
    view: (seat, tag) => method("view")(seat, new Language(tag)),
    /** @type {(seat: number, strength: number, seed: bigint) => unknown} */
    suggest: (seat, strength, seed) => match.suggest(seat, strength, new Rng(seed)),
    quietTicks: () => match.quietTicks(),
    /** @param {number} seat */
    removeSeat: (seat) => match.removeSeat(seat),
    rulesEdition: () => game.rulesEdition,
    listsMoves: () => game.prototype.legalMoves !== ficha.Game.prototype.legalMoves,
    /** @param {number} seat */
    legalMoves: (seat) => method("legalMoves")(seat),
    assets: () => game.assets(),
    /** @type {(seat: number | undefined, tag: string) => unknown} */
    scene(seat, tag) {
      const scene = method("scene")(seat, new Language(tag));
      return scene?.cues instanceof ficha.Cues
        ? { ...scene, cues: scene.cues.heardBy(seat) }
        : scene;
    },
    /** @type {(seat: number, stored: string) => void} */
    restore(seat, stored) {
      progress[seat] = stored;
    },
    /** @type {(seat: number, latest: string) => unknown} */
    progressToKeep: (seat, latest) => match.progressToKeep(seat, latest),
    /** @type {(mode: string, stored: string, tag: string) => unknown} */
    offeredSettings: (mode, stored, tag) => game.offeredSettings(mode, stored, new Language(tag)),
    /** @param {string} tag */
    nextMatch: (tag) => match.nextMatch(new Language(tag)),
    /** @param {string} mode */
    tableSettings: (mode) => game.tableSettings(mode),
    present: () => game.present(),
    /** @param {number} strength */
    thinkingBudget: (strength) => match.thinkingBudget(strength),
    /** @type {(seat: number, strength: number, depth: number, seed: bigint) => unknown} */
    deepen: (seat, strength, depth, seed) => match.deepen(seat, strength, depth, new Rng(seed)),
  };
}
