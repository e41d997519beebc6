// A board for a screen reader: a table that lies unseen over the picture, with a button for each cell.

import { fill, h } from "../dom.js";
import { say } from "../words.js";

/** @import { Position } from "../protocol.js" */
/** @import { Pane } from "./pane.js" */

/** Nobody could listen to a larger board. The text-only page still has it. */
const MOST_CELLS = 1024;

export class Reader {
  #table = h("div", { class: "reader", role: "table" });
  /** @type {HTMLElement[]} */
  #buttons = [];
  #pane;

  /** @param {Pane} pane */
  constructor(pane) {
    this.#pane = pane;
    const { width, height } = pane.board;
    if (width * height > MOST_CELLS) return;
    const cell = (/** @type {number} */ row, /** @type {number} */ column) => {
      const button = h("button", { tabindex: -1, "data-row": row, "data-column": column });
      this.#buttons.push(button);
      return h("div", { role: "cell" }, button);
    };
    const rows = Array.from({ length: height }, (_, row) =>
      h("div", { role: "row" }, ...Array.from({ length: width }, (_, column) => cell(row, column))),
    );
    fill(this.#table, rows);
    pane.overlay.append(this.#table);
  }

  show() {
    const { title, width } = this.#pane.board;
    this.#table.setAttribute("aria-label", title || say("board"));
    this.#buttons.forEach((button, at) => {
      const words = this.describe({ row: Math.floor(at / width), column: at % width });
      if (button.getAttribute("aria-label") !== words) button.setAttribute("aria-label", words);
    });
  }

  /**
   * As in `9, 1: red`.
   * @param {Position} cell
   */
  describe({ row, column }) {
    const { view, index, board } = this.#pane;
    const tile = view.tiles[view.grids[index][row * board.width + column]];
    const name =
      tile?.name ?? [tile?.id.replace(/[-_]/g, " "), tile?.glyph.trim()].join(" ").trim();
    return `${board.row_labels[row] ?? row + 1}, ${board.column_labels[column] ?? column + 1}: ${name}`;
  }
}
