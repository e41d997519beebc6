// The mouse and fingers on the picture: clicks, drags, swipes and scrolling.

import { element } from "./dom.js";
import { tapKey } from "./keyboard.js";

/** @import { Display } from "./display.js" */
/** @import { Outline, Send } from "./protocol.js" */
/**
 * One press, until it comes up. `x` and `y` are where its last step ended.
 * @typedef {{id: number, kind: "drag" | "swipe" | "scroll", x: number, y: number, hasMoved: boolean, key?: string}} Gesture
 */

const BUTTONS = ["primary", "middle", "secondary"];
const DOUBLE_CLICK_MS = 400;
// In CSS pixels.
const TAP_SLOP = 10;
const SWIPE_STEP = 24;
const WHEEL_STEP = 40;

export class Pointer {
  #stage = element("stage", HTMLElement);
  /** @type {Gesture["kind"]} What a finger that moves does on this screen. */
  #fingerDoes = "scroll";
  /** @type {string[]} */
  #padKeys = [];
  /** @type {Gesture | undefined} */
  #gesture;
  #lastClick = { column: -1, row: -1, time: 0 };
  /** The wheel's travel since its last row. */
  #wheel = 0;
  #send;
  #display;

  /**
   * @param {Send} send
   * @param {Display} display
   */
  constructor(send, display) {
    this.#send = send;
    this.#display = display;
    const stage = this.#stage;
    stage.addEventListener("pointerdown", (event) => this.#down(event));
    stage.addEventListener("pointermove", (event) => this.#move(event));
    stage.addEventListener("pointerup", (event) => this.#up(event));
    stage.addEventListener("pointercancel", () => (this.#gesture = undefined));
    stage.addEventListener("wheel", (event) => this.#turnWheel(event), { passive: true });
    // These would take the focus from the game or a field, and open the browser's menu.
    for (const type of ["mousedown", "contextmenu"]) {
      stage.addEventListener(type, (event) => isOnField(event) || event.preventDefault());
    }
  }

  /** @param {Outline} outline */
  follow({ screen, pad, real_time }) {
    this.#padKeys = pad.map(({ key }) => key);
    const steers = real_time && this.#padKeys.some((key) => key.startsWith("Arrow"));
    this.#fingerDoes = screen !== "match" ? "scroll" : steers ? "swipe" : "drag";
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (isOnField(event) || !BUTTONS[event.button]) return;
    const kind = event.pointerType === "mouse" ? "drag" : this.#fingerDoes;
    if (kind === "drag") this.#click(event);
    if (event.button !== 0) return;
    this.#gesture = { id: event.pointerId, kind, x: event.x, y: event.y, hasMoved: false };
    this.#stage.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const gesture = this.#gesture;
    if (gesture?.id !== event.pointerId) return;
    const [right, down] = [event.x - gesture.x, event.y - gesture.y];
    gesture.hasMoved ||= Math.hypot(right, down) > TAP_SLOP;
    if (event.pointerType === "mouse" || !gesture.hasMoved) return;
    if (gesture.kind !== "swipe") {
      // A drag scrolls too, as it may have begun on a panel and not on the board.
      const rows = Math.trunc(down / this.#display.rowHeight);
      gesture.y += rows * this.#display.rowHeight;
      if (rows !== 0) this.#send({ type: "scroll", rows: -rows });
    } else if (Math.hypot(right, down) >= SWIPE_STEP) {
      const key = arrowTowards(right, down);
      // Up tends to turn or jump, which a long swipe should do once.
      const isRepeatedUp = key === "ArrowUp" && gesture.key === key;
      if (this.#padKeys.includes(key) && !isRepeatedUp) tapKey(this.#send, key);
      Object.assign(gesture, { x: event.x, y: event.y, key });
    }
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const gesture = this.#gesture;
    if (gesture?.id !== event.pointerId) return;
    this.#gesture = undefined;
    if (gesture.kind !== "drag") {
      if (gesture.hasMoved) return;
      this.#click({ ...gesture, button: 0, timeStamp: event.timeStamp });
    }
    // A finger that slips over a cell's edge has still only tapped.
    const isTap = event.pointerType !== "mouse" && !gesture.hasMoved;
    this.#send({ type: "up", ...this.#display.cellAt(isTap ? gesture : event) });
  }

  /** @param {{x: number, y: number, button: number, timeStamp: number}} press */
  #click(press) {
    const { column, row } = this.#display.cellAt(press);
    const last = this.#lastClick;
    const double =
      last.column === column && last.row === row && press.timeStamp - last.time < DOUBLE_CLICK_MS;
    this.#lastClick = { column, row, time: press.timeStamp };
    this.#send({ type: "down", column, row, button: BUTTONS[press.button], double });
  }

  /** @param {WheelEvent} event */
  #turnWheel(event) {
    // With Ctrl, it zooms.
    if (event.ctrlKey) return;
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    this.#wheel += isInPixels ? event.deltaY : event.deltaY * WHEEL_STEP;
    if (Math.abs(this.#wheel) < WHEEL_STEP) return;
    // One row for a notch, whatever its size, so that no entry of a menu is skipped.
    this.#send({ type: "scroll", rows: Math.sign(this.#wheel) });
    this.#wheel = 0;
  }
}

/**
 * The arrow key nearest to a direction.
 * @param {number} right
 * @param {number} down
 */
export function arrowTowards(right, down) {
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? "ArrowRight" : "ArrowLeft";
  return down > 0 ? "ArrowDown" : "ArrowUp";
}

/** @param {Event} event */
function isOnField({ target }) {
  return target instanceof HTMLInputElement;
}
