// The picture: which grid to ask the host for, and where and when to paint it.

import { element, isTouch, place } from "./dom.js";
import { chooseFit, clamp, largestCell } from "./fit.js";
import { Grid } from "./grid.js";
import { Painter } from "./painter.js";

/** @import { Frame, Outline, Position, Send, Size } from "./protocol.js" */

/** How long the old picture stays while a grid of another size is awaited. */
const RESIZE_WAIT_MS = 1000;

export class Display {
  #stage = element("stage", HTMLElement);
  #canvas = element("cells", HTMLCanvasElement);
  #painter = new Painter(this.#canvas);
  #grid = new Grid();
  /** @type {Outline["sizes"]} */
  #sizes = [];
  #paper = 0;
  #room = this.#measure();
  #fit = chooseFit(this.#room, this.#sizes);
  /** What is on the canvas: its grid, and where it is in the window. */
  #shown = { columns: 1, rows: 1, box: new DOMRect() };
  /** Whether the canvas needs painting whole. */
  #isStale = true;
  /** @type {number | undefined} Set while a grid is awaited. */
  #timer;
  #send;
  #onMoved;

  /**
   * @param {Send} send
   * @param {() => void} onMoved called when cells have changed their places in the window
   */
  constructor(send, onMoved) {
    this.#send = send;
    this.#onMoved = onMoved;
    new ResizeObserver(() => this.#resize()).observe(this.#stage);
    this.#watchPixelRatio();
    // A phone takes the memory of a canvas in the background.
    this.#canvas.addEventListener("contextrestored", () => this.#paintAll());
  }

  /** @returns {Size} */
  get window() {
    return { columns: this.#fit.columns, rows: this.#fit.rows };
  }

  /** In CSS pixels. */
  get rowHeight() {
    return this.#fit.cell.height / this.#room.ratio;
  }

  /**
   * @param {Outline} outline
   */
  follow({ sizes, theme }) {
    const wasMatch = this.#sizes.length > 0;
    this.#sizes = sizes;
    this.#paper = theme.paper;
    this.#resize(wasMatch);
  }

  /** @param {Frame} frame */
  show(frame) {
    const changed = this.#grid.apply(frame);
    this.#isStale ||= Boolean(frame.size);
    if (this.#isStale) this.#paintUnlessAwaiting();
    else this.#painter.paint(changed);
  }

  /**
   * The cell at a point of the window, or the nearest.
   * @param {{x: number, y: number}} point
   * @returns {Position}
   */
  cellAt({ x, y }) {
    const { columns, rows, box } = this.#shown;
    return {
      column: clamp(Math.floor(((x - box.x) / box.width) * columns) || 0, 0, columns - 1),
      row: clamp(Math.floor(((y - box.y) / box.height) * rows) || 0, 0, rows - 1),
    };
  }

  /**
   * Where some cells of one row are in the window.
   * @param {Position & {columns: number}} cells
   */
  rectangleOf({ column, row, columns }) {
    const { box } = this.#shown;
    const [width, height] = [box.width / this.#shown.columns, box.height / this.#shown.rows];
    return new DOMRect(box.x + column * width, box.y + row * height, columns * width, height);
  }

  /** @param {boolean} mayKeepFit */
  #resize(mayKeepFit = false) {
    const [room, fit] = [this.#room, this.#fit];
    this.#room = this.#measure();
    const isSameRoom = JSON.stringify(room) === JSON.stringify(this.#room);
    this.#fit = chooseFit(this.#room, this.#sizes, isSameRoom && mayKeepFit ? fit : undefined);
    if (isSameRoom && JSON.stringify(fit) === JSON.stringify(this.#fit)) return;
    if (!isSameSize(fit, this.#fit)) this.#send({ type: "window", ...this.window });
    this.#isStale = true;
    this.#paintUnlessAwaiting();
  }

  /** A frame for the old grid may say that the window is too small, and must not flash by. */
  #paintUnlessAwaiting() {
    if (isSameSize(this.#grid, this.#fit)) this.#paintAll();
    else this.#timer ??= setTimeout(() => this.#paintAll(), RESIZE_WAIT_MS);
  }

  #paintAll() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const { columns, rows } = this.#grid;
    if (columns === 0) return;
    const room = this.#room;
    const cell = isSameSize(this.#grid, this.#fit) ? this.#fit.cell : largestCell(room, this.#grid);
    const [width, height] = [columns * cell.width, rows * cell.height];
    const x = room.x + Math.floor((room.width - width) / 2);
    const y = room.y + Math.floor((room.height - height) / 2);
    const box = new DOMRect(...[x, y, width, height].map((pixels) => pixels / room.ratio));
    place(this.#canvas, box);
    this.#painter.reset({ width, height }, cell, this.#paper);
    this.#painter.paint(this.#grid.cells);
    this.#shown = { columns, rows, box };
    this.#isStale = false;
    this.#onMoved();
  }

  /** The stage, in device pixels. */
  #measure() {
    const box = this.#stage.getBoundingClientRect();
    const ratio = devicePixelRatio;
    const [x, y] = [Math.ceil(box.x * ratio), Math.ceil(box.y * ratio)];
    const [right, bottom] = [Math.floor(box.right * ratio), Math.floor(box.bottom * ratio)];
    return { x, y, width: right - x, height: bottom - y, ratio, isTouch };
  }

  /** Moving the window to another screen can change the ratio and nothing else. */
  #watchPixelRatio() {
    const onChange = () => {
      this.#resize();
      this.#watchPixelRatio();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", onChange, { once: true });
  }
}

/**
 * @param {Size} one
 * @param {Size} other
 */
function isSameSize(one, other) {
  return one.columns === other.columns && one.rows === other.rows;
}
