// Values as text, for the game's log.

const DEEPEST_SHOWN = 3;

/**
 * A value on one line. The limit on depth also ends a cycle.
 *
 * @param {unknown} value
 * @returns {string}
 */
export function show(value, depth = 0) {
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
