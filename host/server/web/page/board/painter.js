// Paints one board on a canvas: its layers, its tiles and its figures. Only the cells that differ from the last frame,
// or that a figure touches, are painted again.

import { HUE, cssOf } from "../settings.js";
import { Drawings } from "./drawings.js";
import { coloursOf } from "./glyphs.js";
import { frameAt } from "./pictures.js";

/** @import { Picture } from "../protocol.js" */
/** @import { Pixels } from "./pictures.js" */
/** @import { Track } from "./track.js" */
/** @import { View } from "./view.js" */
/** @typedef {HTMLCanvasElement | string | undefined} Coat A drawing, a colour or nothing, in one cell. */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & Pixels & {drawing: HTMLCanvasElement, opacity: number}} Stamp */

export class Painter {
  #context;
  #view;
  #index;
  #drawings;
  /** @type {Coat[][]} What the canvas has: for each depth, a coat in each cell. */
  #painted = [];
  /** @type {Stamp[]} */
  #stamps = [];
  #origin = { x: NaN, y: NaN };
  /** Whether the frame being painted has anything that moves on by itself. */
  #isMoving = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {View} view
   * @param {number} index of the board
   * @param {Pixels} cell in device pixels
   */
  constructor(canvas, view, index, cell) {
    this.#context = /** @type {CanvasRenderingContext2D} */ (
      canvas.getContext("2d", { alpha: false })
    );
    this.#view = view;
    this.#index = index;
    this.#drawings = new Drawings(cell, view.boards[index].cell_width);
  }

  /**
   * Returns true if the next frame may differ.
   * @param {Point} origin the pixel of the board that is at the canvas's corner
   * @param {number} now
   */
  paint(origin, now) {
    const context = this.#context;
    this.#isMoving = false;
    const figures = this.#view.figures.filter(({ board }) => board === this.#index);
    const depths = this.#depths(figures, now);
    const stamps = figures.flatMap((figure) => this.#stampOf(figure, now) ?? []);
    const hasScrolled = origin.x !== this.#origin.x || origin.y !== this.#origin.y;
    if (hasScrolled || depths.length !== this.#painted.length) this.#painted = depths.map(() => []);
    this.#origin = origin;

    /** @type {Set<number>} */
    const stale = new Set();
    this.#eachCell(
      { ...origin, width: context.canvas.width, height: context.canvas.height },
      (at) => {
        depths.forEach((coatAt, depth) => {
          const coat = coatAt(at);
          if (coat !== this.#painted[depth][at]) stale.add(at);
          this.#painted[depth][at] = coat;
        });
      },
    );
    if (stale.size === 0 && isSame(stamps, this.#stamps)) return this.#isMoving;
    for (const stamp of [...this.#stamps, ...stamps]) this.#eachCell(stamp, (at) => stale.add(at));
    this.#stamps = stamps;

    context.setTransform(1, 0, 0, 1, -origin.x, -origin.y);
    for (const at of stale) this.#paintCell(at);
    for (const { drawing, x, y, width, height, opacity } of stamps) {
      context.globalAlpha = opacity;
      context.drawImage(drawing, x, y, width, height);
    }
    context.globalAlpha = 1;
    return this.#isMoving;
  }

  /** @param {number} at */
  #paintCell(at) {
    const { width, height } = this.#drawings.cell;
    const columns = this.#view.boards[this.#index].width;
    const [x, y] = [(at % columns) * width, Math.floor(at / columns) * height];
    for (const coats of this.#painted) {
      const coat = coats[at];
      if (typeof coat === "string") {
        this.#context.fillStyle = coat;
        this.#context.fillRect(x, y, width, height);
      } else if (coat) {
        this.#context.drawImage(coat, x, y);
      }
    }
  }

  /**
   * Visits the cells that a rectangle of the board touches.
   * @param {Point & Pixels} area
   * @param {(at: number) => void} visit
   */
  #eachCell({ x, y, width, height }, visit) {
    const [board, cell] = [this.#view.boards[this.#index], this.#drawings.cell];
    const right = Math.min(Math.ceil((x + width) / cell.width), board.width);
    const bottom = Math.min(Math.ceil((y + height) / cell.height), board.height);
    for (let row = Math.max(Math.floor(y / cell.height), 0); row < bottom; row++) {
      for (let column = Math.max(Math.floor(x / cell.width), 0); column < right; column++) {
        visit(row * board.width + column);
      }
    }
  }

  /**
   * What each depth has in a cell, from the deepest: the background, each layer, and the tiles.
   * @param {Track[]} figures
   * @param {number} now
   * @returns {((at: number) => Coat)[]}
   */
  #depths(figures, now) {
    const { boards, layers, grids, tiles, images, pictures } = this.#view;
    const paper = cssOf(HUE.paper);
    const ofImage = (/** @type {number} */ number) => {
      const picture = pictures.get(images[number]?.[0]);
      return (
        picture && this.#drawings.ofPicture(picture, this.#frame(picture, now), images[number])
      );
    };
    const ofLayers = layers.flatMap((board, layer) =>
      board === this.#index ? [lookUp(grids[boards.length + layer], ofImage)] : [],
    );
    if (boards[this.#index].hides_tiles) return [() => paper, ...ofLayers];

    // Reversed colours are a glyph's way to fill its cell, which a picture does not need.
    const ofBackground = (/** @type {number} */ number) => {
      const { picture, style } = tiles[number];
      return cssOf((picture ? style : coloursOf(style))[1] ?? HUE.paper);
    };
    const ofTile = (/** @type {number} */ number) => {
      const tile = tiles[number];
      if (figures.some(({ id }) => id === tile.id)) return undefined;
      const picture = pictures.get(tile.picture ?? "");
      if (!picture) return this.#drawings.ofGlyph(tile);
      const frame = this.#frame(picture, now);
      return this.#drawings.ofPicture(picture, frame, [picture.id, tile.style[0], false, 0], tile);
    };
    const own = grids[this.#index];
    return [lookUp(own, ofBackground), ...ofLayers, lookUp(own, ofTile)];
  }

  /**
   * @param {Track} figure
   * @param {number} now
   * @returns {Stamp | undefined}
   */
  #stampOf(figure, now) {
    const { pictures, images } = this.#view;
    this.#isMoving ||= now < figure.arrivesAt;
    const picture = pictures.get(figure.picture ?? "");
    if (!picture || typeof figure.look !== "number") return undefined;
    const [row, column, scale, opacity] = figure.poseAt(now).map((part) => part / 1000);
    const { cell } = this.#drawings;
    const box = {
      width: (figure.width / 1000) * cell.width,
      height: (figure.height / 1000) * cell.height,
    };
    // A side board's cells differ in shape from one screen to the next, so a picture there keeps its own.
    const [across, down] =
      this.#index > 0 && cell.width > cell.height ? fitted(picture, box) : [box.width, box.height];
    // It is drawn at the largest size that it reaches, and made smaller from there.
    const largest = Math.max(...figure.path.map((stop) => stop[2])) / 1000 || 1;
    const drawing = this.#drawings.ofPicture(
      picture,
      this.#frame(picture, now, figure),
      images[figure.look],
      picture.shows_glyph ? this.#tileNamed(figure.id) : undefined,
      { width: across * largest, height: down * largest },
    );
    const [width, height] = [Math.round(across * scale), Math.round(down * scale)];
    const x = Math.round((column + 0.5) * cell.width - width / 2);
    const y = Math.round((row + 0.5) * cell.height - height / 2);
    return drawing && opacity > 0 ? { drawing, x, y, width, height, opacity } : undefined;
  }

  /** @param {string} id */
  #tileNamed(id) {
    const { grids, tiles } = this.#view;
    return tiles[grids[this.#index].find((number) => tiles[number]?.id === id) ?? -1];
  }

  /**
   * A picture that repeats goes round while the game's time runs, or its figure moves. Any other shows its frames
   * once, from when a figure gets it.
   * @param {Picture} picture
   * @param {number} now
   * @param {Track} [figure]
   */
  #frame(picture, now, figure) {
    const count = picture.frames.length;
    if (count === 1) return 0;
    const goesOn = figure && (!picture.repeats || now < figure.arrivesAt);
    const own = goesOn ? figure.pictureSince : -Infinity;
    const age = now - (picture.repeats ? (this.#view.liveSince ?? own) : own);
    this.#isMoving ||= age < (picture.repeats ? Infinity : count * picture.frame_milliseconds);
    return frameAt(picture, age);
  }
}

/**
 * @param {Pixels} picture
 * @param {Pixels} box
 */
function fitted(picture, box) {
  const scale = Math.min(box.width / picture.width, box.height / picture.height);
  return [picture.width * scale, picture.height * scale];
}

/**
 * Finds the coat for each number in a grid once.
 * @param {Int32Array} grid
 * @param {(number: number) => Coat} find
 * @returns {(at: number) => Coat}
 */
function lookUp(grid, find) {
  /** @type {Map<number, Coat>} */
  const found = new Map();
  return (at) => {
    if (!found.has(grid[at])) found.set(grid[at], find(grid[at]));
    return found.get(grid[at]);
  };
}

/**
 * @param {Stamp[]} stamps
 * @param {Stamp[]} others
 */
function isSame(stamps, others) {
  const parts = /** @type {const} */ (["drawing", "x", "y", "width", "height", "opacity"]);
  const isEqual = (/** @type {Stamp} */ stamp, /** @type {number} */ at) =>
    parts.every((part) => stamp[part] === others[at][part]);
  return stamps.length === others.length && stamps.every(isEqual);
}
