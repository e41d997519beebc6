// How a match begins.

import { Dice } from "./dice.js";
import { Rng } from "./rng.js";

/** @typedef {{ name: string, computer: boolean }} Player */

/** All that a match starts from. The host has checked it against the manifest. */
export class Setup {
  #settings;
  #progress;

  /**
   * @param {object} parts
   * @param {string} parts.mode
   * @param {bigint} parts.seed
   * @param {readonly Player[]} parts.players By seat.
   * @param {Record<string, number | string>} parts.settings By id.
   * @param {readonly string[]} parts.progress By seat.
   */
  constructor({ mode, seed, players, settings, progress }) {
    /** @readonly */
    this.mode = mode;
    /** @readonly */
    this.seed = seed;
    /** @readonly */
    this.players = players;
    this.#settings = settings;
    this.#progress = progress;
  }

  /** Dice seeded for this match. Each call's start afresh, so make them once and keep them. */
  dice() {
    return new Dice(this.seed);
  }

  /** As `dice`, for a game that needs fractions, or very many numbers. */
  rng() {
    return new Rng(this.seed);
  }

  /**
   * The id chosen for a choice setting.
   *
   * @param {string} id
   */
  choice(id) {
    return this.text(id);
  }

  /**
   * The value of a number setting. Where the computer has a seat, `strength` is an index into the
   * mode's strengths.
   *
   * @param {string} id
   */
  number(id) {
    const value = this.#settings[id];
    if (typeof value !== "number") throw new RangeError(`the mode has no number setting "${id}"`);
    return value;
  }

  /**
   * The value of a text setting.
   *
   * @param {string} id
   */
  text(id) {
    const value = this.#settings[id];
    if (typeof value !== "string") {
      throw new RangeError(`the mode has no choice or text setting "${id}"`);
    }
    return value;
  }

  /**
   * What `progressToKeep` has stored for the player in `seat`. A new player's is empty. It may come
   * from an older version of the game, so read it forgivingly.
   *
   * @param {number} seat
   */
  progress(seat) {
    return this.#progress[seat] ?? "";
  }
}

/** Throw it from a game's constructor when it cannot use the values of some settings. */
export class BadSettings extends Error {
  name = "BadSettings";

  /** @param {string[]} ids The ids of those settings. */
  constructor(...ids) {
    super(ids.join(", "));
    /** @readonly */
    this.ids = ids;
  }
}

/** Throw it from a game's constructor when this number of players cannot play the mode. */
export class WrongPlayers extends Error {
  name = "WrongPlayers";
}
