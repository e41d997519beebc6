// A figure on its way: it moves along its path by the display's time, from one scene to the next.

/** @import { Figure } from "../protocol.js" */
/** @typedef {[row: number, column: number, scale: number, opacity: number]} Pose In thousandths. */

/** By a stop's easing: how much of the way is done, when this much of the time has passed. */
const EASINGS = /** @type {((time: number) => number)[]} */ ([
  (time) => time,
  (time) => time * time,
  (time) => time * (2 - time),
  (time) => time * time * (3 - 2 * time),
]);

export class Track {
  /** When it got its picture. One that was there from the start has had it for ever. */
  pictureSince = -Infinity;
  arrivesAt = -Infinity;
  /** @type {{from: Pose, began: number, tick: number} | undefined} */
  #journey;

  /**
   * At its last stop.
   * @param {Figure} figure
   * @param {string | undefined} picture
   */
  constructor([id, board, look, width, height, path], picture) {
    this.id = id;
    this.board = board;
    this.look = look;
    this.width = width;
    this.height = height;
    this.path = path;
    this.picture = picture;
  }

  /**
   * Starts it along its path, from where it shows. On the same path as before, it just goes on.
   * @param {Track | undefined} old the same figure in the last scene
   * @param {number} now
   * @param {number} tick in milliseconds
   */
  setOff(old, now, tick) {
    this.pictureSince = old && old.picture === this.picture ? old.pictureSince : now;
    if (old && String(old.path) === String(this.path)) {
      this.#journey = old.#journey;
      this.arrivesAt = old.arrivesAt;
      return;
    }
    const from = old?.poseAt(now) ?? /** @type {Pose} */ (this.path[0].slice(0, 4));
    this.#journey = { from, began: now, tick };
    this.arrivesAt = now + tick * this.path.reduce((ticks, stop) => ticks + stop[4], 0);
  }

  /**
   * @param {number} now
   * @returns {Pose}
   */
  poseAt(now) {
    /** @type {number[]} */
    let from = this.path[this.path.length - 1];
    if (this.#journey && now < this.arrivesAt) {
      from = this.#journey.from;
      let ticks = Math.max(now - this.#journey.began, 0) / this.#journey.tick;
      for (const stop of this.path) {
        const [, , , , length, easing] = stop;
        if (ticks < length) {
          const done = EASINGS[easing](ticks / length);
          from = from.map((part, at) => part + (stop[at] - part) * done);
          break;
        }
        from = stop;
        ticks -= length;
      }
    }
    return [from[0], from[1], from[2], from[3]];
  }
}
