// Converts between the SDK's values and the contract's, as componentize-qjs spells them: a variant
// is `{ tag, val }`, and a 64-bit number is a bigint.

/**
 * @import { Input } from "../inputs.js"
 * @import * as shapes from "./shapes.js"
 */

/** @typedef {{ tag: string, val?: any }} Variant */
/** @typedef {{ id: string, value: Variant }} Chosen */

/**
 * @param {readonly Chosen[]} settings
 * @returns {Record<string, number | string>}
 */
export function readSettings(settings) {
  return Object.fromEntries(
    settings.map(({ id, value: { tag, val } }) => [id, tag === "number" ? Number(val) : val]),
  );
}

/**
 * @param {Variant} input
 * @returns {Input}
 */
export function readInput({ tag, val }) {
  const type = /** @type {Input["type"]} */ (tag);
  switch (type) {
    case "press":
    case "release":
      return { type, action: val };
    case "character":
      return { type, character: val };
    case "line":
      return { type, text: val };
    case "click":
      return { type, ...val };
    default:
      return { type };
  }
}

/**
 * @param {Input} input
 * @returns {Variant}
 */
function input(input) {
  const tag = input.type;
  switch (tag) {
    case "press":
    case "release":
      return { tag, val: input.action };
    case "character":
      return { tag, val: input.character };
    case "line":
      return { tag, val: input.text };
    case "click":
      return { tag, val: { board: input.board, position: input.position, button: input.button } };
    default:
      return { tag };
  }
}

/** @param {ReturnType<typeof shapes.plan>} plan */
export function plan({ steps, cells }) {
  return {
    steps: steps.map((step) =>
      step.type === "wait" ? { tag: "wait", val: step.ticks } : { tag: "send", val: input(step) },
    ),
    cells,
  };
}

/**
 * @param {ReturnType<ReturnType<typeof shapes.followUp>>} followUp
 * @param {readonly Chosen[]} current Only these tell a choice from a text.
 */
export function followUp({ label, settings }, current) {
  const changed = current.flatMap(({ id, value: { tag } }) => {
    const value = settings[id];
    if (value === undefined) return [];
    return { id, value: { tag, val: tag === "number" ? BigInt(value) : value } };
  });
  return { label, settings: changed };
}

/** @param {ReturnType<typeof shapes.manifest>} manifest */
export function manifest(manifest) {
  return { ...manifest, modes: manifest.modes.map(mode) };
}

/** @param {ReturnType<typeof shapes.mode>} mode */
function mode(mode) {
  const actions = mode.actions.map(({ keys, ...action }) => ({
    ...action,
    bindings: keys.map(({ key, seat }) => ({
      key: [...key].length === 1 ? { tag: "character", val: key } : { tag: key },
      seat,
    })),
  }));
  return { ...mode, actions, settings: mode.settings.map(setting) };
}

/** @param {ReturnType<typeof shapes.setting>} setting */
export function setting({ id, label, ...kind }) {
  if ("choices" in kind) return { id, label, kind: { tag: "choice", val: kind } };
  if ("longest" in kind) return { id, label, kind: { tag: "text", val: kind } };
  const val = { least: BigInt(kind.least), most: BigInt(kind.most), default: BigInt(kind.default) };
  return { id, label, kind: { tag: "number", val } };
}

/** @param {ReturnType<typeof shapes.panels>[number]} panel */
export function panel(panel) {
  const lines = panel.lines.map((line) =>
    line.map((span) => ({ text: span.text, style: style(span) })),
  );
  return { ...panel, lines };
}

/** @param {ReturnType<typeof shapes.view>} view */
export function view(view) {
  const { outcome } = view;
  return {
    ...view,
    board: board(view.board),
    sideBoards: view.sideBoards.map(board),
    stats: view.stats.map((stat) => ({ ...stat, value: statValue(stat.value) })),
    panels: view.panels.map(panel),
    outcome: outcome && {
      summary: outcome.summary,
      seats: outcome.seats.map((seat) => ({ ...seat, score: BigInt(seat.score) })),
    },
  };
}

/** @param {number | string | { milliseconds: number }} value */
function statValue(value) {
  if (typeof value === "number") return { tag: "number", val: BigInt(value) };
  if (typeof value === "string") return { tag: "text", val: value };
  return { tag: "time", val: BigInt(value.milliseconds) };
}

/** @param {ReturnType<typeof shapes.board>} board */
function board({ rows, cursor, follow, ...board }) {
  const { palette, cells } = indexed(rows);
  return {
    ...board,
    width: rows[0]?.length ?? 0,
    height: rows.length,
    palette: palette.map(tile),
    cells,
    focus: focus(cursor, follow),
  };
}

/**
 * A grid as its distinct items, and an index into those for each cell.
 *
 * @template T
 * @param {T[][]} rows
 */
export function indexed(rows) {
  const items = rows.flat();
  const palette = [...new Set(items)];
  const indexes = new Map(palette.map((item, index) => [item, index]));
  // A typed array crosses in one copy.
  return { palette, cells: new Uint16Array(items.map((item) => indexes.get(item) ?? 0)) };
}

/**
 * @param {object | undefined} cursor
 * @param {object | undefined} follow
 */
function focus(cursor, follow) {
  if (cursor) return { tag: "cursor", val: cursor };
  return follow ? { tag: "follow", val: follow } : { tag: "nowhere" };
}

/** @param {ReturnType<typeof shapes.tile>} tile */
function tile(tile) {
  const { id, glyph, ascii, fill, sprites } = tile;
  return { id, glyph, ascii, style: style(tile), fill, sprites: sprites.map((rows) => ({ rows })) };
}

/** @param {Pick<ReturnType<typeof shapes.tile>, "colour" | "background" | "emphasis">} styled */
function style(styled) {
  return {
    foreground: colour(styled.colour),
    background: colour(styled.background),
    emphasis: Object.fromEntries(styled.emphasis.map((name) => [name, true])),
  };
}

/** @param {string | number[] | undefined} colour */
export function colour(colour) {
  return colour && { tag: typeof colour === "string" ? "named" : "rgb", val: colour };
}
