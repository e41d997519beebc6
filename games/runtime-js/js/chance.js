// Makes `Math.random` follow the match's seed, so that replays are exact.

import { Mistake } from "../../sdk-js/ficha_sdk/mistake.js";
import { Rng } from "../../sdk-js/ficha_sdk/rng.js";

/** @type {bigint | undefined} */
let seed;
let changesState = false;
/** @type {Map<boolean, Rng>} By `changesState`. Each is made on first use. */
const generators = new Map();

/** @param {bigint} ofMatch */
export function seedChance(ofMatch) {
  // Not the numbers of `setup.rng()`, which a game may use beside these.
  seed = ~ofMatch;
}

/**
 * A call that must change no state, such as `view`, draws from a generator of its own.
 *
 * @param {string} method
 */
export function beginCall(method) {
  changesState = ["start", "input", "tick", "removeSeat", "sit", "choose"].includes(method);
  generators.delete(false);
}

export function random() {
  if (seed === undefined) {
    throw new Mistake(
      "Math.random works once a match has begun. Move this into the constructor.",
      "Math.random funciona cuando la partida ha empezado. Lleve esto al constructor.",
    );
  }
  const generator = generators.get(changesState) ?? new Rng(seed);
  generators.set(changesState, generator);
  return generator.random();
}
