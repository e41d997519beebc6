// Finds the loop that an interrupted game is in. The engine knows only the last call that each
// function made, so the rest goes by indentation.

/** @import { Files, Frame } from "./frames.js" */

import { lineOf } from "./frames.js";

/** A `while` is the likelier to be endless, so it is looked for first. */
const LOOPS = [/^\s*(while\b|do\b|for ?\(;;)/, /^\s*for\b/];

/**
 * `frames`, but starting at the loop, if one is found.
 *
 * @param {Frame[]} frames
 * @param {Files} files
 */
export function fromLoop(frames, files) {
  for (const loop of LOOPS) {
    for (const [index, frame] of frames.entries()) {
      const isLoop = (/** @type {number} */ line) => loop.test(lineOf(files, { ...frame, line }));
      const around = blocksAround(frame, files);
      // A loop that calls nothing lies after the innermost frame's line.
      const after = index === 0 ? linesAfter(frame, around, files) : [];
      const line = around.findLast(isLoop) ?? after.find(isLoop);
      if (line) return [{ ...frame, line }, ...frames.slice(index + 1)];
    }
  }
  return frames;
}

/**
 * The frame's line, and then the first line of each block that holds it.
 *
 * @param {Frame} frame
 * @param {Files} files
 */
function blocksAround(frame, files) {
  const lines = [];
  for (let [line, depth] = [frame.line, Infinity]; line > 0 && depth > 0; line--) {
    const indent = indentOf(files, { ...frame, line });
    if (indent >= depth) continue;
    lines.push(line);
    depth = indent;
  }
  return lines;
}

/**
 * The rest of the frame's function. At a file's top level, those of its lines that are not indented.
 *
 * @param {Frame} frame
 * @param {number[]} around
 * @param {Files} files
 */
function linesAfter(frame, around, files) {
  const indent = (/** @type {number} */ line) => indentOf(files, { ...frame, line });
  const length = files.find(([path]) => path === frame.file)?.[1].split("\n").length ?? 0;
  const rest = Array.from({ length: length - frame.line }, (_, at) => frame.line + 1 + at);
  if (frame.name === "") return rest.filter((line) => indent(line) === 0);
  const isHead = (/** @type {number} */ line) =>
    [frame.name, "constructor"].some((name) => lineOf(files, { ...frame, line }).includes(name));
  const depth = indent(around.find(isHead) ?? frame.line);
  const end = rest.findIndex((line) => indent(line) <= depth);
  return end < 0 ? rest : rest.slice(0, end);
}

/**
 * A blank line belongs to any block.
 *
 * @param {Files} files
 * @param {Frame} frame
 */
function indentOf(files, frame) {
  const indent = lineOf(files, frame).search(/\S/);
  return indent < 0 ? Infinity : indent;
}
