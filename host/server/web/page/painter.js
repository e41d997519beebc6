// Paints cells on the canvas, in device pixels.

import { drawBlock } from "./blocks.js";
import { drawBox } from "./boxes.js";
import { cssColour } from "./dom.js";
import { drawFigure } from "./figures.js";
import { FLAGS } from "./grid.js";

/** @import { Pixels } from "./fit.js" */
/** @import { Cell } from "./grid.js" */
/**
 * Where a symbol is drawn. The context's origin is at the cell's corner, and its colours are the ink.
 * @typedef {Pixels & {context: CanvasRenderingContext2D, line: number, paper: string}} Pen
 */

/** The share of the ink in dim text. */
const DIM = 0.55;
/** The height of a line of text, to its font's size. */
const LINE_HEIGHT = 1.17;

export class Painter {
  #context;
  #family = getComputedStyle(document.documentElement).getPropertyValue("--monospace");
  #cell = { width: 1, height: 2 };
  #fontSize = 1;
  #baseline = 1;
  /** The flags that the context's font was set for, as setting it is slow. */
  #fontFlags = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    const context = canvas.getContext("2d");
    if (!context) throw new Error("This browser has no canvas");
    this.#context = context;
  }

  /**
   * Makes the canvas a blank one of `size`.
   * @param {Pixels} size
   * @param {Pixels} cell
   * @param {number} paper
   */
  reset(size, cell, paper) {
    const context = this.#context;
    Object.assign(context.canvas, size);
    context.fillStyle = cssColour(paper);
    context.fillRect(0, 0, size.width, size.height);
    context.textAlign = "center";
    context.font = `100px ${this.#family}`;
    const { width, actualBoundingBoxAscent } = context.measureText("H");
    this.#cell = cell;
    this.#fontSize = Math.min((100 * cell.width) / width, cell.height / LINE_HEIGHT);
    const capitalHeight = (actualBoundingBoxAscent * this.#fontSize) / 100;
    this.#baseline = Math.round((cell.height + capitalHeight) / 2);
    this.#setFont(0);
  }

  /** @param {Cell[]} cells */
  paint(cells) {
    for (const cell of cells) this.#paintCell(cell);
  }

  /** @param {Cell} cell */
  #paintCell({ column, row, ink, paper, flags, symbol }) {
    const context = this.#context;
    const { height } = this.#cell;
    const width = this.#cell.width * (flags & FLAGS.wide ? 2 : 1);
    const line = Math.max(Math.round(this.#cell.width / 8), 1);
    const pen = { context, width, height, line, paper: cssColour(paper) };
    context.setTransform(1, 0, 0, 1, column * this.#cell.width, row * height);
    context.fillStyle = pen.paper;
    context.fillRect(0, 0, width, height);
    if (symbol === " " && !(flags & (FLAGS.underlined | FLAGS.struck))) return;

    context.fillStyle = cssColour(flags & FLAGS.dim ? mix(ink, paper, DIM) : ink);
    if (!drawBlock(pen, symbol)) this.#drawClipped(pen, symbol, flags);
    if (flags & FLAGS.underlined) {
      context.fillRect(0, Math.min(this.#baseline + line, height - line), width, line);
    }
    if (flags & FLAGS.struck) context.fillRect(0, height >> 1, width, line);
  }

  /**
   * Nothing may spill into the next cell, which would keep it after this one has changed.
   * @param {Pen} pen
   * @param {string} symbol
   * @param {number} flags
   */
  #drawClipped(pen, symbol, flags) {
    const { context, width, height } = pen;
    const fontFlags = flags & (FLAGS.bold | FLAGS.italic);
    if (fontFlags !== this.#fontFlags) this.#setFont(fontFlags);
    context.save();
    context.beginPath();
    context.rect(0, 0, width, height);
    context.clip();
    if (!drawBox(pen, symbol) && !drawFigure(pen, symbol)) {
      context.fillText(symbol, width / 2, this.#baseline, width + 1);
    }
    context.restore();
  }

  /** @param {number} flags */
  #setFont(flags) {
    const style = `${flags & FLAGS.italic ? "italic" : ""} ${flags & FLAGS.bold ? "bold" : ""}`;
    this.#context.font = `${style} ${this.#fontSize}px ${this.#family}`;
    this.#fontFlags = flags;
  }
}

/**
 * @param {number} ink
 * @param {number} paper
 * @param {number} share of the ink
 */
function mix(ink, paper, share) {
  /** @param {number} shift */
  const channel = (shift) =>
    Math.round(((ink >> shift) & 255) * share + ((paper >> shift) & 255) * (1 - share)) << shift;
  return channel(16) | channel(8) | channel(0);
}
