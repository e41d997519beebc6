// The host's cells, kept so that they can be painted again at another size.

/** @import { Frame } from "./protocol.js" */
/** @typedef {{column: number, row: number, ink: number, paper: number, flags: number, symbol: string}} Cell */

export const FLAGS = {
  bold: 1,
  dim: 2,
  italic: 4,
  underlined: 8,
  struck: 16,
  single: 32,
  wide: 64,
};

export class Grid {
  columns = 0;
  rows = 0;
  /** @type {(Cell | undefined)[]} Row by row. The second half of a wide symbol has none. */
  #cells = [];

  /**
   * Returns the cells that the frame has changed.
   * @param {Frame} frame
   */
  apply({ size, runs }) {
    if (size) {
      [this.columns, this.rows] = size;
      this.#cells = new Array(this.columns * this.rows);
    }
    const changed = runs.flatMap(([column, row, ink, paper, flags, text]) => {
      const symbols = flags & FLAGS.single ? [text] : [...text];
      return symbols.map((symbol, at) => ({ column: column + at, row, ink, paper, flags, symbol }));
    });
    for (const cell of changed) {
      const at = cell.row * this.columns + cell.column;
      this.#cells[at] = cell;
      if (cell.flags & FLAGS.wide) this.#cells[at + 1] = undefined;
    }
    return changed;
  }

  get cells() {
    return this.#cells.filter((cell) => cell !== undefined);
  }
}
