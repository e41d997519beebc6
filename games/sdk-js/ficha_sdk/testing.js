// Plays a game under plain Node, as the host would, for unit tests.

/**
 * @import { Game } from "./game.js"
 * @import { Input } from "./inputs.js"
 * @import { Mode, Setting } from "./manifests.js"
 */

import { Language } from "./language.js";
import { Rng } from "./rng.js";
import { Cues } from "./scenes.js";
import { Setup } from "./setup.js";

/**
 * @template {Game} [G=Game]
 * @typedef {Omit<typeof Game, "prototype"> & (new (setup: Setup) => G)} GameClass
 */

// The host gives up at the same point.
const MOST_ANIMATION_TICKS = 10_000;

/**
 * A match under test. It does not check what the game returns, as `ficha test` does.
 *
 * Until `seat` is set, input goes to the first active seat and views are an onlooker's. In a
 * turn-based mode each input is followed by the ticks of its animation; to look at an animation,
 * call `game` directly. The computer's seats move only when asked to, by `auto`.
 *
 * @template {Game} G
 */
export class Table {
  /**
   * The seat that acts and views.
   *
   * @type {number | undefined}
   */
  seat;
  /** The language of the views. */
  language = new Language("en");
  #mode;
  #lastRead = 0;
  #lastHeard = 0;

  /**
   * @param {GameClass<G>} game
   * @param {string} mode
   * @param {object} [options]
   * @param {number | bigint} [options.seed]
   * @param {Record<string, number | string>} [options.settings] Those that differ from the default.
   *   The host adds two: `players`, where their number can vary, and `strength`, an index into the
   *   mode's strengths, where the computer has a seat.
   * @param {readonly string[]} [options.progress] By seat.
   */
  constructor(game, mode, { seed = 1, settings = {}, progress = [] } = {}) {
    this.#mode = withDefaults(find(game.describe(this.language).modes, mode, "mode"));
    const seats = seated(this.#mode, settings, game.present().defaultStrength);
    const parts = { mode, seed: BigInt(seed), progress, ...seats };
    /** The match itself. */
    this.game = new game(new Setup(parts));
    this.#finishAnimation();
  }

  /**
   * Sends an input.
   *
   * @param {Input} input
   */
  send(input) {
    const verdict = this.#input(this.#actingSeat(), input);
    this.#finishAnimation();
    return verdict;
  }

  /**
   * Presses an action, and lets a `hold` one go at once. To keep it down, use `send`.
   *
   * @param {string} action
   */
  press(action) {
    const { trigger } = find(this.#mode.actions, action, "action");
    const seat = this.#actingSeat();
    const verdict = this.#input(seat, { type: "press", action });
    if (trigger === "hold") this.#input(seat, { type: "release", action });
    this.#finishAnimation();
    return verdict;
  }

  /**
   * Types a line and Enter, in the way that the seat's prompt takes them.
   *
   * @param {string} text
   */
  line(text) {
    const seat = this.#actingSeat();
    const oneByOne = this.#viewOf(seat).prompt?.kind === "characters";
    if (oneByOne) for (const character of text) this.#input(seat, { type: "character", character });
    const verdict = this.#input(seat, { type: "line", text: oneByOne ? "" : text });
    this.#finishAnimation();
    return verdict;
  }

  /**
   * Clicks a cell, by default of the main board.
   *
   * @param {number} row
   * @param {number} column
   * @param {string} [board]
   */
  click(row, column, board = this.view().board.id) {
    return this.send({ type: "click", board, position: { row, column }, button: "primary" });
  }

  /**
   * Lets `ticks` pass.
   *
   * @param {number} ticks
   */
  tick(ticks) {
    for (let tick = 0; tick < ticks; tick++) this.game.tick();
  }

  /**
   * Has the computer player take one decision. Returns whether it had anything to do.
   *
   * @param {object} [options]
   * @param {number} [options.strength] By default the strongest.
   * @param {number} [options.depth] How far to `deepen`, as no fuel ends a search here.
   * @param {number | bigint} [options.seed]
   */
  auto({ strength = this.#mode.strengths.length - 1, depth = 0, seed = 1 } = {}) {
    const { id, strengths } = this.#mode;
    if (strengths.length === 0) throw new RangeError(`the mode ${id} has no computer player`);
    if (!strengths[strength]) throw new RangeError(`the mode ${id} has no strength ${strength}`);
    const seat = this.#actingSeat();
    let plan = this.game.suggest(seat, strength, new Rng(seed));
    for (let round = 1; round <= depth; round++) {
      const deeper = this.game.deepen(seat, strength, round, new Rng(seed));
      if (!deeper) break;
      plan = deeper;
    }
    for (const step of plan.steps) {
      if (step.type === "wait") this.tick(step.ticks);
      else this.#input(seat, step);
    }
    this.#finishAnimation();
    return plan.steps.length > 0;
  }

  /** What `seat` sees, in `language`, with the defaults of its own fields filled in. */
  view() {
    return this.#viewOf(this.seat);
  }

  /** The scene that goes with `view`, with the cues that `seat` may hear. Each figure has a `path`. */
  scene() {
    const { figures = [], cues = [], ...rest } = this.game.scene(this.seat, this.language);
    return {
      layers: [],
      ...rest,
      figures: figures.map((figure) => ("path" in figure ? figure : { ...figure, path: [figure] })),
      cues: cues instanceof Cues ? cues.heardBy(this.seat) : cues,
    };
  }

  /** The ids of the sounds that have been cued since the last call. */
  sounds() {
    const unheard = this.scene().cues.filter((cue) => cue.number > this.#lastHeard);
    this.#lastHeard = unheard.at(-1)?.number ?? this.#lastHeard;
    return unheard.map((cue) => cue.sound);
  }

  /** The ids of the main board's tiles, top row first. */
  tiles() {
    return this.view().board.rows.map((row) => row.map((tile) => tile.id));
  }

  /** The main board in its ASCII glyphs, top row first. */
  picture() {
    const { rows, cellWidth = 2 } = this.view().board;
    return rows.map((row) => row.map((tile) => centred(tile.ascii ?? "", cellWidth)).join(""));
  }

  /**
   * The value of a stat.
   *
   * @param {string} id
   */
  stat(id) {
    return find(this.view().stats, id, "stat").value;
  }

  /** The texts of the messages that are new since the last call. */
  messages() {
    const unread = this.view().messages.filter((message) => message.number > this.#lastRead);
    this.#lastRead = unread.at(-1)?.number ?? this.#lastRead;
    return unread.map((message) => message.text);
  }

  /** The outcome, once there is one. */
  outcome() {
    return this.view().outcome;
  }

  /**
   * @param {number} seat
   * @param {Input} input
   */
  #input(seat, input) {
    return this.game.input(seat, input);
  }

  /** @param {number | undefined} seat */
  #viewOf(seat) {
    const view = this.game.view(seat, this.language);
    const {
      sideBoards = [],
      stats = [],
      panels = [],
      messages = [],
      active = [0],
      pace = "idle",
    } = view;
    const filled = { ...view, sideBoards, stats, panels, messages, active, pace };
    return view.outcome ? { ...filled, active: [], prompt: undefined, pace: "idle" } : filled;
  }

  #actingSeat() {
    return this.seat ?? this.view().active[0] ?? 0;
  }

  #finishAnimation() {
    if (this.#mode.timing === "real-time") return;
    for (let ticks = 0; this.view().pace === "animating"; ticks++) {
      if (ticks === MOST_ANIMATION_TICKS) throw new Error("the animation does not end");
      this.game.tick();
    }
  }
}

/** @param {Mode} mode */
function withDefaults(mode) {
  const { seats = { least: 1, most: 1 }, settings = [], actions = [], strengths = [] } = mode;
  return { ...mode, seats, settings, actions, strengths };
}

/** @param {Setting} setting */
function defaultOf(setting) {
  return setting.default ?? ("choices" in setting ? setting.choices[0].id : "");
}

/**
 * The settings and the players that the host would give a match.
 *
 * @param {ReturnType<typeof withDefaults>} mode
 * @param {Record<string, number | string>} given
 * @param {string} [defaultStrength]
 */
function seated(mode, given, defaultStrength) {
  const { least, most, computer: computers = [] } = mode.seats;
  const defaults = Object.fromEntries(mode.settings.map((each) => [each.id, defaultOf(each)]));
  if (least < most) defaults.players = least;
  const named = mode.strengths.findIndex((each) => each.id === defaultStrength);
  const middle = Math.floor(mode.strengths.length / 2);
  if (computers.length > 0) defaults.strength = named < 0 ? middle : named;
  for (const id of Object.keys(given)) {
    if (!Object.hasOwn(defaults, id)) throw new RangeError(`there is no setting "${id}"`);
  }
  const { players: length = least, ...settings } = { ...defaults, ...given };
  const players = Array.from({ length: Number(length) }, (_, seat) => {
    if (!computers.includes(seat)) return { name: `Player ${seat + 1}`, computer: false };
    return { name: computers.length === 1 ? "Computer" : `Computer ${seat + 1}`, computer: true };
  });
  return { settings, players };
}

/**
 * @template {{ id: string }} T
 * @param {readonly T[]} items
 * @param {string} id
 * @param {string} kind
 */
function find(items, id, kind) {
  const found = items.find((item) => item.id === id);
  if (!found) throw new RangeError(`there is no ${kind} "${id}"`);
  return found;
}

/**
 * @param {string} text
 * @param {number} width
 */
function centred(text, width) {
  return text.padStart(Math.floor((width + text.length) / 2)).padEnd(width);
}
