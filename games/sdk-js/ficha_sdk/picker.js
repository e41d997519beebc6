// Lets a keyboard choose a cell, in a game that has only clicks.

/**
 * @import { Input, Position } from "./inputs.js"
 * @import { Language } from "./language.js"
 * @import { Action } from "./manifests.js"
 */

import { DIRECTIONS, step } from "./inputs.js";
import { arrows } from "./manifests.js";

export class Picker {
  /** The ids of `actions`. */
  static IDS = [...DIRECTIONS, "choose"];

  /** @type {Position | undefined} It shows from the first key, so a mouse never sees it. */
  cursor;

  /**
   * @param {Language} language
   * @returns {Action[]}
   */
  static actions(language) {
    const label = language.pick("Choose", "Elegir");
    return [...arrows(language, "repeat"), { id: "choose", label, keys: ["space", "enter"] }];
  }

  /**
   * Returns the cell that `input` chooses, which may be off the board. A key that only moves the
   * cursor chooses none.
   *
   * @param {Input} input
   * @param {(cell: Position) => boolean} isOnBoard
   * @returns {Position | undefined}
   */
  pick(input, isOnBoard) {
    if (input.type === "line") {
      const [, row = 0, column = 0] = /^\s*(\d+)[\s,]+(\d+)\s*$/.exec(input.text) ?? [];
      return { row: Number(row) - 1, column: Number(column) - 1 };
    }
    if (input.type !== "press") return undefined;
    if (this.cursor && input.action === "choose") return this.cursor;
    const next = this.cursor ? step(this.cursor, input.action) : { row: 0, column: 0 };
    if (next && isOnBoard(next)) this.cursor = next;
    return undefined;
  }
}
