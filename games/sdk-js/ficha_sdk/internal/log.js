// Text for the game's log: what `console` is given, and errors that nothing caught.

const DEEPEST_SHOWN = 3;

/** A frame of the engine or of the SDK's glue, which says nothing about the game's mistake. */
const FOREIGN_FRAME = /\(native\)|\/ficha_sdk\/internal\//;

/**
 * A `console` that gives each line to `write`.
 *
 * @param {(line: string) => void} write
 */
export function consoleFor(write) {
  /** @param {unknown[]} values */
  const log = (...values) => {
    const texts = values.map((value) => (typeof value === "string" ? value : show(value)));
    for (const line of texts.join(" ").split("\n")) write(line.toWellFormed());
  };
  return { log, debug: log, info: log, warn: log, error: log };
}

/**
 * The report of a thrown value. The host knows it by its first line, and quotes its last.
 *
 * @param {unknown} thrown
 */
export function traceback(thrown) {
  if (!(thrown instanceof Error)) return `Traceback:\nError: the game threw ${show(thrown)}`;
  // The build names each module from a root of its own, which is no path on the author's disk.
  const frames = (thrown.stack ?? "")
    .split("\n")
    .filter((line) => /^\s+at /.test(line) && !FOREIGN_FRAME.test(line))
    .map((frame) => frame.replace("(/", "("));
  const headline = `${thrown.name}: ${thrown.message}`.replace(/\s*\n\s*/g, " ");
  return ["Traceback:", ...frames, headline].join("\n");
}

/**
 * A value on one line. The limit on depth also ends a cycle.
 *
 * @param {unknown} value
 * @returns {string}
 */
function show(value, depth = 0) {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return `[function ${value.name}]`;
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Error || value instanceof RegExp) return String(value);
  if (depth > DEEPEST_SHOWN) return "...";
  /** @param {unknown} inner */
  const showInner = (inner) => show(inner, depth + 1);
  // Iterating over anything else, such as a generator, could change the game's state.
  const isCollection = [Array, Set, Map].some((kind) => value instanceof kind);
  if (isCollection)
    return `[${Array.from(/** @type {unknown[]} */ (value), showInner).join(", ")}]`;
  const fields = Object.entries(value).map(([name, inner]) => `${name}: ${showInner(inner)}`);
  return `{${fields.join(", ")}}`;
}
