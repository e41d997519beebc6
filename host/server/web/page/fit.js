// Chooses the grid, and the size of its cells in whole device pixels.

/** @import { Outline, Size } from "./protocol.js" */
/** @typedef {{width: number, height: number}} Pixels */
/** @typedef {Pixels & {ratio: number, isTouch: boolean}} Room `ratio` is device pixels to a CSS pixel. */
/** @typedef {Size & {cell: Pixels}} Fit */

const SMALLEST_MENU = { columns: 40, rows: 12 };
const USUAL_MENU = { columns: 80, rows: 24 };
/** In columns. The main menu spreads to the edges of any grid. */
const WIDEST_MENU = 90;
const LARGEST_GRID = { columns: 400, rows: 150 };
/** The rows of a menu on a touch screen: the fewest with cells of the usual shape, and with tall ones. */
const TOUCH_MENU_ROWS = { usual: 15, tall: 22 };

// In CSS pixels. A phone is held nearer than a laptop, so its text can be smaller.
const LEGIBLE_WIDTH = { touch: 6, mouse: 7 };
const COMFORTABLE_WIDTH = { touch: 8, mouse: 9 };
const WIDEST_MENU_CELL = 14;
const TALLEST_MENU_CELL = 34;

/** A larger scale has finer sprites, which are worth a slightly smaller board. */
const GAIN_PER_SCALE = 1.06;
/** How much text under the comfortable size counts against a larger board, from 0 to 1. */
const WEIGHT_OF_TEXT = 0.75;
/** Cells of this share of the best size stay, so that a panel which grows and shrinks moves nothing. */
const NEARLY = 0.85;

/**
 * It depends on nothing that the grid itself changes, so it cannot loop.
 * @param {Room} room
 * @param {Outline["sizes"]} sizes none for a menu
 * @param {Fit} [current] that of the same match in the same room, which is kept if it will do
 * @returns {Fit}
 */
export function chooseFit(room, sizes, current) {
  if (sizes.length === 0) return filling(room, menuCell(room), WIDEST_MENU);
  const { columns, rows, cell } = bestSize(room, sizes);
  const holdsIt = current && current.columns >= columns && current.rows >= rows;
  if (holdsIt && current.cell.height >= NEARLY * cell.height) return current;
  // The host has its layouts for an upright grid only as long as the grid stays one.
  const isUpright = columns < USUAL_MENU.columns && rows >= columns >> 1;
  const widestUpright = Math.min(
    USUAL_MENU.columns - 1,
    2 * Math.floor(room.height / cell.height) + 1,
  );
  return filling(room, cell, isUpright ? widestUpright : LARGEST_GRID.columns);
}

/**
 * @param {Room} room
 * @param {Pixels} cell
 * @param {number} mostColumns
 */
function filling(room, cell, mostColumns) {
  return {
    columns: clamp(Math.floor(room.width / cell.width), 1, mostColumns),
    rows: clamp(Math.floor(room.height / cell.height), 1, LARGEST_GRID.rows),
    cell,
  };
}

/**
 * The largest cell, about twice as high as wide, with which `size` fits in `room`.
 * @param {Pixels} room
 * @param {Size} size
 * @returns {Pixels}
 */
export function largestCell(room, { columns, rows }) {
  const widest = Math.max(Math.floor(room.width / columns), 1);
  const height = clamp(Math.floor(room.height / rows), 2, 2 * widest);
  return { width: Math.min(widest, Math.ceil(height / 2)), height };
}

/**
 * @param {Room} room
 * @param {Outline["sizes"]} sizes
 */
function bestSize(room, sizes) {
  const pointer = room.isTouch ? "touch" : "mouse";
  const choices = sizes.map(({ columns, rows, scale }) => {
    const cell = largestCell(room, {
      columns: Math.max(columns, SMALLEST_MENU.columns),
      rows: Math.max(rows, SMALLEST_MENU.rows),
    });
    const width = cell.width / room.ratio;
    const comfort = Math.min(width / COMFORTABLE_WIDTH[pointer], 1) ** WEIGHT_OF_TEXT;
    const worth = scale * cell.height * comfort * GAIN_PER_SCALE ** scale;
    return { columns, rows, cell, worth: width >= LEGIBLE_WIDTH[pointer] ? worth : 0 };
  });
  choices.sort((one, other) => other.worth - one.worth || other.cell.height - one.cell.height);
  return choices[0];
}

/** @param {Room} room */
function menuCell(room) {
  const suited = room.isTouch ? { ...SMALLEST_MENU, rows: TOUCH_MENU_ROWS.usual } : USUAL_MENU;
  /** @param {Size} size */
  const widestFor = (size) =>
    Math.floor(Math.min(room.width / size.columns, room.height / size.rows / 2));
  const wanted = clamp(
    widestFor(suited),
    Math.round(COMFORTABLE_WIDTH.mouse * room.ratio),
    Math.round(WIDEST_MENU_CELL * room.ratio),
  );
  const width = clamp(wanted, 1, widestFor(SMALLEST_MENU));
  const tall = Math.min(room.height / TOUCH_MENU_ROWS.tall, TALLEST_MENU_CELL * room.ratio);
  return { width, height: Math.max(2 * width, room.isTouch ? Math.floor(tall) : 0) };
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}
