// The mouse and fingers on the stage: taps, long presses, drags and swipes.
//
// Nothing is sent until a gesture is known for what it is, so one that the browser cancels leaves no half of a move.

import { Steering } from "./steering.js";

/** @import { Pane } from "../board/pane.js" */
/** @import { Info, Position, Send } from "../protocol.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Stage } from "./stage.js" */
/**
 * One press, until it comes up. `x` and `y` are where it began, and `last` where it last was.
 * @typedef {object} Gesture
 * @property {number} x
 * @property {number} y
 * @property {PointerEvent} last
 * @property {Pane} [pane]
 * @property {Position} [cell]
 * @property {number} [seat]
 * @property {Steering} [steering]
 * @property {boolean} hasMoved
 * @property {number} [timer]
 */

const BUTTONS = /** @type {const} */ (["Primary", "Middle", "Secondary"]);
/** In CSS pixels. A finger that slips by less has still only tapped. */
const TAP_SLOP = 10;
/** The share of a cell after which a drag on a swipe board has its direction. */
const SWIPE_SHARE = 0.35;
const LONG_PRESS_MS = 450;

export class Gestures {
  /** @type {Map<number, Gesture>} */
  #gestures = new Map();
  #lastPointerAt = -Infinity;
  #stage;
  #controls;
  #info;
  #send;

  /**
   * @param {Stage} stage
   * @param {Controls} controls
   * @param {Info} info
   * @param {Send} send
   */
  constructor(stage, controls, info, send) {
    this.#stage = stage;
    this.#controls = controls;
    this.#info = info;
    this.#send = send;
    const { element } = stage;
    element.addEventListener("pointerdown", (event) => this.#down(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", (event) => this.#up(event));
    element.addEventListener("pointercancel", ({ pointerId }) => this.#finish(pointerId));
    element.addEventListener("click", (event) => this.#choose(event));
    element.addEventListener("wheel", (event) => this.#turnWheel(event), { passive: true });
    // Chromium takes a quick swipe for a fling even where nothing scrolls, and drops the next tap to stop it.
    const keep = (/** @type {TouchEvent} */ event) => {
      if (event.cancelable && (this.#gestures.size > 0 || this.#paneOf(event)))
        event.preventDefault();
    };
    element.addEventListener("touchmove", keep, { passive: false });
    // These would take the focus from the prompt, and open the browser's menu.
    for (const type of ["mousedown", "contextmenu"]) {
      element.addEventListener(type, (event) => this.#paneOf(event) && event.preventDefault());
    }
  }

  cancel() {
    for (const pointer of [...this.#gestures.keys()]) this.#finish(pointer);
  }

  /** Whether a swipe is an arrow, and not a drag. */
  get steers() {
    const wants = this.#info.is_real_time || this.#stage.view.pointing.tap_action !== null;
    return wants && this.#controls.all.some((control) => this.#controls.arrowOf(control));
  }

  /** @param {Event} event */
  #paneOf({ target }) {
    const frames = this.#stage.frames;
    return frames.find(({ pane }) => target instanceof Node && pane.element.contains(target))?.pane;
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const { view, frames, element } = this.#stage;
    const pane = this.#paneOf(event);
    const isBeside =
      event.target instanceof Element && event.target.closest("button, a, form, .below");
    const isFinger = event.pointerType !== "mouse";
    if (!pane && (isBeside || !isFinger || !this.steers)) return;
    const cell = pane?.cellAt(event);
    if (event.button !== 0)
      return BUTTONS[event.button] && this.#click(pane, cell, BUTTONS[event.button]);

    // Two people at one screen each have a half of it.
    const { seats } = this.#info;
    const seat = seats[Math.floor((event.clientX / innerWidth) * seats.length)];
    /** @type {Gesture} */
    const gesture = {
      x: event.clientX,
      y: event.clientY,
      last: event,
      pane,
      cell,
      seat,
      hasMoved: false,
    };
    if (this.steers) {
      const flick = this.#controls.withAction(view.pointing.flick_action, seat);
      const game = { controls: this.#controls, seat, flick, cell: frames[0].pane.cell.width };
      gesture.steering = new Steering(event, game);
    } else if (isFinger && view.pointing.prompt === null) {
      // A finger has no second button. A game that has words for pointing has said how one plays.
      gesture.timer = setTimeout(() => {
        this.#finish(event.pointerId);
        this.#click(pane, cell, "Secondary");
      }, LONG_PRESS_MS);
    }
    this.#gestures.set(event.pointerId, gesture);
    element.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const gesture = this.#gestures.get(event.pointerId);
    if (!gesture) return;
    const { pane, cell, last, steering } = gesture;
    const [right, down] = [event.clientX - gesture.x, event.clientY - gesture.y];
    gesture.last = event;
    gesture.hasMoved ||= Math.hypot(right, down) > TAP_SLOP;
    if (!gesture.hasMoved) return;
    clearTimeout(gesture.timer);
    if (steering) return steering.move(event);
    if (!pane || !cell) return;
    if (pane.scrolls)
      return pane.scrollBy(last.clientX - event.clientX, last.clientY - event.clientY);
    const hasDirection = Math.hypot(right, down) >= pane.cell.height * SWIPE_SHARE;
    if (!hasDirection || !this.#info.swipe_boards.includes(pane.board.id)) return;
    const isAcross = Math.abs(right) > Math.abs(down);
    this.#finish(event.pointerId);
    this.#drag(pane, cell, {
      row: cell.row + (isAcross ? 0 : Math.sign(down)),
      column: cell.column + (isAcross ? Math.sign(right) : 0),
    });
  }

  /** @param {PointerEvent} event */
  #up(event) {
    this.#lastPointerAt = event.timeStamp;
    const gesture = this.#gestures.get(event.pointerId);
    if (!gesture) return;
    const { pane, cell, seat, steering, hasMoved } = gesture;
    steering?.end(event);
    this.#finish(event.pointerId);
    if (hasMoved && (steering || pane?.scrolls)) return;
    const end = hasMoved ? pane?.cellAt(event) : cell;
    const tap = this.#controls.withAction(this.#stage.view.pointing.tap_action, seat);
    if (tap && !hasMoved && !pane?.index) this.#controls.tap(tap);
    else if (end?.row === cell?.row && end?.column === cell?.column) this.#click(pane, cell);
    else if (pane && cell && end) this.#drag(pane, cell, end);
  }

  /**
   * A screen reader clicks a cell's button with no pointer.
   * @param {MouseEvent} event
   */
  #choose(event) {
    const { row, column } = /** @type {HTMLElement} */ (event.target).dataset;
    const isPointers = event.detail > 0 && event.timeStamp - this.#lastPointerAt < LONG_PRESS_MS;
    if (row && !isPointers)
      this.#click(this.#paneOf(event), { row: Number(row), column: Number(column) });
  }

  /** @param {WheelEvent} event */
  #turnWheel(event) {
    // With Ctrl, it zooms.
    if (!event.ctrlKey) this.#paneOf(event)?.scrollBy(event.deltaX, event.deltaY);
  }

  /** @param {number} pointer */
  #finish(pointer) {
    const gesture = this.#gestures.get(pointer);
    clearTimeout(gesture?.timer);
    gesture?.steering?.cancel();
    this.#gestures.delete(pointer);
  }

  /**
   * @param {Pane} pane
   * @param {Position} from
   * @param {Position} to
   */
  #drag(pane, from, to) {
    const { width, height } = pane.board;
    if (to.row < 0 || to.row >= height || to.column < 0 || to.column >= width) return;
    this.#controls.tap(this.#controls.withAction(this.#stage.view.pointing.drag_action));
    this.#click(pane, from);
    this.#click(pane, to);
  }

  /**
   * @param {Pane | undefined} pane
   * @param {Position | undefined} cell
   * @param {(typeof BUTTONS)[number] | undefined} button
   */
  #click(pane, cell, button = "Primary") {
    if (pane && cell) this.#send({ type: "click", board: pane.board.id, ...cell, button });
  }
}
