// The words that a scene puts over a board, such as a banner or the points just won, in real type.

import { clamp, h, setText } from "../dom.js";
import { cssOfWords } from "../settings.js";

/** @import { Pane } from "./pane.js" */

/** A letter's size, to the height of a cell, and its limits in CSS pixels. */
const SIZE = { share: 0.62, least: 9, most: 34 };
/** A bold letter's usual width, to its size. */
const LETTER_WIDTH = 0.74;
/** On a board with smaller cells, such as a rival's on a phone, words would hide more than they say. */
const SMALLEST_CELL = 8;

export class Captions {
  #element = h("div", { class: "captions", "aria-hidden": "true" });
  /** @type {Map<string, HTMLElement>} */
  #shown = new Map();
  #pane;

  /** @param {Pane} pane */
  constructor(pane) {
    this.#pane = pane;
    pane.overlay.append(this.#element);
  }

  /** @param {number} now */
  show(now) {
    const { view, index, cell, columns } = this.#pane;
    const old = this.#shown;
    this.#shown = new Map();
    for (const figure of view.figures) {
      if (figure.board !== index || typeof figure.look === "number") continue;
      const [row, column, scale, opacity] = figure.poseAt(now).map((part) => part / 1000);
      const at = column + 0.5 - columns.first;
      if (at < 0 || at > columns.count || cell.height < SMALLEST_CELL) continue;
      const [text, colour] = figure.look;
      const element = old.get(figure.id) ?? this.#element.appendChild(h("span"));
      old.delete(figure.id);
      this.#shown.set(figure.id, element);

      // Long words are made smaller, and moved inwards, until they are all on the board.
      const room = columns.count * cell.width;
      const usual = clamp(cell.height * SIZE.share, SIZE.least, SIZE.most);
      const size = Math.min(usual, room / (text.length * LETTER_WIDTH * Math.max(scale, 1)));
      const half = (text.length * LETTER_WIDTH * size * scale) / 2;
      const x = columns.first * cell.width + clamp(at * cell.width, half, room - half);
      setText(element, text);
      Object.assign(element.style, {
        color: cssOfWords(colour),
        fontSize: `${size}px`,
        opacity,
        transform: `translate(${x}px, ${(row + 0.5) * cell.height}px) translate(-50%, -50%) scale(${scale})`,
      });
    }
    for (const element of old.values()) element.remove();
  }
}
