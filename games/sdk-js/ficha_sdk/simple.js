// A first game: one player, one board, and a default for everything else.

/**
 * @import { Assets } from "./assets.js"
 * @import { Tile } from "./boards.js"
 * @import { Input, Position, Verdict } from "./inputs.js"
 * @import { Language } from "./language.js"
 * @import { Action, Manifest } from "./manifests.js"
 * @import { Scene } from "./scenes.js"
 * @import { Setup } from "./setup.js"
 * @import { Finish, View } from "./views.js"
 */

import { grid } from "./boards.js";
import { Game } from "./game.js";
import { idOfClass } from "./ids.js";
import { DIRECTIONS, step } from "./inputs.js";
import { arrows } from "./manifests.js";
import { Mistake } from "./mistake.js";
import { Picker } from "./picker.js";
import { Cues } from "./scenes.js";
import { Messages, soloOutcome } from "./views.js";

/**
 * What a cell holds: "" for nothing, a picture's name, a short text or number, or a whole tile.
 *
 * @typedef {string | number | Tile} Thing
 */

/**
 * A text, or its English and its Spanish.
 *
 * @typedef {string | readonly [english: string, spanish: string]} Words
 */

/** @type {Tile} */
const EMPTY = { id: "empty", glyph: "·", ascii: ".", colour: "muted" };
const ID = /^[a-z0-9][a-z0-9_-]*$/;
// prettier-ignore
const KEY_NAMES = [
  ...DIRECTIONS, "space", "enter", "tab", "backspace", "delete", "home", "end", "page-up",
  "page-down",
];

/**
 * A game that keeps things in `this.board`, and changes them in `press`, `click` and `update`.
 *
 * It is a `Game`. To go beyond a default, replace that method, such as `view` or `describe`, and
 * start from what `super` returns.
 */
export class SimpleGame extends Game {
  /** Scores and saves are kept under it. By default it is made from the name of the class. */
  static id = "";
  /** @type {Words} */
  static title = "";
  /** @type {Words} */
  static help = "";
  static version = "";
  static author = "";
  static width = 8;
  static height = 8;
  /** How many characters fit in a cell. */
  static cellWidth = 2;
  /** Those that reach `press`: each a character, or a name such as "enter". */
  static keys = ["up", "down", "left", "right", "space"];
  /** How often `update` is called, each second. */
  static tickRate = 4;
  /** @type {NonNullable<Assets["pictures"]>} */
  static pictures = {};
  /** @type {Record<string, string>} What shows for each picture, where a terminal has only text. */
  static glyphs = {};
  /** @type {NonNullable<Assets["sounds"]>} */
  static sounds = {};

  score = 0;
  #class = /** @type {typeof SimpleGame} */ (this.constructor);
  width = this.#class.width;
  height = this.#class.height;
  #picker = hasOnlyClicks(this.#class) ? new Picker() : undefined;
  /** @type {Position} What a board that is too large for the window scrolls to. */
  #followed = { row: 0, column: 0 };
  #cues = new Cues();
  /** @type {Messages<Words>} */
  #news = new Messages();
  /** @type {{ finish: Finish, words: Words } | undefined} */
  #ending;

  /** @param {Setup} setup */
  constructor(setup) {
    super();
    if (!setup) {
      throw new Mistake(
        'Write "constructor(setup)", and begin it with "super(setup);".',
        'Escriba "constructor(setup)", y empiécelo con "super(setup);".',
      );
    }
    /** All chance comes from here. */
    this.dice = setup.dice();
    /** @type {Thing[][]} Rows from the top, as in `this.board[row][column]`. */
    this.board = grid(this.width, this.height, () => "");
  }

  /**
   * Replace this to hear of each key.
   *
   * @param {string} key One of `keys`.
   * @returns {Verdict | void}
   */
  press(key) {
    return "rejected";
  }

  /**
   * Replace this to hear of each click or tap on the board.
   *
   * @param {number} row
   * @param {number} column
   * @returns {Verdict | void}
   */
  click(row, column) {
    return "rejected";
  }

  /** Replace this, and the game runs in real time. */
  update() {}

  /**
   * The cells that hold `thing`, row by row.
   *
   * @param {Thing} thing
   * @returns {Position[]}
   */
  find(thing) {
    return this.board.flatMap((cells, row) =>
      cells.flatMap((cell, column) => (cell === thing ? { row, column } : [])),
    );
  }

  /**
   * Puts each thing in a random empty cell, while there is one.
   *
   * @param {Thing[]} things
   */
  drop(...things) {
    for (const thing of things) {
      this.#tile(thing);
      const empty = this.find("");
      if (empty.length === 0) return;
      const { row, column } = this.dice.choose(empty);
      this.board[row][column] = thing;
    }
  }

  /**
   * Moves the first `thing` one cell, and returns what was there. At the edge of the board, or if
   * `direction` is no arrow key, it stays and returns `undefined`.
   *
   * @param {Thing} thing
   * @param {string} direction
   * @returns {Thing | undefined}
   */
  move(thing, direction) {
    const [from] = this.find(thing);
    if (!from) {
      throw new Mistake(`There is no "${thing}" on the board.`, `No hay "${thing}" en el tablero.`);
    }
    if (!DIRECTIONS.includes(direction) && !this.#class.keys.includes(direction)) {
      throw new Mistake(
        `"${direction}" is no direction. Use "up", "down", "left" or "right".`,
        `"${direction}" no es una dirección. Use "up", "down", "left" o "right".`,
      );
    }
    const to = step(from, direction);
    const found = to && this.board[to.row]?.[to.column];
    if (!to || found === undefined) return undefined;
    this.board[from.row][from.column] = "";
    this.board[to.row][to.column] = thing;
    this.#followed = to;
    return found;
  }

  /** @param {string} sound One of `sounds`. */
  play(sound) {
    if (!Object.hasOwn(this.#class.assets().sounds ?? {}, sound)) {
      throw new Mistake(`There is no "${sound}" in sounds.`, `No hay "${sound}" en sounds.`);
    }
    this.#cues.play(sound);
  }

  /** @param {Words} words A message to show under the board. */
  say(words) {
    this.#news.push(words);
  }

  /** @param {Words} [words] */
  win(words = ["You win!", "¡Ha ganado!"]) {
    this.#ending ??= { finish: "won", words };
  }

  /** @param {Words} [words] */
  lose(words = ["Game over.", "Fin del juego."]) {
    this.#ending ??= { finish: "lost", words };
  }

  /** @param {Words} [words] */
  tie(words = ["It is a draw.", "Empate."]) {
    this.#ending ??= { finish: "drawn", words };
  }

  /**
   * @param {Language} language
   * @returns {Manifest}
   */
  static describe(language) {
    if (!Number.isInteger(this.tickRate)) {
      throw new Mistake(
        "tickRate must be a whole number. For a slower game, count the calls of update.",
        "tickRate debe ser un número entero. Para ir más despacio, cuente las llamadas a update.",
        "tickRate",
      );
    }
    const keys = isReplaced(this, "press") ? this.keys : [];
    return {
      id: this.id || idOfClass(this.name),
      title: worded(this.title || this.name, language),
      version: this.version,
      author: this.author,
      help: worded(this.help, language),
      modes: [
        {
          id: "normal",
          title: "Normal",
          timing: isReplaced(this, "update") ? "real-time" : "turn-based",
          tickRate: this.tickRate,
          actions: hasOnlyClicks(this)
            ? Picker.actions(language)
            : keys.map((key) => actionOf(key, language)),
        },
      ],
    };
  }

  /** @returns {Assets} */
  static assets() {
    return { pictures: this.pictures, sounds: this.sounds };
  }

  /**
   * @param {number} seat
   * @param {Input} input
   * @returns {Verdict}
   */
  input(seat, input) {
    if (this.#ending) return "rejected";
    if (input.type === "press" && !this.#picker) {
      const key = this.#class.keys.find((key) => idOf(key) === input.action);
      return verdictOf(this.press(key ?? input.action));
    }
    const isOnBoard = (/** @type {Position} */ { row, column }) =>
      this.board[row]?.[column] !== undefined;
    const cell = input.type === "click" ? input.position : this.#picker?.pick(input, isOnBoard);
    if (cell && isOnBoard(cell)) return verdictOf(this.click(cell.row, cell.column));
    return input.type === "press" ? "accepted" : "rejected";
  }

  tick() {
    if (!this.#ending) this.update();
  }

  /**
   * @param {number | undefined} seat
   * @param {Language} language
   * @returns {View}
   */
  view(seat, language) {
    this.#checkState();
    const tiles = new Map(
      Array.from(new Set(this.board.flat()), (thing) => [thing, this.#tile(thing)]),
    );
    const rows = this.board.map((row) => row.map((thing) => tiles.get(thing) ?? EMPTY));
    const [ending, isRealTime] = [this.#ending, isReplaced(this.#class, "update")];
    const inSight = (/** @type {Position | undefined} */ cell) =>
      cell && rows[cell.row]?.[cell.column] ? cell : undefined;
    const cursor = inSight(this.#picker?.cursor);
    const follow = cursor ? undefined : inSight(this.#followed);
    const question = language.pick("Row and column, from 1", "Fila y columna, desde 1");
    return {
      board: { id: "board", rows, cellWidth: this.#class.cellWidth, cursor, follow },
      prompt: this.#picker && !isRealTime && !ending ? { text: question } : undefined,
      stats: [{ id: "score", label: language.pick("Score", "Puntos"), value: this.score }],
      messages: this.#news.word((words) => ({ text: worded(words, language) })),
      pace: isRealTime ? "running" : "idle",
      outcome: ending && soloOutcome(worded(ending.words, language), ending.finish, this.score),
    };
  }

  /**
   * @param {number | undefined} seat
   * @param {Language} language
   * @returns {Scene}
   */
  scene(seat, language) {
    const pointing = this.#picker && { prompt: "", needlessActions: Picker.IDS };
    return { cues: this.#cues, pointing };
  }

  #checkState() {
    if (!Number.isSafeInteger(this.score)) {
      throw new Mistake(
        `this.score must be a whole number, not ${JSON.stringify(String(this.score))}.`,
        `this.score debe ser un número entero, y es ${JSON.stringify(String(this.score))}.`,
        /\.score\b/,
      );
    }
    const unset = Object.entries(this).find(([, value]) => Number.isNaN(value))?.[0];
    if (unset) {
      throw new Mistake(
        `this.${unset} is NaN, which is no number. Is it misspelt, or used before it is set?`,
        `this.${unset} es NaN, que no es un número. ¿Está mal escrito, o se usa antes de darle valor?`,
        `.${unset}`,
      );
    }
    if (new Set(this.board).size < this.board.length) {
      throw new Mistake(
        "The rows of this.board are one and the same array. Make a new one for each row.",
        "Las filas de this.board son un mismo array. Cree uno nuevo para cada fila.",
        /\.board *=[^=]/,
      );
    }
    if (this.board.some((row) => row.length !== this.board[0].length)) {
      throw new Mistake(
        "The rows of this.board differ in length. Was something put outside the board?",
        "Las filas de this.board no miden lo mismo. ¿Se puso algo fuera del tablero?",
        /\.board\[.*\] *=[^=]/,
      );
    }
  }

  /**
   * @param {Thing} thing
   * @returns {Tile}
   */
  #tile(thing) {
    if (typeof thing === "object") return thing ?? EMPTY;
    const text = String(thing ?? "");
    if (text === "") return EMPTY;
    const { cellWidth, glyphs } = this.#class;
    if (Object.hasOwn(this.#class.assets().pictures ?? {}, text)) {
      return { id: text, glyph: Object.hasOwn(glyphs, text) ? glyphs[text] : "", ascii: "" };
    }
    if ([...text].length > cellWidth) {
      throw new Mistake(
        `There is no "${text}" in pictures, and as a text it is wider than cellWidth.`,
        `No hay "${text}" en pictures, y como texto es más ancho que cellWidth.`,
        `"${text}"`,
      );
    }
    const id = idOf(text);
    return { id, glyph: text, ascii: /^[ -~]+$/.test(text) ? text : id.slice(-cellWidth) };
  }
}

/**
 * @param {typeof SimpleGame} game
 * @param {"press" | "click" | "update"} method
 */
function isReplaced(game, method) {
  return game.prototype[method] !== SimpleGame.prototype[method];
}

/** @param {typeof SimpleGame} game */
function hasOnlyClicks(game) {
  return isReplaced(game, "click") && !isReplaced(game, "press");
}

/**
 * @param {Words} words
 * @param {Language} language
 */
function worded(words, language) {
  return String(Array.isArray(words) ? language.pick(words[0], words[1]) : words);
}

/**
 * A key or a glyph as an id. One that cannot be an id, such as "?", is named by its code: "u3f".
 *
 * @param {string} text
 */
function idOf(text) {
  const lower = text.toLowerCase();
  if (ID.test(lower)) return lower;
  return Array.from(text, (character) => `u${character.codePointAt(0)?.toString(16)}`).join("");
}

/**
 * @param {string} key
 * @param {Language} language
 * @returns {Action}
 */
function actionOf(key, language) {
  if ([...key].length !== 1 && !KEY_NAMES.includes(key)) {
    throw new Mistake(
      `"${key}" is no key. Use one character, or one of: ${KEY_NAMES.join(", ")}.`,
      `"${key}" no es una tecla. Use un carácter, o una de estas: ${KEY_NAMES.join(", ")}.`,
      `"${key}"`,
    );
  }
  const label = key === "space" ? language.pick("Action", "Acción") : key.toUpperCase();
  const arrow = arrows(language, "repeat").find(({ id }) => id === key);
  return arrow ?? { id: idOf(key), label, keys: [key] };
}

/**
 * Whatever a game does with an input is a move, unless it says otherwise.
 *
 * @param {unknown} returned
 * @returns {Verdict}
 */
function verdictOf(returned) {
  if (returned instanceof Promise) {
    throw new Mistake(
      'A game cannot wait, so leave out "async".',
      'Un juego no puede esperar, así que quite "async".',
      "async ",
    );
  }
  return returned === "rejected" || returned === "accepted" ? returned : "moved";
}
