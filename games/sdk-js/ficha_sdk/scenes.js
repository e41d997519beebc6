// What one viewer sees and hears besides their view.

/** @import { Colour } from "./boards.js" */
/** @import { Panel } from "./views.js" */

/**
 * It must keep the secrets that the view keeps, even in the ids and the order of its figures.
 *
 * @typedef {object} Scene
 * @property {readonly Layer[]} [layers] The lowest first.
 * @property {readonly Figure[]} [figures] The lowest first.
 * @property {Cues | readonly Cue[]} [cues] Of `Cues`, the viewer gets those that they may hear.
 * @property {Pointing} [pointing]
 * @property {readonly Panel[]} [pagePanels] What a page shows in place of the view's panels with
 *   their ids, such as a legend that speaks of glyphs.
 * @property {Readonly<Record<string, string>>} [tileNames] What a screen reader says for each tile,
 *   by its id or the start of it, as for a picture.
 */

/**
 * How a finger or a mouse plays. By default a phone shows the prompt and every action.
 *
 * @typedef {object} Pointing
 * @property {string} [prompt] Words in place of the prompt's, which may be empty. A phone then has
 *   no field to type in.
 * @property {readonly string[]} [needlessActions] The ids of actions that need no button, as clicks
 *   do their work.
 * @property {string} [tapAction] What a tap on the main board does, in place of a click. A swipe is
 *   then an arrow key.
 * @property {string} [flickAction] What a quick swipe downwards does.
 * @property {string} [dragAction] What is pressed before the two clicks of a drag, such as to let
 *   go of what a tap has picked.
 * @property {{ first: number, count: number }} [ownColumns] The viewer's own part of the main
 *   board, which a narrow screen shows large.
 */

/**
 * A picture as it is shown in one place.
 *
 * @typedef {object} Image
 * @property {string} picture Its id.
 * @property {Colour} [colour] That of its `x` pixels: by default ink.
 * @property {boolean} [mirrored] Whether left and right are exchanged, before it is turned.
 * @property {number} [turns] Quarter turns clockwise: 0 to 3.
 */

/**
 * Pictures under a board's tiles. It has either `fill` or `rows`. A string is a picture's id.
 *
 * @typedef {object} Layer
 * @property {string | Image} [fill] What every cell shows.
 * @property {readonly (readonly (string | Image | null | undefined)[])[]} [rows] As the board's.
 * @property {string} [board] By default the main board.
 * @property {boolean} [hidesTiles] Whether layers and figures show everything. The host may then
 *   draw the board at any size.
 */

/**
 * A point on a figure's path. Whole rows and columns are the middles of cells.
 *
 * @typedef {object} Stop
 * @property {number} row
 * @property {number} column
 * @property {number} [ticks] How long it takes to get here. The default, 0, is a jump.
 * @property {number} [scale] How many times its usual size the figure is here: 0 to 4.
 * @property {number} [opacity] From 0 to 1, which is the default.
 * @property {"steady" | "faster" | "slower" | "smooth"} [easing] By default `steady`.
 */

/**
 * Something over a board's cells: a picture or a caption, at one stop or along a path.
 *
 * Whenever that differs from the last scene, the host moves it there from where it is showing. A
 * viewer who has just arrived sees it at its last stop, so end an effect at opacity 0.
 *
 * @example
 * { id: "hero", picture: "hero", row, column, ticks: 6 }
 * { id: "points-7", caption: "+10", path: [{ row, column }, { row: 0, column, opacity: 0, ticks: 9 }] }
 *
 * @typedef {FigureBasics
 *   & (Image | { caption: string, colour?: Colour })
 *   & (Stop | { path: readonly Stop[] })} Figure
 */

/**
 * @typedef {object} FigureBasics
 * @property {string} id It keeps it from scene to scene. A tile with this very id is left out.
 * @property {string} [board] By default the main board.
 * @property {number} [width] In cells: by default 1.
 * @property {number} [height]
 */

/**
 * A sound to play. Its number is larger than that of every earlier cue.
 *
 * @typedef {{ number: number, sound: string }} Cue
 */

const CUES_KEPT = 16;

/** The latest sounds of a match, numbered so that the host can tell which are new. */
export class Cues {
  /** @type {(Cue & { only?: number })[]} */
  #tail = [];
  #count = 0;

  /**
   * Plays a sound to everyone.
   *
   * @param {string} sound
   */
  play(sound) {
    this.#push(sound);
  }

  /**
   * Plays a sound to one seat. The others' numbers then skip one, so they can tell that something
   * was played.
   *
   * @param {number} seat
   * @param {string} sound
   */
  playTo(seat, sound) {
    // With no seat, everyone would hear a secret.
    if (!Number.isInteger(seat)) throw new TypeError(`playTo needs a seat first, not ${seat}`);
    this.#push(sound, seat);
  }

  /**
   * Those of the last 16 that a seat, or with none an onlooker, may hear.
   *
   * @param {number | undefined} seat
   * @returns {Cue[]}
   */
  heardBy(seat) {
    const heard = this.#tail.filter(({ only }) => only === undefined || only === seat);
    return heard.map(({ number, sound }) => ({ number, sound }));
  }

  /**
   * @param {string} sound
   * @param {number} [only]
   */
  #push(sound, only) {
    this.#tail.push({ number: ++this.#count, sound, only });
    if (this.#tail.length > CUES_KEPT) this.#tail.shift();
  }
}
