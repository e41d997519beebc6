// A computer player for any game.

/**
 * @import { Plan } from "./game.js"
 * @import { Position } from "./inputs.js"
 */

import { Dice } from "./dice.js";

/**
 * A legal move: what the game calls it, and the cells of the main board that it concerns.
 *
 * @typedef {{ label: string, cells: Position[] }} Offer
 */

/**
 * What a bot's seat sees, in English. A board is rows of tile ids, from the top.
 *
 * @typedef {object} Sight
 * @property {number} tick
 * @property {string[][]} board
 * @property {Record<string, string[][]>} side The other boards, by id.
 * @property {Record<string, number | string>} stats
 * @property {string[]} messages
 * @property {string | undefined} prompt
 * @property {Offer[]} moves For a game that lists none, these press each of its actions.
 */

/**
 * @typedef {object} Seating
 * @property {string} mode
 * @property {Record<string, number | string>} settings
 * @property {number} seat
 * @property {number} seats
 * @property {bigint} seed
 */

/** One object plays one seat of one match, so its fields last for that match. */
export class Bot {
  /** The id of the game that it plays. */
  static game = "";
  /** By default these two are made from the name of the class. */
  static id = "";
  static title = "";
  static version = "";
  static author = "";

  /** @param {Seating} seating */
  constructor(seating) {
    /** Counted from 0. */
    this.seat = seating.seat;
    this.seats = seating.seats;
    this.mode = seating.mode;
    this.settings = seating.settings;
    /** All chance comes from here. */
    this.dice = new Dice(seating.seed);
  }

  /**
   * Returns one of `view.moves`, or its label, or a plan of its own.
   *
   * @param {Sight} view
   * @returns {Offer | string | Plan}
   */
  choose(view) {
    return this.dice.choose(view.moves);
  }
}
