// How the guesses and the alphabet look. Brackets repeat what the colours say.

/**
 * @import { Board, Hue, Language, Panel, Tile } from "../../sdk-js/ficha_sdk/index.js"
 * @import { Guess, Mark } from "./rules.js"
 */

import { grid } from "../../sdk-js/ficha_sdk/index.js";
import { bestMark, LENGTH, TRIES } from "./rules.js";

export const ERASE = "⌫";
export const ENTER = "⏎";

/** @type {Record<Mark, { colour: Hue, dress: (letter: string) => string }>} */
const LOOKS = {
  right: { colour: "green", dress: (letter) => `[${letter}]` },
  elsewhere: { colour: "yellow", dress: (letter) => `(${letter})` },
  absent: { colour: "grey", dress: (letter) => ` ${letter.toLowerCase()} ` },
};

/** @type {Record<string, string>} */
const STAND_INS = { Ñ: "N~", ñ: "n~", [ERASE]: "<-", [ENTER]: "OK" };

/** @type {Tile} */
const BLANK = { id: "blank", glyph: "", ascii: "" };

/**
 * The six rows of guesses.
 *
 * @param {readonly Guess[]} guesses
 * @param {string | undefined} typed The next guess so far, while there can be one.
 * @returns {Board}
 */
export function guessBoard(guesses, typed) {
  const rows = grid(LENGTH, TRIES, ({ row, column }) => {
    const guess = guesses.at(row);
    if (guess) return markedTile(guess.word[column], guess.marks[column]);
    if (row > guesses.length || typed === undefined) return openTile("empty", "·", ".", "muted");
    const letter = typed.at(column);
    if (!letter) return openTile("next", "_", "_", "ink");
    return openTile("typed", letter, ascii(letter), "ink");
  });
  return { id: "guesses", rows, cellWidth: 7 };
}

/**
 * The tile is reversed, so its edges come out in the colour of the paper and part it from the next.
 *
 * @param {string} letter
 * @param {Mark} mark
 * @returns {Tile}
 */
function markedTile(letter, mark) {
  const { colour, dress } = LOOKS[mark];
  const face = dress(letter);
  const glyph = `▌ ${face} ▐`;
  return {
    id: mark,
    glyph,
    ascii: ascii(face),
    colour,
    emphasis: ["reverse"],
    sprites: [
      [glyph, "███████"],
      ["▛▀▀▀▀▀▜", glyph, "▙▄▄▄▄▄▟"],
    ],
  };
}

/**
 * @param {string} id
 * @param {string} glyph
 * @param {string} ascii
 * @param {Hue} colour
 * @returns {Tile}
 */
function openTile(id, glyph, ascii, colour) {
  const sprites = [
    [glyph, ""],
    ["╭─────╮", `│  ${glyph}  │`, "╰─────╯"],
  ];
  return { id, glyph, ascii, colour, sprites };
}

/**
 * The rows of keys that can be clicked.
 *
 * @param {readonly string[]} keyboard
 */
export function keyRows([top, middle, bottom]) {
  return [top, middle, `${ERASE}${bottom} ${ENTER}`];
}

/**
 * The alphabet, with what is known of each letter.
 *
 * @param {readonly string[]} keyboard
 * @param {readonly Guess[]} guesses
 * @returns {Board}
 */
export function alphabetBoard(keyboard, guesses) {
  const keys = keyRows(keyboard);
  const rows = grid(keys[0].length, keys.length, ({ row, column }) => {
    const key = keys[row][column]?.trim();
    return key ? keyTile(key, bestMark(key, guesses)) : BLANK;
  });
  return { id: "alphabet", rows, cellWidth: 3 };
}

/**
 * @param {string} key
 * @param {Mark | undefined} mark
 * @returns {Tile}
 */
function keyTile(key, mark) {
  if (!mark) return { id: "untried", glyph: key, ascii: ascii(key) };
  if (mark === "absent") return { id: mark, glyph: "·", ascii: ".", colour: "muted" };
  const { colour, dress } = LOOKS[mark];
  // Between brackets, a key has room for one column.
  const narrow = key === "Ñ" ? "~" : key;
  return { id: mark, glyph: dress(key), ascii: dress(narrow), colour, emphasis: ["reverse"] };
}

/**
 * What the marks mean.
 *
 * @param {Language} language
 * @returns {Panel}
 */
export function legend({ pick }) {
  /** @type {[Mark, string][]} */
  const meanings = [
    ["right", pick("in the right place", "en su lugar")],
    ["elsewhere", pick("elsewhere in the word", "en otro lugar")],
    ["absent", pick("not in the word", "no está en la palabra")],
  ];
  return {
    id: "legend",
    lines: meanings.map(([mark, meaning]) => {
      const { colour, dress } = LOOKS[mark];
      return [{ text: dress("A"), colour, emphasis: ["reverse"] }, ` ${meaning}`];
    }),
  };
}

/** @param {string} text */
function ascii(text) {
  return [...text].map((character) => STAND_INS[character] ?? character).join("");
}
