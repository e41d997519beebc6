// The class that a game extends.

/**
 * @import { Assets } from "./assets.js"
 * @import { Input, Position, Verdict } from "./inputs.js"
 * @import { Language } from "./language.js"
 * @import { Manifest, Preferences, Setting } from "./manifests.js"
 * @import { Rng } from "./rng.js"
 * @import { Scene } from "./scenes.js"
 * @import { View } from "./views.js"
 */

import { Mistake } from "./mistake.js";

/**
 * One decision of the computer player.
 *
 * @typedef {object} Plan
 * @property {readonly (Input | { type: "wait", ticks: number })[]} steps None if it has no move.
 * @property {readonly Position[]} [cells] The cells of the main board that a hint points at.
 */

/**
 * A match of the same mode, between the same players.
 *
 * @typedef {object} FollowUp
 * @property {string} [label] Its name in a menu. With none, the host calls it the next level.
 * @property {Record<string, number | string>} [settings] Those that change, by id.
 */

/**
 * A game. An instance is one match: its constructor takes the `Setup`, and may throw `BadSettings`
 * or `WrongPlayers`. A game needs `describe`, `input` and `view`; the other methods are optional.
 *
 * State must follow from the setup, the inputs and the ticks alone. So only the constructor,
 * `input` and `tick` may change it, and all chance comes from `setup.dice()`. In ficha,
 * `Math.random` follows the seed too, and the clock throws. The language can change during a match,
 * so store what happened, and turn it into text in `view`. `console.log` writes to the log.
 */
export class Game {
  /** Raise it when a change makes old scores unfair to compare. The tables then start anew. */
  static rulesEdition = 1;

  /**
   * Says what the game is: its name, modes, settings and keys.
   *
   * @param {Language} language
   * @returns {Manifest}
   */
  static describe(language) {
    throw lacking(this.name, "static describe");
  }

  /**
   * Takes one input, which may come from any seat at any time, even after the end.
   *
   * @param {number} seat
   * @param {Input} input
   * @returns {Verdict}
   */
  input(seat, input) {
    throw lacking(this.constructor.name, "input");
  }

  /**
   * Shows the match to a seat, or with none to an onlooker.
   *
   * @param {number | undefined} seat
   * @param {Language} language
   * @returns {View}
   */
  view(seat, language) {
    throw lacking(this.constructor.name, "view");
  }

  /** Advances one step of the mode's tick rate. It may be called after the end. */
  tick() {}

  /**
   * The game's pictures and sounds. It must be playable without them, as not every terminal has
   * them.
   *
   * @example
   * return { pictures: { wall: ["nnN", "NNN"] }, sounds: { coin: "E5:60 B5" } };
   *
   * @returns {Assets}
   */
  static assets() {
    return {};
  }

  /**
   * Where the figures are now, and which sounds have been played, for the viewer of `view`.
   *
   * @example
   * return { figures: [{ id: "hero", picture: "hero", row, column, ticks: 6 }], cues: this.cues };
   *
   * @param {number | undefined} seat
   * @param {Language} language
   * @returns {Scene}
   */
  scene(seat, language) {
    return {};
  }

  /**
   * How many ticks can pass, if no input comes, with every view and scene still exactly as it is now.
   *
   * The host sleeps for that long instead of asking for a view on every tick. Too small a number is
   * always safe, and a match that only waits for input may return `Infinity`. A view that shows
   * `Math.floor(this.ticks / 60)` stays the same for `59 - (this.ticks % 60)` ticks.
   *
   * @returns {number}
   */
  quietTicks() {
    return 0;
  }

  /**
   * The player in `seat` has resigned or forfeited, in a match of three or more. Take the seat out
   * of play and return `true`, or change nothing and return `false`. The computer then plays it, if
   * it can.
   *
   * @param {number} _seat
   * @returns {boolean}
   */
  removeSeat(_seat) {
    return false;
  }

  /**
   * Says what a computer player would do in `seat`, knowing only what that seat may know. The host
   * makes opponents, hints and demos of it, in the modes that list `strengths`.
   *
   * @param {number} seat
   * @param {number} strength An index into the mode's strengths.
   * @param {Rng} rng
   * @returns {Plan}
   */
  suggest(seat, strength, rng) {
    return { steps: [] };
  }

  /**
   * All that `seat` may do now, each a plan with a label, which has no language. Bots choose among
   * them, and a mode with no `strengths` gets a computer player that does so at random. The list
   * and its order must follow from what that seat may know.
   *
   * @param {number} seat
   * @returns {readonly (Plan & { label: string })[]}
   */
  legalMoves(seat) {
    return [];
  }

  /**
   * As `suggest`, from a search to `depth`, or nothing if this strength goes no further.
   *
   * After `suggest`, which should be quick, the host asks for a depth of 1, 2, 3 and so on while
   * the budget lasts, and plays the last plan that it got. A round that passes the budget is cut
   * off and does no harm.
   *
   * @param {number} seat
   * @param {number} strength
   * @param {number} depth
   * @param {Rng} rng
   * @returns {Plan | undefined}
   */
  deepen(seat, strength, depth, rng) {
    return undefined;
  }

  /**
   * The fuel for all the rounds of `deepen` in one decision: about one for each WebAssembly
   * instruction, of which a line of JavaScript takes hundreds.
   *
   * @param {number} strength
   * @returns {number}
   */
  thinkingBudget(strength) {
    return 200_000_000;
  }

  /**
   * After the outcome, the progress to store for the player in `seat`: a text of up to 64 KiB,
   * which their later matches find in `setup.progress`. Return nothing to leave it as it is.
   *
   * @param {number} seat
   * @param {string} latest What the host holds now; add this match to it. It is newer than the
   *   setup's if the player has finished other matches since this one began.
   * @returns {string | undefined}
   */
  progressToKeep(seat, latest) {
    return undefined;
  }

  /**
   * Those settings of `mode` that a player with this progress sees otherwise than the manifest has
   * them: with a narrower range, fewer choices, other labels or another default. What is left out
   * is locked.
   *
   * @param {string} mode
   * @param {string} progress
   * @param {Language} language
   * @returns {readonly Setting[]}
   */
  static offeredSettings(mode, progress, language) {
    return [];
  }

  /**
   * After the outcome, the match to offer next, such as the next level.
   *
   * @param {Language} language
   * @returns {FollowUp | undefined}
   */
  nextMatch(language) {
    return undefined;
  }

  /**
   * The ids of those settings of `mode` whose values each have a high-score table of their own.
   *
   * @param {string} mode
   * @returns {readonly string[]}
   */
  static tableSettings(mode) {
    return [];
  }

  /**
   * How the game is best shown and controlled.
   *
   * @returns {Preferences}
   */
  static present() {
    return {};
  }
}

/**
 * @param {string} game
 * @param {string} method
 */
function lacking(game, method) {
  return new Mistake(
    `${game} needs the method "${method}".`,
    `${game} necesita el método "${method}".`,
  );
}
