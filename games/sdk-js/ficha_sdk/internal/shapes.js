// The shape and the defaults of each value that a game returns. The host checks the limits.

/**
 * @import { Plan } from "../game.js"
 * @import { Check } from "./checks.js"
 */

import {
  character,
  flag,
  gridOf,
  integer,
  list,
  oneOf,
  optional,
  or,
  record,
  refuse,
  text,
  upTo,
} from "./checks.js";

const MOST_U32 = 2 ** 32 - 1;

const u8 = upTo(2 ** 8 - 1);
export const u16 = upTo(2 ** 16 - 1);
export const u32 = upTo(MOST_U32);
export const count = upTo(Number.MAX_SAFE_INTEGER);
export const words = or(text, "");
export const off = or(flag, false);

/**
 * A list that may be left out.
 *
 * @template T
 * @param {Check<T>} check
 */
export const some = (check) => or(list(check), []);

// Manifests

const choice = record({ id: text, label: text });
const choiceSetting = record({ id: text, label: text, choices: list(choice), default: words });
const textSetting = record({ id: text, label: text, longest: u16, default: words });
const numberSetting = record({
  id: text,
  label: text,
  least: integer,
  most: integer,
  default: integer,
});

/** @type {Check<ReturnType<typeof choiceSetting | typeof textSetting | typeof numberSetting>>} */
export const setting = (value, path) => {
  if (value?.longest !== undefined) return textSetting(value, path);
  if (value?.choices === undefined) return numberSetting(value, path);
  const checked = choiceSetting(value, path);
  return { ...checked, default: checked.default || (checked.choices[0]?.id ?? "") };
};

// prettier-ignore
const KEY_NAMES = [
  "up", "down", "left", "right", "space", "enter", "tab", "backspace", "delete", "home", "end",
  "page-up", "page-down",
];

/** @type {Check<string>} */
const key = (value, path) => {
  const name = value === " " ? "space" : text(value, path);
  if ([...name].length === 1 || KEY_NAMES.includes(name)) return name;
  return refuse(value, path, `one character, or one of ${KEY_NAMES.join(", ")}`);
};

const seatKey = record({ key, seat: u8 });

/** @type {Check<{ key: string, seat?: number }>} */
const binding = (value, path) =>
  typeof value === "object" ? seatKey(value, path) : { key: key(value, path) };

const action = record({
  id: text,
  label: text,
  keys: some(binding),
  trigger: or(oneOf(["once", "repeat", "hold"]), "once"),
});

export const mode = record({
  id: text,
  title: text,
  summary: words,
  help: words,
  seats: or(record({ least: u8, most: u8, computer: some(u8) }), { least: 1, most: 1 }),
  timing: or(oneOf(["turn-based", "real-time"]), "turn-based"),
  tickRate: or(u16, 30),
  ranking: or(
    oneOf(["unranked", "highest-score", "lowest-score", "fastest", "most-wins"]),
    "highest-score",
  ),
  accounts: off,
  winPoints: or(u16, 0),
  settings: some(setting),
  actions: some(action),
  strengths: some(choice),
});

export const manifest = record({
  id: text,
  title: text,
  modes: list(mode),
  summary: words,
  version: words,
  author: words,
  help: words,
  modeHeading: words,
});

// Boards

// prettier-ignore
const hue = oneOf([
  "ink", "muted", "paper", "shade", "highlight", "red", "orange", "yellow", "green", "cyan", "blue",
  "purple", "pink", "brown", "grey", "white", "black",
]);
const channels = list(u8);

/** @type {Check<ReturnType<typeof hue> | number[]>} */
export const colour = (value, path) => {
  if (!Array.isArray(value)) return hue(value, path);
  return value.length === 3 ? channels(value, path) : refuse(value, path, "[red, green, blue]");
};

const style = {
  colour: optional(colour),
  background: optional(colour),
  emphasis: some(oneOf(["bold", "dim", "italic", "underline", "reverse", "strike"])),
};

const tileFields = record({
  id: text,
  glyph: text,
  ascii: text,
  ...style,
  fill: off,
  sprites: some(list(text)),
});

/**
 * A tile that has a picture may leave out both glyphs. To leave out one is a mistake.
 *
 * @type {typeof tileFields}
 */
export const tile = (value, path) => {
  const isBare = value?.constructor === Object && (value.glyph ?? value.ascii) === undefined;
  return tileFields(isBare ? { ...value, glyph: "", ascii: "" } : value, path);
};

const position = record({ row: u16, column: u16 });
const place = or(oneOf(["right", "left", "below"]), "right");

export const board = record({
  id: text,
  rows: gridOf(tile, "tiles"),
  title: words,
  cellWidth: or(u8, 2),
  rowLabels: some(text),
  columnLabels: some(text),
  cursor: optional(position),
  follow: optional(position),
  place,
});

// Views

const time = record({ milliseconds: count });

/** @type {Check<number | string | { milliseconds: number }>} */
const statValue = (value, path) => {
  if (typeof value === "string") return text(value, path);
  return typeof value === "object" ? time(value, path) : integer(value, path);
};

const styledText = record({ text, ...style });

/** @type {typeof styledText} */
const span = (value, path) => styledText(typeof value === "string" ? { text: value } : value, path);

const tone = or(oneOf(["plain", "good", "bad"]), "plain");
const promptKind = or(oneOf(["command", "text", "characters"]), "command");
const finish = oneOf(["won", "lost", "drawn", "finished"]);
const standing = record({ finish, rank: u8, score: integer });

export const panels = some(record({ id: text, title: words, lines: list(list(span)), place }));

const viewFields = record({
  board,
  sideBoards: some(board),
  stats: some(record({ id: text, label: text, value: statValue })),
  panels,
  messages: some(record({ number: u32, text, tone })),
  prompt: optional(record({ text, kind: promptKind, secret: off })),
  active: or(list(u8), [0]),
  private: off,
  pace: or(oneOf(["idle", "animating", "running"]), "idle"),
  outcome: optional(record({ summary: text, seats: list(standing) })),
});

/** @type {typeof viewFields} */
export const view = (value, path) => {
  const checked = viewFields(value, path);
  if (!checked.outcome) return checked;
  return { ...checked, active: [], prompt: undefined, private: false, pace: "idle" };
};

// Inputs and plans

export const verdict = oneOf(["rejected", "accepted", "moved"]);

const button = or(oneOf(["primary", "secondary", "middle"]), "primary");

/** @type {Record<string, Check<any>>} */
const STEPS = {
  press: record({ type: text, action: text }),
  release: record({ type: text, action: text }),
  character: record({ type: text, character }),
  backspace: record({ type: text }),
  line: record({ type: text, text }),
  click: record({ type: text, board: text, position, button }),
  left: record({ type: text }),
  returned: record({ type: text }),
  wait: record({ type: text, ticks: u32 }),
};
const stepType = oneOf(Object.keys(STEPS));

/** @type {Check<Plan["steps"][number]>} */
const step = (value, path) => STEPS[stepType(value?.type, `${path}.type`)](value, path);

export const plan = record({ steps: list(step), cells: some(position) });

// Extras

/** @type {Check<number>} */
export const quietTicks = (value, path) => (value > MOST_U32 ? MOST_U32 : u32(value, path));

export const preferences = record({
  recommendedMode: optional(text),
  boardScales: some(record({ board: text, largest: u8 })),
  tailPanels: some(text),
  lettersYield: off,
  resignAction: optional(text),
  softDropAction: optional(text),
  defaultStrength: optional(text),
});

/**
 * A match to follow one that has these settings.
 *
 * @param {Record<string, number | string>} current
 */
export function followUp(current) {
  /** @type {Record<string, Check<number | string | undefined>>} */
  const settings = {};
  for (const [id, value] of Object.entries(current)) {
    settings[id] = typeof value === "number" ? optional(integer) : optional(text);
  }
  return record({ label: words, settings: or(record(settings), {}) });
}
