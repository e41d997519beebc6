// Chooses how a view's parts share the stage, and how large a cell of the main board is. All lengths are CSS pixels.

import { clamp } from "../dom.js";

/** @import { Pane } from "../board/pane.js" */
/** @import { Pixels } from "../board/pictures.js" */
/**
 * `beside` has columns on both sides of the board, for a wide window. `flanked` has narrow ones, with the stats above,
 * for a tall board on a phone. `stacked` has everything above and below a board that fills the width.
 * With `isShort`, as on a small phone that is held sideways, a flanked board has all the height.
 * @typedef {{kind: "beside" | "flanked" | "stacked", left: number, right: number, isShort: boolean}} Layout
 */

export const GAP = 8;
/** A board that would have smaller cells scrolls instead. One of few cells is meant to be seen whole. */
const SMALLEST_CELL = { usual: 9, ofFew: 5 };
const FEW_CELLS = 1000;
const SCROLLING_CELL = 22;
const LARGEST_CELL = 120;
/** The width of a column beside a board on a phone. */
const NARROW = { least: 56, forPart: 92, most: 130 };
/** About how much of a phone's height the stats and a title take. */
const ABOVE = 70;
const SHORT = 320;

/**
 * @param {Pixels} room
 * @param {Pane} main
 * @param {{left: boolean, right: boolean, isPart: boolean}} sides which have a board, and whether those are parts of the main one
 * @returns {Layout}
 */
export function chooseLayout(room, main, sides) {
  const isShort = room.height < SHORT;
  if (isWide(room)) {
    const spare = room.width - main.cellFor(room) * main.breadth - 4 * GAP;
    const each = clamp(spare / 2, Math.min(room.width * 0.2, 160), 200);
    if (sides.left) return { kind: "beside", left: each, right: each, isShort };
    const right = clamp(spare, Math.min(room.width * 0.3, 240), 320);
    return { kind: "beside", left: 0, right, isShort };
  }
  const count = Number(sides.left) + Number(sides.right);
  const height = room.height - (isShort ? 0 : ABOVE);
  const spare = room.width - (height / main.board.height) * main.breadth;
  if (count === 0 || (spare < count * NARROW.least * 0.4 && !sides.isPart)) {
    return { kind: "stacked", left: 0, right: 0, isShort };
  }
  const width = clamp(
    spare / count - GAP,
    sides.isPart ? NARROW.forPart : NARROW.least,
    NARROW.most,
  );
  return { kind: "flanked", left: sides.left ? width : 0, right: sides.right ? width : 0, isShort };
}

/** @param {Pixels} room */
export function isWide({ width, height }) {
  return width >= 360 && width > height * 1.15;
}

/**
 * @param {Pane} main
 * @param {Pixels} room
 * @param {boolean} mayScroll false if nothing would bring the rest of the board into sight
 */
export function mainCell(main, room, mayScroll) {
  const whole = main.cellFor(room);
  const hasFew = main.columns.count * main.board.height <= FEW_CELLS;
  const least = hasFew ? SMALLEST_CELL.ofFew : SMALLEST_CELL.usual;
  return whole < least && mayScroll ? SCROLLING_CELL : Math.min(whole, LARGEST_CELL);
}
