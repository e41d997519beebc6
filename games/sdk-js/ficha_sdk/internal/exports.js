// Connects a game's class to the interfaces that the component exports.

/**
 * @import { Player } from "../setup.js"
 * @import { Chosen, Variant } from "./wire.js"
 */

import { Game } from "../game.js";
import { Language } from "../language.js";
import { Rng } from "../rng.js";
import { BadSettings, Setup, WrongPlayers } from "../setup.js";
import { flag, list, optional, text } from "./checks.js";
import { traceback } from "./log.js";
import * as mediaShapes from "./media-shapes.js";
import * as mediaWire from "./media-wire.js";
import { checkMethods, sceneOf } from "./methods.js";
import * as shapes from "./shapes.js";
import * as wire from "./wire.js";

/**
 * @template {Game} [G=Game]
 * @typedef {Omit<typeof Game, "prototype"> & (new (setup: Setup) => G)} GameClass
 */

/** The toolchain returns the `payload` of an error as the call's own `err`. */
class Refusal extends Error {
  /** @param {Variant} payload */
  constructor(payload) {
    super(payload.tag);
    this.payload = payload;
  }
}

/**
 * The component's interfaces, by name.
 *
 * @param {GameClass} game
 * @param {() => void} beforeCall
 */
export function exportsOf(game, beforeCall) {
  if (!(Object(game).prototype instanceof Game)) {
    throw new TypeError("the default export of game.js must be a class that extends Game");
  }
  checkMethods(game);
  /** @type {Record<string, Record<string, (...values: any[]) => unknown>>} */
  const interfaces = interfacesOf(game);
  for (const calls of Object.values(interfaces)) {
    for (const [name, call] of Object.entries(calls)) calls[name] = guarded(call, beforeCall);
  }
  return interfaces;
}

/**
 * Logs an error before it leaves the call, where it traps.
 *
 * @param {(...values: any[]) => unknown} call
 * @param {() => void} beforeCall
 */
function guarded(call, beforeCall) {
  return (/** @type {unknown[]} */ ...values) => {
    beforeCall();
    try {
      return call(...values);
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) console.error(traceback(thrown));
      throw thrown;
    }
  };
}

/** @param {GameClass} game */
function interfacesOf(game) {
  /** @type {Game} */
  let match;
  /** @type {Chosen[]} */
  let chosen;
  /** @type {string[]} */
  const progress = [];

  return {
    play: {
      /** @param {string} tag */
      describe(tag) {
        return wire.manifest(shapes.manifest(game.describe(new Language(tag)), "describe()"));
      },
      /** @param {{ mode: string, settings: Chosen[], seed: bigint, players: Player[] }} setup */
      start(setup) {
        chosen = setup.settings;
        try {
          match = new game(new Setup({ ...setup, settings: wire.readSettings(chosen), progress }));
        } catch (error) {
          if (error instanceof WrongPlayers) throw new Refusal({ tag: "wrong-players" });
          if (!(error instanceof BadSettings)) throw error;
          throw new Refusal({ tag: "bad-settings", val: list(text)(error.ids, "BadSettings.ids") });
        }
      },
      /** @type {(seat: number, input: Variant) => unknown} */
      input(seat, input) {
        return shapes.verdict(match.input(seat, wire.readInput(input)), "input()");
      },
      /** @param {number} steps */
      tick(steps) {
        for (let step = 0; step < steps; step++) match.tick();
      },
      /** @type {(seat: number | null, tag: string) => unknown} */
      view(seat, tag) {
        return wire.view(shapes.view(match.view(seat ?? undefined, new Language(tag)), "view()"));
      },
    },
    advisor: {
      /** @type {(seat: number, strength: number, seed: bigint) => unknown} */
      suggest(seat, strength, seed) {
        return wire.plan(shapes.plan(match.suggest(seat, strength, new Rng(seed)), "suggest()"));
      },
    },
    quietTime: {
      quietTicks: () => shapes.quietTicks(match.quietTicks(), "quietTicks()"),
    },
    leaving: {
      /** @type {(seat: number) => unknown} */
      removeSeat: (seat) => flag(match.removeSeat(seat), "removeSeat()"),
    },
    staging: {
      listAssets: () => mediaWire.assets(mediaShapes.assets(game.assets(), "assets()")),
      /** @type {(seat: number | null, tag: string) => unknown} */
      showScene(seat, tag) {
        const viewer = seat ?? undefined;
        const scene = sceneOf(match, viewer, new Language(tag));
        return mediaWire.scene(mediaShapes.scene(viewer)(scene, "scene()"));
      },
    },
    progress: {
      /** @type {(seat: number, stored: string) => void} */
      restore(seat, stored) {
        progress[seat] = stored;
      },
      /** @type {(seat: number, latest: string) => unknown} */
      progressToKeep(seat, latest) {
        return optional(text)(match.progressToKeep(seat, latest), "progressToKeep()");
      },
      /** @type {(mode: string, stored: string, tag: string) => unknown} */
      offeredSettings(mode, stored, tag) {
        const offered = game.offeredSettings(mode, stored, new Language(tag));
        return list(shapes.setting)(offered, "offeredSettings()").map(wire.setting);
      },
    },
    whatNext: {
      /** @param {string} tag */
      nextMatch(tag) {
        const shape = optional(shapes.followUp(wire.readSettings(chosen)));
        const next = shape(match.nextMatch(new Language(tag)), "nextMatch()");
        return next && wire.followUp(next, chosen);
      },
      /** @param {string} mode */
      tableSettings: (mode) => list(text)(game.tableSettings(mode), "tableSettings()"),
    },
    presentation: {
      present: () => shapes.preferences(game.present(), "present()"),
    },
    thinking: {
      /** @param {number} strength */
      thinkingBudget(strength) {
        return BigInt(shapes.count(match.thinkingBudget(strength), "thinkingBudget()"));
      },
      /** @type {(seat: number, strength: number, seed: bigint, depth: number) => unknown} */
      deepen(seat, strength, seed, depth) {
        const deeper = match.deepen(seat, strength, depth, new Rng(seed));
        const plan = optional(shapes.plan)(deeper, "deepen()");
        return plan && wire.plan(plan);
      },
    },
  };
}
