// The view and its scene, as the server's changes build them up.

import { Track } from "./track.js";

/** @import { Board, Focus, Image, Panel, Picture, Pointing, Tile, ViewChange } from "../protocol.js" */

/** @type {Pointing} */
const NO_POINTING = {
  prompt: null,
  needless_actions: [],
  tap_action: null,
  flick_action: null,
  drag_action: null,
  own_columns: null,
};

export class View {
  /** @type {Map<string, Picture>} */
  pictures = new Map();
  /** @type {Tile[]} By their numbers, as the images are. */
  tiles = [];
  /** @type {Image[]} */
  images = [];
  /** @type {Board[]} The main one first. */
  boards = [];
  /** @type {number[]} The index of each layer's board. */
  layers = [];
  /** @type {Int32Array[]} A number for each cell, or -1: each board's tiles, and then each layer's images. */
  grids = [];
  /** @type {Track[]} */
  figures = [];
  /** @type {Focus[]} */
  focus = [];
  /** @type {[label: string, value: string][]} */
  stats = [];
  /** @type {Panel[]} */
  panels = [];
  pointing = NO_POINTING;
  pace = "Idle";
  /** @type {number[]} */
  active = [];
  /** @type {number | undefined} Since when pictures have been going round their frames, while they do. */
  liveSince;

  /**
   * @param {ViewChange} change
   * @param {number} now
   * @param {number} tick the milliseconds of one, or 0 for figures to jump to their last stops
   */
  apply(change, now, tick) {
    if (change.fresh) Object.assign(this, { tiles: [], images: [], figures: [] });
    for (const picture of change.pictures ?? []) this.pictures.set(picture.id, picture);
    for (const tile of change.tiles ?? []) this.tiles.push(tile);
    for (const image of change.images ?? []) this.images.push(image);
    if (change.shape) this.#reshape(change.shape);
    for (const [grid, cells] of change.cells ?? []) {
      for (let at = 0; at < cells.length; at += 2) this.grids[grid][cells[at]] = cells[at + 1];
    }
    if (change.figures) this.#move(change.figures, now, change.fresh ? 0 : tick);
    this.focus = change.focus ?? this.focus;
    this.stats = change.stats ?? this.stats;
    this.panels = change.panels ?? this.panels;
    this.pointing = change.pointing ?? this.pointing;
    if (change.turn) [this.pace, this.active] = change.turn;
  }

  /**
   * @param {number} board
   * @param {"Follow" | "Cursor"} kind
   */
  focusOf(board, kind) {
    const focus = this.focus[board];
    return typeof focus === "object" ? focus[kind] : undefined;
  }

  /** When the last figure that has a way to go arrives. */
  get restsAt() {
    return Math.max(...this.figures.map((figure) => figure.arrivesAt));
  }

  /** @param {{boards: Board[], layers: number[]}} shape */
  #reshape({ boards, layers }) {
    this.boards = boards;
    this.layers = layers;
    const all = [...boards, ...layers.map((board) => boards[board])];
    this.grids = all.map(({ width, height }) => new Int32Array(width * height).fill(-1));
  }

  /**
   * @param {NonNullable<ViewChange["figures"]>} figures
   * @param {number} now
   * @param {number} tick
   */
  #move(figures, now, tick) {
    const old = this.figures;
    this.figures = figures.map((figure) => {
      if (typeof figure === "number") return old[figure];
      const look = figure[2];
      const track = new Track(figure, typeof look === "number" ? this.images[look][0] : undefined);
      const before = old.find(({ id, board }) => id === track.id && board === track.board);
      if (tick) track.setOff(before, now, tick);
      return track;
    });
  }
}
