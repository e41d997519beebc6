// What players do.

/**
 * A cell, counted from 0 at the top left.
 *
 * @typedef {{ row: number, column: number }} Position
 */

/**
 * One input.
 *
 * - `press`: an action was pressed, or repeated.
 * - `release`: an action whose trigger is `hold` was let go.
 * - `character`, `backspace`: a key at a `characters` prompt.
 * - `line`: a line as typed, without its ending. It is empty for a bare Enter.
 * - `click`: a click on a cell, which may lie outside the board with that id.
 * - `left`, `returned`: the seat's player lost their connection, or came back.
 *
 * @typedef {{ type: "press", action: string }
 *   | { type: "release", action: string }
 *   | { type: "character", character: string }
 *   | { type: "backspace" }
 *   | { type: "line", text: string }
 *   | { type: "click", board: string, position: Position, button: Button }
 *   | { type: "left" }
 *   | { type: "returned" }} Input
 */

/** @typedef {"primary" | "secondary" | "middle"} Button */

/**
 * What came of an input: nothing, something short of a move, or a move, which rewind steps by.
 *
 * @typedef {"rejected" | "accepted" | "moved"} Verdict
 */

/** The ids of the `arrows` actions. */
export const DIRECTIONS = Object.freeze(["up", "down", "left", "right"]);

/**
 * The next cell in one of `DIRECTIONS`, which may be off the board. For any other action there is
 * none.
 *
 * @param {Position} position
 * @param {string} direction
 * @returns {Position | undefined}
 */
export function step({ row, column }, direction) {
  switch (direction) {
    case "up":
      return { row: row - 1, column };
    case "down":
      return { row: row + 1, column };
    case "left":
      return { row, column: column - 1 };
    case "right":
      return { row, column: column + 1 };
    default:
      return undefined;
  }
}
