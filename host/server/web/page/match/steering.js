// One finger, or the mouse, steering: a swipe is an arrow, and a quick one downwards a flick.

/** @import { Control } from "../protocol.js" */
/** @import { Controls } from "./controls.js" */

/** In CSS pixels: how far a swipe goes for an action that is done once, and the least for each step of one that repeats. */
const SWIPE = 16;
const SHORTEST_STEP = 14;
/** A flick ends at least this fast, in pixels a millisecond, and is at least this long. */
const FLICK = { speed: 0.7, length: 36 };
/** The speed is that over so many milliseconds. */
const SPEED_WINDOW_MS = 90;

export class Steering {
  /** Where its last step ended. */
  #from;
  /** @type {{x: number, y: number, time: number}[]} */
  #trail = [];
  /** @type {Control | undefined} */
  #last;
  #holder;
  #game;

  /**
   * @param {PointerEvent} event
   * @param {{controls: Controls, seat: number | undefined, cell: number, flick: Control | undefined}} game
   */
  constructor(event, game) {
    this.#from = { x: event.clientX, y: event.clientY };
    this.#holder = `swipe ${event.pointerId}`;
    this.#game = game;
    this.#note(event);
  }

  /**
   * An action that repeats is done once for each cell that the finger crosses, so a piece keeps up with it.
   * @param {PointerEvent} event
   */
  move(event) {
    const { controls, seat, cell } = this.#game;
    const isFlicking = this.#note(event);
    const [right, down] = [event.clientX - this.#from.x, event.clientY - this.#from.y];
    const isAcross = Math.abs(right) > Math.abs(down);
    const way = isAcross ? right : down;
    const arrow = isAcross ? (way > 0 ? "Right" : "Left") : way > 0 ? "Down" : "Up";
    const control = controls.withArrow(arrow, seat);
    const step = control?.trigger === "Repeat" ? Math.max(cell, SHORTEST_STEP) : SWIPE;
    const steps = Math.floor(Math.abs(way) / step);
    // Steps down might land the piece, and the flick would then drop the next.
    if (steps === 0 || (isFlicking && !isAcross)) return;
    if (control?.trigger === "Repeat")
      for (let done = 0; done < steps; done++) controls.tap(control);
    else if (control && control !== this.#last) controls.press(this.#holder, control);
    this.#last = control;
    const gone = Math.sign(way) * steps * step;
    this.#from = isAcross
      ? { x: this.#from.x + gone, y: event.clientY }
      : { x: event.clientX, y: this.#from.y + gone };
  }

  /** @param {PointerEvent} event */
  end(event) {
    const { controls, flick } = this.#game;
    if (this.#note(event) && event.clientY - this.#from.y >= FLICK.length) controls.tap(flick);
    this.cancel();
  }

  cancel() {
    this.#game.controls.release(this.#holder);
  }

  /**
   * Returns true if the finger is flicking.
   * @param {PointerEvent} event
   */
  #note({ clientX: x, clientY: y, timeStamp: time }) {
    while (this.#trail[1]?.time < time - SPEED_WINDOW_MS) this.#trail.shift();
    this.#trail.push({ x, y, time });
    const [first] = this.#trail;
    const isFast = y - first.y >= FLICK.speed * (time - first.time);
    return this.#game.flick !== undefined && isFast && y - first.y > 2 * Math.abs(x - first.x);
  }
}
