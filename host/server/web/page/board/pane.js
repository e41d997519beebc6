// A window onto one board, or onto some of its columns. If the board is larger, the window follows its focus.

import { clamp, h } from "../dom.js";
import { palette, reducesMotion } from "../settings.js";
import { requestFrame } from "./frames.js";
import { Painter } from "./painter.js";

/** @import { Position } from "../protocol.js" */
/** @import { Pixels } from "./pictures.js" */
/** @import { View } from "./view.js" */

/** The share of the window, on each side, that the followed cell keeps out of. */
const MARGIN = 0.35;
/** The time in which the window covers about two thirds of its way. */
const SCROLL_MS = 110;
/** A side board often holds words and numbers, so its cells may be wider than square: up to this. */
const WIDEST_BESIDE = 1.5;

export class Pane {
  canvas = h("canvas", { "aria-hidden": "true" });
  /** It lies over the whole board, and scrolls with it. Its `--cell` and `--row` are a cell's width and height. */
  overlay = h("div", { class: "overlay" });
  element = h("div", { class: "pane" }, this.canvas, this.overlay);
  /** @type {(now: number) => void} */
  onFrame = () => {};
  /** One cell in device pixels, as all the sizes here are, and how many of those make a CSS pixel. */
  #cell = { width: 1, height: 1 };
  #ratio = 1;
  #origin = { x: 0, y: 0 };
  /** @type {Painter | undefined} */
  #painter;
  /** @type {unknown[]} What the painter was made for. */
  #madeFor = [];
  /** When it last scrolled after the focus, and the focus that a scroll by hand has left behind. */
  #followedAt = -Infinity;
  #left = "";

  /**
   * @param {View} view
   * @param {number} index of the board
   * @param {{first: number, count: number}} columns
   */
  constructor(view, index, columns = { first: 0, count: view.boards[index].width }) {
    this.view = view;
    this.index = index;
    this.columns = columns;
    // A phone takes the memory of a canvas in the background.
    this.canvas.addEventListener("contextrestored", () => this.#startAfresh());
  }

  get board() {
    return this.view.boards[this.index];
  }

  /** A cell's width, to its height. A terminal's column is half as wide as its row is high. */
  get aspect() {
    const columns = this.board.cell_width;
    const usual = Math.min(columns / 2, this.index === 0 ? 1 : WIDEST_BESIDE);
    return columns > 5 ? columns / 4 : usual;
  }

  /** The width of all its columns, in heights of a cell. */
  get breadth() {
    return this.columns.count * this.aspect;
  }

  /** In CSS pixels. */
  get cell() {
    return { width: this.#cell.width / this.#ratio, height: this.#cell.height / this.#ratio };
  }

  get scrolls() {
    const [x, y] = this.#range();
    return x[0] < x[1] || y[0] < y[1];
  }

  /**
   * The height of the largest cell with which all of it fits in `room`.
   * @param {Pixels} room
   */
  cellFor({ width, height }) {
    return Math.min(width / this.breadth, height / this.board.height);
  }

  /**
   * A cell is a whole number of device pixels, so nothing is blurred.
   * @param {number} height of a cell, in CSS pixels
   * @param {Pixels} room
   */
  resize(height, room = { width: Infinity, height: Infinity }) {
    const ratio = (this.#ratio = devicePixelRatio);
    const whole = (/** @type {number} */ length) => Math.max(Math.floor(length * ratio), 1);
    this.#cell = { width: whole(height * this.aspect), height: whole(height) };
    const size = {
      width: Math.min(this.columns.count * this.#cell.width, whole(room.width)),
      height: Math.min(this.board.height * this.#cell.height, whole(room.height)),
    };
    const madeFor = [...Object.values(this.#cell), ...Object.values(size), ratio, palette()];
    if (madeFor.every((part, at) => part === this.#madeFor[at])) return;
    this.#madeFor = madeFor;
    Object.assign(this.canvas, size);
    const { style } = this.element;
    style.width = `${size.width / ratio}px`;
    style.height = `${size.height / ratio}px`;
    style.setProperty("--cell", `${this.cell.width}px`);
    style.setProperty("--row", `${this.cell.height}px`);
    this.#startAfresh();
  }

  /**
   * @param {number} right in CSS pixels
   * @param {number} down
   */
  scrollBy(right, down) {
    this.#left = JSON.stringify(this.view.focus[this.index]);
    this.#scrollTo(this.#origin.x + right * this.#ratio, this.#origin.y + down * this.#ratio);
    this.refresh();
  }

  /**
   * The cell at a point of the window, if it shows one there.
   * @param {{clientX: number, clientY: number}} point
   * @returns {Position | undefined}
   */
  cellAt({ clientX, clientY }) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const [x, y] = [(clientX - left) / width, (clientY - top) / height];
    if (!(x >= 0 && x < 1 && y >= 0 && y < 1)) return undefined;
    return {
      row: Math.floor((y * this.canvas.height + this.#origin.y) / this.#cell.height),
      column: Math.floor((x * this.canvas.width + this.#origin.x) / this.#cell.width),
    };
  }

  refresh() {
    requestFrame(this.#paint);
  }

  /** A new size has cleared the canvas, so it is painted at once, before the browser can show it blank. */
  #startAfresh() {
    this.#painter = new Painter(this.canvas, this.view, this.index, this.#cell);
    this.#followedAt = -Infinity;
    if (this.#paint(performance.now())) this.refresh();
  }

  /** @param {number} now */
  #paint = (now) => {
    if (!this.#painter || !this.element.isConnected) return false;
    const isScrolling = this.#follow(now);
    const [x, y] = [Math.round(this.#origin.x), Math.round(this.#origin.y)];
    const transform = `translate(${-x / this.#ratio}px, ${-y / this.#ratio}px)`;
    if (this.overlay.style.transform !== transform) this.overlay.style.transform = transform;
    this.onFrame(now);
    return this.#painter.paint({ x, y }, now) || isScrolling;
  };

  /**
   * Returns true if it has further to go.
   * @param {number} now
   */
  #follow(now) {
    const focus =
      this.view.focusOf(this.index, "Follow") ?? this.view.focusOf(this.index, "Cursor");
    const { x, y } = this.#origin;
    if (!focus || !this.scrolls || JSON.stringify(this.view.focus[this.index]) === this.#left) {
      this.#scrollTo(x, y);
      return false;
    }
    const [xs, ys] = this.#range();
    const goal = [
      clamp(inSight(x, (focus.column + 0.5) * this.#cell.width, this.canvas.width), ...xs),
      clamp(inSight(y, (focus.row + 0.5) * this.#cell.height, this.canvas.height), ...ys),
    ];
    const jumps = reducesMotion() || this.#followedAt === -Infinity;
    // After a rest, it starts as if one frame had passed.
    const passed = clamp(now - this.#followedAt, 0, 34);
    const share = jumps ? 1 : 1 - Math.exp(-passed / SCROLL_MS);
    this.#followedAt = now;
    this.#scrollTo(x + (goal[0] - x) * share, y + (goal[1] - y) * share);
    return Math.hypot(goal[0] - this.#origin.x, goal[1] - this.#origin.y) > 0.5;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #scrollTo(x, y) {
    const [xs, ys] = this.#range();
    this.#origin = { x: clamp(x, ...xs), y: clamp(y, ...ys) };
  }

  /** @returns {[least: number, most: number][]} Of the origin, across and down. */
  #range() {
    const { first, count } = this.columns;
    return [
      [first * this.#cell.width, (first + count) * this.#cell.width - this.canvas.width],
      [0, this.board.height * this.#cell.height - this.canvas.height],
    ];
  }
}

/**
 * The nearest origin from which `point` is well inside a window of this length.
 * @param {number} origin
 * @param {number} point
 * @param {number} length
 */
function inSight(origin, point, length) {
  return clamp(origin, point - length * (1 - MARGIN), point - length * MARGIN);
}
