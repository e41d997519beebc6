import { Mistake } from "./mistake.js";

/**
 * A small seeded generator (SplitMix64). From one seed it gives the same numbers in the SDKs of
 * JavaScript, Python, Rust and C, so one script can test a game that is written in any of them.
 */
export class Dice {
  #state;

  /** @param {number | bigint} seed A whole number, of which the low 64 bits count. */
  constructor(seed) {
    this.#state = BigInt(seed);
  }

  /**
   * A whole number from `least` to `most`, both included.
   *
   * @param {number} least
   * @param {number} most
   */
  roll(least, most) {
    if (!Number.isSafeInteger(least) || !Number.isSafeInteger(most) || least > most) {
      throw new Mistake(
        `roll needs two whole numbers, the smaller first, not ${least} and ${most}.`,
        `roll necesita dos números enteros, primero el menor, y recibió ${least} y ${most}.`,
      );
    }
    return least + Number(this.#next() % BigInt(most - least + 1));
  }

  /**
   * One of `items`.
   *
   * @template T
   * @param {readonly T[]} items
   */
  choose(items) {
    if (items.length === 0) {
      throw new Mistake("There is nothing to choose from.", "No hay nada entre lo que elegir.");
    }
    return items[this.roll(0, items.length - 1)];
  }

  /**
   * A new array of `items`, in a random order.
   *
   * @template T
   * @param {Iterable<T>} items
   */
  shuffled(items) {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.roll(0, last);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }

  /** The next 64 bits. */
  #next() {
    this.#state = BigInt.asUintN(64, this.#state + 0x9e3779b97f4a7c15n);
    return mix(this.#state);
  }
}

/**
 * SplitMix64's output for a state.
 *
 * @param {bigint} state
 */
export function mix(state) {
  let bits = BigInt.asUintN(64, state);
  bits = BigInt.asUintN(64, (bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
  bits = BigInt.asUintN(64, (bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
  return bits ^ (bits >> 31n);
}
