/** An error that the SDK words itself, in both of the host's languages. */
export class Mistake extends TypeError {
  /**
   * @param {string} english
   * @param {string} spanish
   * @param {string | RegExp} [clue] Text on the line to blame, for when no code of the game's is
   *   running.
   */
  constructor(english, spanish, clue) {
    super(english);
    /** @readonly */
    this.spanish = spanish;
    /** @readonly */
    this.clue = clue;
  }
}
