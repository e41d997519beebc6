// What the host puts on a board: the cursor, the cells of a hint, and the labels of rows and columns.

import { fill, h, onChange } from "../dom.js";

/** @import { Position } from "../protocol.js" */
/** @import { Pane } from "./pane.js" */

export class Marks {
  /** They stand outside the pane, so they are left out of one that scrolls. */
  labels = h("div", { class: "labels", "aria-hidden": "true" });
  #cursor = h("span", { class: "mark cursor" });
  #hinted = h("div");
  #pane;

  /** @param {Pane} pane */
  constructor(pane) {
    this.#pane = pane;
    pane.overlay.append(this.#hinted, this.#cursor);
  }

  /** @param {Position[]} hinted */
  show(hinted) {
    const { view, index, board } = this.#pane;
    const cursor = view.focusOf(index, "Cursor");
    this.#cursor.hidden = !cursor;
    if (cursor) place(this.#cursor, cursor);
    this.#showHinted(hinted);
    this.#showLabels(board.row_labels, board.column_labels);
  }

  #showHinted = onChange((/** @type {Position[]} */ cells) => {
    fill(
      this.#hinted,
      cells.map((cell) => place(h("span", { class: "mark hinted" }), cell)),
    );
  });

  #showLabels = onChange((/** @type {string[]} */ rows, /** @type {string[]} */ columns) => {
    const spans = (/** @type {string[]} */ labels) => labels.map((label) => h("span", {}, label));
    fill(
      this.labels,
      h("div", { class: "rows" }, spans(rows)),
      h("div", { class: "columns" }, spans(columns)),
    );
  });
}

/**
 * @param {HTMLElement} mark as large as a cell
 * @param {Position} cell
 */
function place(mark, { row, column }) {
  mark.style.transform = `translate(${column * 100}%, ${row * 100}%)`;
  return mark;
}
