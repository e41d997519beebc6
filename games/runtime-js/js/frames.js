// Places in a game's source.

/** @typedef {readonly [path: string, text: string][]} Files */
/** @typedef {{ file: string, line: number, column: number, name: string }} Frame */

const FRAME = /^\s+at (?:(.*?) \()?(.+?):(\d+):(\d+)\)?$/;

/**
 * The game's own calls in an error's stack, innermost first.
 *
 * @param {unknown} stack
 * @param {Files} files
 * @returns {Frame[]}
 */
export function framesOf(stack, files) {
  return String(stack)
    .split("\n")
    .flatMap((text) => {
      const [, name = "", file, line, column] = FRAME.exec(text) ?? [];
      if (!files.some(([path]) => path === file)) return [];
      return { file, line: Number(line), column: Number(column), name: name.replace(/^<.*/, "") };
    });
}

/**
 * The file and the line where `clue` first is.
 *
 * @param {Files} files
 * @param {string | RegExp} clue
 * @returns {[file: string, line: number] | undefined}
 */
export function findLine(files, clue) {
  for (const [path, text] of files) {
    const at = typeof clue === "string" ? text.indexOf(clue) : text.search(clue);
    if (at >= 0) return [path, text.slice(0, at).split("\n").length];
  }
  return undefined;
}

/**
 * The text of a frame's line.
 *
 * @param {Files} files
 * @param {Frame} frame
 */
export function lineOf(files, { file, line }) {
  return files.find(([path]) => path === file)?.[1].split("\n")[line - 1] ?? "";
}
