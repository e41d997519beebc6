// The shape and the defaults of a game's assets and scenes. The host checks the limits.

/** @import { Check } from "./checks.js" */

import { Cues } from "../scenes.js";
import {
  between,
  character,
  entries,
  finite,
  gridOf,
  list,
  oneOf,
  optional,
  or,
  record,
  refuse,
  text,
  upTo,
} from "./checks.js";
import { colour, off, panels, some, u16, u32, words } from "./shapes.js";

/**
 * Throws unless `value` has just one of two fields.
 *
 * @param {any} value
 * @param {string} path
 * @param {string} first
 * @param {string} second
 */
function requireEither(value, path, first, second) {
  if (typeof value !== "object" || value === null) refuse(value, path, "an object");
  if ((value[first] === undefined) === (value[second] === undefined)) {
    throw new TypeError(`${path} must have either ${first} or ${second}`);
  }
}

// Assets

/** @type {Check<string[] | Uint8Array>} */
const frame = (value, path) => {
  if (value instanceof Uint8Array) return value;
  if (Array.isArray(value)) return list(text)(value, path);
  return refuse(value, path, "an array of rows, or a PNG file in a Uint8Array");
};

const paintFields = record({
  colour: optional(colour),
  light: or(between(-100, 100), 0),
  opacity: or(upTo(100), 100),
});

/** @type {typeof paintFields} */
const paint = (value, path) => {
  const isColour = typeof value === "string" || Array.isArray(value);
  return paintFields(isColour ? { colour: value } : value, path);
};

const pictureFields = record({
  rows: optional(frame),
  frames: some(frame),
  frameMilliseconds: or(u16, 100),
  once: off,
  paints: or(entries(character, paint), {}),
  showsGlyph: off,
});

/** @type {Check<Omit<ReturnType<typeof pictureFields>, "rows">>} */
const picture = (value, path) => {
  const isFrame = typeof value !== "object" || Array.isArray(value) || value instanceof Uint8Array;
  const given = isFrame ? { rows: frame(value, path) } : value;
  const { rows, ...checked } = pictureFields(given, path);
  requireEither(given, path, "rows", "frames");
  return rows ? { ...checked, frames: [rows] } : checked;
};

const voice = record({
  notes: text,
  wave: or(oneOf(["sine", "triangle", "square", "saw", "noise"]), "square"),
  volume: or(upTo(100), 50),
});

const sampleList = list(between(-(2 ** 15), 2 ** 15 - 1));

/** @type {Check<Int16Array>} */
const samples = (value, path) =>
  value instanceof Int16Array ? value : new Int16Array(sampleList(value, path));

const recording = record({ rate: u32, samples });

/** @type {Check<ReturnType<typeof voice>[] | ReturnType<typeof recording>>} */
const sound = (value, path) => {
  if (typeof value === "string") return [voice({ notes: value }, path)];
  if (Array.isArray(value)) return list(voice)(value, path);
  if (value?.rate !== undefined || value?.samples !== undefined) return recording(value, path);
  return refuse(value, path, "notes, an array of voices, or { rate, samples }");
};

export const assets = record({
  pictures: or(entries(text, picture), {}),
  sounds: or(entries(text, sound), {}),
  swipeBoards: some(text),
});

// Scenes

const imageFields = {
  picture: text,
  colour: optional(colour),
  mirrored: off,
  turns: or(upTo(3), 0),
};
const imageRecord = record(imageFields);

/** @type {typeof imageRecord} */
export const image = (value, path) =>
  imageRecord(typeof value === "object" && value !== null ? value : { picture: value ?? "" }, path);

const layerFields = record({
  fill: optional(image),
  rows: optional(gridOf(image, "images")),
  board: words,
  hidesTiles: off,
});

/** @type {typeof layerFields} */
const layer = (value, path) => {
  const checked = layerFields(value, path);
  requireEither(checked, path, "fill", "rows");
  return checked;
};

const stopFields = {
  row: finite,
  column: finite,
  ticks: or(u16, 0),
  scale: or(finite, 1),
  opacity: or(finite, 1),
  easing: or(oneOf(["steady", "faster", "slower", "smooth"]), "steady"),
};
const stop = record(stopFields);

const basics = { id: text, board: words, width: or(finite, 1), height: or(finite, 1) };
const captionFields = { caption: text, colour: or(colour, "ink") };
const pathFields = { path: list(stop) };

const pictureAtStop = record({ ...basics, ...imageFields, ...stopFields });
const captionAtStop = record({ ...basics, ...captionFields, ...stopFields });
const pictureOnPath = record({ ...basics, ...imageFields, ...pathFields });
const captionOnPath = record({ ...basics, ...captionFields, ...pathFields });

/**
 * A figure at one stop comes out with a path of that stop.
 *
 * @type {Check<ReturnType<typeof pictureOnPath | typeof captionOnPath>>}
 */
const figure = (value, place) => {
  const path =
    typeof value?.id === "string" ? place.replace(/\d+]$/, () => `"${value.id}"]`) : place;
  requireEither(value, path, "picture", "caption");
  const hasPicture = value.picture !== undefined;
  if (value.path !== undefined) return (hasPicture ? pictureOnPath : captionOnPath)(value, path);
  const checked = (hasPicture ? pictureAtStop : captionAtStop)(value, path);
  const { row, column, ticks, scale, opacity, easing, ...rest } = checked;
  return { ...rest, path: [{ row, column, ticks, scale, opacity, easing }] };
};

const cueList = some(record({ number: u32, sound: text }));

const pointing = or(
  record({
    prompt: optional(text),
    needlessActions: some(text),
    tapAction: optional(text),
    flickAction: optional(text),
    dragAction: optional(text),
    ownColumns: optional(record({ first: u16, count: between(1, 2 ** 16 - 1) })),
  }),
  {},
);

const names = or(entries(text, text), {});

/** @type {Check<Record<string, string>>} */
const tileNames = (value, path) => Object.fromEntries(names(value, path));

/**
 * The scene of a seat, or with none of an onlooker.
 *
 * @param {number | undefined} seat
 */
export function scene(seat) {
  /** @type {typeof cueList} */
  const cues = (value, path) => cueList(value instanceof Cues ? value.heardBy(seat) : value, path);
  return record({
    layers: some(layer),
    figures: some(figure),
    cues,
    pointing,
    tileNames,
    pagePanels: panels,
  });
}
