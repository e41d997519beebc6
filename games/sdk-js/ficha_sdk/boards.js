// Grids of tiles. The host draws, scales and scrolls them.

/** @import { Position } from "./inputs.js" */

/**
 * A colour that the player's theme chooses.
 *
 * @typedef {"ink" | "muted" | "paper" | "shade" | "highlight" | "red" | "orange" | "yellow"
 *   | "green" | "cyan" | "blue" | "purple" | "pink" | "brown" | "grey" | "white" | "black"} Hue
 */

/** @typedef {Hue | readonly [red: number, green: number, blue: number]} Colour */
/** @typedef {"bold" | "dim" | "italic" | "underline" | "reverse" | "strike"} Emphasis */
/** @typedef {"right" | "left" | "below"} Place */

/**
 * One thing that a cell can hold. If it has a picture, it may leave out both `glyph` and `ascii`.
 *
 * @typedef {object} Tile
 * @property {string} id What it is, for scripts and tests. Several tiles may share one.
 * @property {string} [glyph]
 * @property {string} [ascii] It must tell the tile from the others without colour.
 * @property {Colour} [colour]
 * @property {Colour} [background]
 * @property {readonly Emphasis[]} [emphasis]
 * @property {boolean} [fill] Whether a scaled cell repeats the glyph, as a wall does.
 * @property {readonly (readonly string[])[]} [sprites] Larger drawings, each of 2, 3 or 4 rows.
 */

/**
 * @typedef {object} Board
 * @property {string} id
 * @property {readonly (readonly Tile[])[]} rows From the top, all of one length.
 * @property {string} [title]
 * @property {number} [cellWidth] In terminal columns: by default 2, which looks square.
 * @property {readonly string[]} [rowLabels]
 * @property {readonly string[]} [columnLabels]
 * @property {Position} [cursor]
 * @property {Position} [follow] A cell to keep in sight, on a board with no cursor.
 * @property {Place} [place] Where a side board goes: by default to the right.
 */

/**
 * The rows of a grid, given what is at each position.
 *
 * @template T
 * @param {number} width
 * @param {number} height
 * @param {(position: Position) => T} cell
 */
export function grid(width, height, cell) {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => cell({ row, column })),
  );
}
