import { mix } from "./dice.js";

/** A seeded generator (xoshiro128**). It is faster than `Dice`, but its numbers are JavaScript's own. */
export class Rng {
  #state;

  /** @param {number | bigint} seed A whole number, of which the low 64 bits count. */
  constructor(seed) {
    // Two outputs of SplitMix64, which makes unrelated states of seeds as close as 1 and 2.
    const halves = [1n, 2n].map((nth) => mix(BigInt(seed) + nth * 0x9e3779b97f4a7c15n));
    const words = halves.flatMap((half) => [half & 0xffffffffn, half >> 32n]);
    this.#state = Uint32Array.from(words, Number);
  }

  /** A number from 0 up to but not including 1, as `Math.random` gives. */
  random() {
    return ((this.#next() >>> 5) * 2 ** 26 + (this.#next() >>> 6)) / 2 ** 53;
  }

  /**
   * A whole number from `least` to `most`, both included.
   *
   * @param {number} least
   * @param {number} most
   */
  integer(least, most) {
    if (!Number.isSafeInteger(least) || !Number.isSafeInteger(most) || least > most) {
      throw new RangeError(`${least} to ${most} is no range of whole numbers`);
    }
    return least + Math.floor(this.random() * (most - least + 1));
  }

  /**
   * One of `items`.
   *
   * @template T
   * @param {readonly T[]} items
   */
  choose(items) {
    if (items.length === 0) throw new RangeError("there is nothing to choose from");
    return items[this.integer(0, items.length - 1)];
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
      const other = this.integer(0, last);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }

  /** The next 32 bits. */
  #next() {
    const state = this.#state;
    const result = Math.imul(rotateLeft(Math.imul(state[1], 5), 7), 9);
    const shifted = state[1] << 9;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = rotateLeft(state[3], 11);
    return result;
  }
}

/**
 * @param {number} bits
 * @param {number} by
 */
function rotateLeft(bits, by) {
  return (bits << by) | (bits >>> (32 - by));
}
