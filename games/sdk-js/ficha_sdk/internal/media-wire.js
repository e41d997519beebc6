// Converts assets and scenes to the contract's values, as `wire.js` does the rest.

/** @import * as shapes from "./media-shapes.js" */

import { colour, indexed, panel } from "./wire.js";

/** @typedef {ReturnType<typeof shapes.assets>} Assets */
/** @typedef {ReturnType<ReturnType<typeof shapes.scene>>} Scene */

/** @param {Assets} assets */
export function assets({ pictures, sounds, swipeBoards }) {
  return { pictures: pictures.map(picture), sounds: sounds.map(sound), swipeBoards };
}

/** @param {Assets["pictures"][number]} entry */
function picture([id, { frames, paints, once, frameMilliseconds, showsGlyph }]) {
  return {
    id,
    frames: frames.map((val) => ({ tag: Array.isArray(val) ? "rows" : "png", val })),
    paints: paints.map(([symbol, paint]) => ({ ...paint, symbol, colour: colour(paint.colour) })),
    frameMilliseconds,
    repeats: !once,
    showsGlyph,
  };
}

/** @param {Assets["sounds"][number]} entry */
function sound([id, source]) {
  if (Array.isArray(source)) return { id, source: { tag: "voices", val: source } };
  return { id, source: { tag: "samples", val: { rate: source.rate, values: source.samples } } };
}

/** @param {Scene} scene */
export function scene({ layers, figures, cues, pointing, tileNames, pagePanels }) {
  return {
    layers: layers.map(layer),
    figures: figures.map(figure),
    cues,
    pointing,
    tileNames: Object.entries(tileNames).map(([id, name]) => ({ id, name })),
    pagePanels: pagePanels.map(panel),
  };
}

/** @param {Scene["layers"][number]} layer */
function layer({ fill, rows = [], board, hidesTiles }) {
  const { palette, cells } = indexed(rows);
  return { board, palette: (fill ? [fill] : palette).map(image), cells, hidesTiles };
}

/** @param {ReturnType<typeof shapes.image>} image */
function image(image) {
  const { picture, mirrored, turns } = image;
  return { picture, colour: colour(image.colour), mirrored, turns };
}

/** @param {Scene["figures"][number]} figure */
function figure(figure) {
  const { id, board, width, height, path } = figure;
  const appearance =
    "picture" in figure
      ? { tag: "image", val: image(figure) }
      : { tag: "caption", val: { text: figure.caption, colour: colour(figure.colour) } };
  return { id, board, appearance, width, height, path };
}
