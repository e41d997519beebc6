// The canvases of one board's tiles and images, at one size of cell. Each is drawn once, and then stamped.

import { HUE, cssOf } from "../settings.js";
import { coloursOf, drawTile, drawWord } from "./glyphs.js";
import { drawPicture } from "./pictures.js";

/** @import { Image, Picture, Tile } from "../protocol.js" */
/** @import { Pixels } from "./pictures.js" */

/** Safari allows a page's canvases a few hundred megabytes in all. */
const MOST_PIXELS = 12_000_000;
const LONGEST_SIDE = 2048;

export class Drawings {
  /** @type {Map<string, HTMLCanvasElement | undefined>} */
  #all = new Map();
  #pixels = 0;

  /**
   * @param {Pixels} cell in device pixels
   * @param {number} columns of text in a cell
   */
  constructor(cell, columns) {
    this.cell = cell;
    this.columns = columns;
  }

  /**
   * @param {Picture} picture
   * @param {number} frame
   * @param {Image} image
   * @param {Tile} [labelled] the tile whose glyph goes over the picture, if that shows one
   * @param {Pixels} size
   */
  ofPicture(picture, frame, image, labelled, size = this.cell) {
    const tile = picture.shows_glyph ? labelled : undefined;
    const width = Math.min(Math.max(Math.round(size.width), 1), LONGEST_SIDE);
    const height = Math.min(Math.max(Math.round(size.height), 1), LONGEST_SIDE);
    return this.#kept(`${image} ${frame} ${width} ${height} ${tile?.style} ${tile?.glyph}`, () => {
      const canvas = drawPicture(picture, frame, image, { width, height });
      if (tile) label(canvas, tile);
      return canvas;
    });
  }

  /** @param {Tile} tile */
  ofGlyph(tile) {
    const { glyph, sprite, fill, style } = tile;
    const key = JSON.stringify([glyph, sprite, fill, style]);
    return this.#kept(key, () => drawTile(tile, this.columns, this.cell));
  }

  /**
   * @param {string} key
   * @param {() => HTMLCanvasElement | undefined} draw
   */
  #kept(key, draw) {
    if (!this.#all.has(key)) {
      if (this.#pixels > MOST_PIXELS) {
        this.#all.clear();
        this.#pixels = 0;
      }
      const canvas = draw();
      this.#pixels += canvas ? canvas.width * canvas.height : 1;
      this.#all.set(key, canvas);
    }
    return this.#all.get(key);
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Tile} tile
 */
function label(canvas, { glyph, style }) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const [width, height] = [canvas.width * 0.7, canvas.height * 0.7];
  context.setTransform(1, 0, 0, 1, (canvas.width - width) / 2, (canvas.height - height) / 2);
  context.fillStyle = cssOf(coloursOf(style)[0]);
  drawWord({ context, width, height, line: 1, paper: cssOf(HUE.paper) }, glyph.trim(), 1);
}
