// A tile that has no picture, as a canvas: its largest sprite, or else its glyph.

import { EMPHASIS, HUE, cssOf, cssOfWords } from "../settings.js";
import { drawBlock } from "./blocks.js";
import { drawBox } from "./boxes.js";
import { newCanvas } from "./pictures.js";
import { drawShape } from "./shapes.js";

/** @import { Colour, Style, Tile } from "../protocol.js" */
/** @import { Pixels } from "./pictures.js" */
/**
 * Where one symbol is drawn. The context's origin is at its corner, and its colours are the ink.
 * @typedef {Pixels & {context: CanvasRenderingContext2D, line: number, paper: string}} Pen
 */

/** Box lines and blocks, which must meet those of the next cell. */
const JOINING = /[\u2500-\u259f]/;
const MONOSPACE = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';
/** The share of the ink in dim text. */
const DIM = 0.55;
/** A letter's size and a shape's width, to the height of their cell. */
const LETTER = 0.68;
const SHAPE = 0.62;

/**
 * The colours of a tile's glyph, and of what is behind it if that is not the paper.
 * @param {Style} style
 * @returns {[ink: Colour, background: Colour | null]}
 */
export function coloursOf([foreground, background, emphasis]) {
  const ink = foreground ?? HUE.ink;
  return emphasis & EMPHASIS.reverse ? [background ?? HUE.paper, ink] : [ink, background];
}

/**
 * With `undefined` for a blank tile.
 * @param {Tile} tile
 * @param {number} columns of text in a cell of its board
 * @param {Pixels} size
 */
export function drawTile({ glyph, sprite, fill, style }, columns, size) {
  const rows = sprite ?? [glyph];
  if (!rows.join("").trim()) return undefined;
  const context = newCanvas(size);
  const [ink, background] = coloursOf(style);
  const pen = { context, ...size, line: 1, paper: cssOf(background ?? HUE.paper) };
  context.fillStyle = cssOf(ink);
  if (rows.length > 1 || fill || JOINING.test(rows[0])) {
    drawRows(pen, rows, Math.max(columns, Math.min(columns, 2) * rows.length), fill, style[2]);
  } else {
    if (background === null) context.fillStyle = cssOfWords(ink);
    drawWord(pen, rows[0].trim(), style[2]);
  }
  decorate(pen, style[2]);
  return context.canvas;
}

/**
 * A glyph in the middle of its cell, as large as fits.
 * @param {Pen} pen
 * @param {string} text
 * @param {number} emphasis
 */
export function drawWord(pen, text, emphasis) {
  const { context, width, height } = pen;
  const side = Math.min(height * SHAPE, width * 0.9);
  context.save();
  context.translate((width - side) / 2, 0);
  const isShape = drawShape({ ...pen, width: side, line: Math.max(side / 9, 1) }, text);
  context.restore();
  if (isShape) return;
  setFont(context, height * LETTER, emphasis);
  const shrink = Math.min((width * 0.96) / context.measureText(text).width, 1);
  setFont(context, height * LETTER * shrink, emphasis);
  write(pen, text);
}

/**
 * Rows of symbols that together cover the cell, as they do in a terminal.
 * @param {Pen} pen
 * @param {string[]} rows
 * @param {number} columns
 * @param {boolean} fills whether a short row is repeated, and not centred
 * @param {number} emphasis
 */
function drawRows(pen, rows, columns, fills, emphasis) {
  const { context } = pen;
  const ink = context.fillStyle;
  const edge = (/** @type {number} */ at) => Math.round((at * pen.width) / columns);
  const top = (/** @type {number} */ at) => Math.round((at * pen.height) / rows.length);
  setFont(context, Math.min(pen.height / rows.length / 1.17, pen.width / columns / 0.6), emphasis);
  rows.forEach((row, y) => {
    const own = row.match(/\P{M}\p{M}*/gu) ?? [" "];
    const symbols = fills ? Array.from({ length: columns }, (_, x) => own[x % own.length]) : own;
    const first = Math.max((columns - symbols.length) >> 1, 0);
    symbols.forEach((symbol, at) => {
      const x = first + at;
      const [width, height] = [edge(x + 1) - edge(x), top(y + 1) - top(y)];
      const part = {
        ...pen,
        width,
        height,
        line: Math.max(Math.round(pen.height / 12), 1),
      };
      context.setTransform(1, 0, 0, 1, edge(x), top(y));
      context.fillStyle = ink;
      if (!drawBlock(part, symbol) && !drawBox(part, symbol) && !drawShape(part, symbol)) {
        write(part, symbol);
      }
    });
  });
  context.resetTransform();
  context.fillStyle = ink;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} size
 * @param {number} emphasis
 */
function setFont(context, size, emphasis) {
  const slant = emphasis & EMPHASIS.italic ? "italic" : "";
  context.font = `${slant} ${emphasis & EMPHASIS.bold ? "bold" : ""} ${size}px ${MONOSPACE}`;
  context.textAlign = "center";
}

/**
 * With its capitals in the middle.
 * @param {Pen} pen
 * @param {string} text
 */
function write({ context, width, height }, text) {
  const capital = context.measureText("H").actualBoundingBoxAscent;
  context.fillText(text, width / 2, Math.round((height + capital) / 2));
}

/**
 * @param {Pen} pen
 * @param {number} emphasis
 */
function decorate({ context, width, height }, emphasis) {
  const line = Math.max(Math.round(height / 18), 1);
  if (emphasis & EMPHASIS.underline) context.fillRect(0, Math.round(height * 0.85), width, line);
  if (emphasis & EMPHASIS.strike) context.fillRect(0, (height - line) >> 1, width, line);
  if (emphasis & EMPHASIS.dim) {
    context.globalCompositeOperation = "destination-in";
    context.globalAlpha = DIM;
    context.fillRect(0, 0, width, height);
  }
}
