// Turns what a game threw into a report for the host.

/** @import { Files } from "./frames.js" */

import { Mistake } from "../../sdk-js/ficha_sdk/mistake.js";
import { causeOf } from "./causes.js";
import { findLine, framesOf, lineOf } from "./frames.js";
import { fromLoop } from "./loops.js";
import { show } from "./show.js";

/** What the engine throws when the call is overdue. The host has its own words for that. */
const INTERRUPTED = "InternalError: interrupted";

/**
 * The cause in English and in Spanish, the game's frames, and the engine's own words.
 *
 * @param {unknown} thrown
 * @param {Files} files
 */
export function explain(thrown, files) {
  const original = (thrown instanceof Error ? String(thrown) : show(thrown)).toWellFormed();
  const stack = thrown instanceof Error ? framesOf(thrown.stack, files) : [];
  const frames = original === INTERRUPTED ? fromLoop(stack, files) : stack;
  const [english, spanish, clue] =
    thrown instanceof Mistake
      ? [thrown.message, thrown.spanish, thrown.clue]
      : causeOf(original, {
          source: files.map(([, text]) => text).join("\n"),
          line: frames[0] ? lineOf(files, frames[0]) : "",
          column: frames[0]?.column ?? 0,
        });
  const places = frames.map(({ file, line, name }) => [file, line, name]);
  const found = clue && places.length === 0 && findLine(files, clue);
  return [
    english.toWellFormed(),
    spanish.toWellFormed(),
    found ? [[...found, ""]] : places,
    original,
  ];
}
