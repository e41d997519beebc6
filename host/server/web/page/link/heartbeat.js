// Notices a link that has died without closing, as a phone's does between networks.

/** How long the server may be silent before it is asked, after input and while the player waits. */
const SILENCE_MS = { afterInput: 2000, idle: 30_000 };
const ANSWER_MS = 8000;

export class Heartbeat {
  /** @type {number | undefined} */
  #timer;
  #isIdle = false;
  #ping;
  #lose;

  /**
   * @param {() => void} ping asks the server for any message
   * @param {() => void} lose is called when none comes
   */
  constructor(ping, lose) {
    this.#ping = ping;
    this.#lose = lose;
  }

  heard() {
    this.#askAfter(SILENCE_MS.idle);
    this.#isIdle = true;
  }

  sent() {
    if (this.#isIdle) this.#askAfter(SILENCE_MS.afterInput);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#isIdle = false;
  }

  /** @param {number} silence */
  #askAfter(silence) {
    this.stop();
    this.#timer = setTimeout(() => {
      this.#isIdle = false;
      this.#ping();
      this.#timer = setTimeout(this.#lose, ANSWER_MS);
    }, silence);
  }
}
