// Building blocks for checking what a game returns. The toolchain would wrap a number that is out
// of range, ignore a misspelt field, and trap without a word on a value of the wrong type.

/**
 * Returns `value` with its defaults filled in, or throws a `TypeError` that names `path`.
 *
 * @template T
 * @typedef {(value: any, path: string) => T} Check
 */

/**
 * @param {unknown} value
 * @param {string} path
 * @param {string} expected
 * @returns {never}
 */
export function refuse(value, path, expected) {
  throw new TypeError(`${path} must be ${expected}, not ${nameOf(value)}`);
}

/** @param {unknown} value */
function nameOf(value) {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (value instanceof Promise) return "a promise";
  if (value instanceof Map) return "a Map";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/**
 * The contract's strings cannot hold half of a surrogate pair, so one becomes U+FFFD.
 *
 * @type {Check<string>}
 */
export const text = (value, path) =>
  typeof value === "string" ? value.toWellFormed() : refuse(value, path, "a string");

/** @type {Check<string>} */
export const character = (value, path) =>
  [...text(value, path)].length === 1 ? text(value, path) : refuse(value, path, "one character");

/** @type {Check<boolean>} */
export const flag = (value, path) =>
  typeof value === "boolean" ? value : refuse(value, path, "true or false");

/** @type {Check<number>} */
export const integer = (value, path) =>
  Number.isSafeInteger(value) ? value : refuse(value, path, "a whole number");

/** @type {Check<number>} */
export const finite = (value, path) =>
  Number.isFinite(value) ? value : refuse(value, path, "a number");

/**
 * @param {number} least
 * @param {number} most
 * @returns {Check<number>}
 */
export function between(least, most) {
  return (value, path) =>
    integer(value, path) >= least && value <= most
      ? value
      : refuse(value, path, `${least} to ${most}`);
}

/** @param {number} most */
export function upTo(most) {
  return between(0, most);
}

/**
 * @template {string} T
 * @param {readonly T[]} names
 * @returns {Check<T>}
 */
export function oneOf(names) {
  return (value, path) =>
    names.includes(value) ? value : refuse(value, path, `one of ${names.join(", ")}`);
}

/**
 * @template T
 * @param {Check<T>} check
 * @returns {Check<T | undefined>}
 */
export function optional(check) {
  return (value, path) => (value === undefined || value === null ? undefined : check(value, path));
}

/**
 * @template T
 * @param {Check<T>} check
 * @param {unknown} fallback
 * @returns {Check<T>}
 */
export function or(check, fallback) {
  return (value, path) => check(value ?? fallback, path);
}

/**
 * @template T
 * @param {Check<T>} check
 * @returns {Check<T[]>}
 */
export function list(check) {
  return (value, path) => {
    if (!Array.isArray(value)) refuse(value, path, "an array");
    // Unlike `map`, this visits the holes of a sparse array.
    return Array.from(value, (item, index) => check(item, `${path}[${index}]`));
  };
}

/**
 * Rows of one length. Equal cells come out as one object, so each is checked once and fills one
 * place in the palette.
 *
 * @template T
 * @param {Check<T>} check
 * @param {string} plural What the cells are.
 * @returns {Check<T[][]>}
 */
export function gridOf(check, plural) {
  return (value, path) => {
    const byIdentity = new Map();
    const byContent = new Map();
    const width = value?.[0]?.length;
    /** @type {Check<T[]>} */
    const row = (cells, path) => {
      if (!Array.isArray(cells)) refuse(cells, path, `an array of ${plural}`);
      if (cells.length !== width) refuse(cells, path, `${width} long, as the first row is`);
      return Array.from(cells, (cell, column) => {
        if (!byIdentity.has(cell)) {
          const checked = () => check(cell, `${path}[${column}]`);
          // JSON leaves out the getters of a class, so such a cell is read first.
          const content = JSON.stringify(cell?.constructor === Object ? cell : checked());
          if (!byContent.has(content)) byContent.set(content, checked());
          byIdentity.set(cell, byContent.get(content));
        }
        return byIdentity.get(cell);
      });
    };
    return list(row)(value, path);
  };
}

/**
 * An object whose fields the game names, as pairs of a name and a value.
 *
 * @template T
 * @param {Check<string>} checkName
 * @param {Check<T>} check
 * @returns {Check<[string, T][]>}
 */
export function entries(checkName, check) {
  return (value, path) => {
    // A Map, too, would pass for an object with no fields.
    const isPlain = typeof value === "object" && !(Symbol.iterator in value);
    if (!isPlain) refuse(value, path, "a plain object");
    return Object.entries(value).map(([name, inner]) => [
      checkName(name, `a name in ${path}`),
      check(inner, `${path}.${name}`),
    ]);
  };
}

/**
 * An object with no fields but these.
 *
 * @template {Record<string, Check<unknown>>} Fields
 * @param {Fields} fields
 * @returns {Check<{ [Name in keyof Fields]: ReturnType<Fields[Name]> }>}
 */
export function record(fields) {
  const names = Object.keys(fields);
  return (value, path) => {
    const isObject = typeof value === "object" && value !== null;
    if (!isObject || Array.isArray(value) || value instanceof Promise) {
      refuse(value, path, "an object");
    }
    for (const name in value) {
      if (!Object.hasOwn(fields, name)) {
        throw new TypeError(`${path} cannot have "${name}"; its fields are ${names.join(", ")}`);
      }
    }
    /** @type {any} */
    const checked = {};
    for (const name of names) checked[name] = fields[name](value[name], `${path}.${name}`);
    return checked;
  };
}
