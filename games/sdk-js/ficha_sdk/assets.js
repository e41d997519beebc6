// A game's pictures and sounds. `wit/media` gives every limit.

/** @import { Colour } from "./boards.js" */

/**
 * All that stays the same from one match to the next.
 *
 * @typedef {object} Assets
 * @property {Record<string, Frame | Picture>} [pictures] By id. The tile `card-red-7` shows the
 *   picture of that id, or else `card-red`, or else `card`.
 * @property {Record<string, Sound>} [sounds] By id. `refusal`, `move`, `turn`, `win` and `end`
 *   replace the host's own.
 * @property {readonly string[]} [swipeBoards] The boards on which a drag of any length clicks its
 *   first cell, and then the neighbour in that direction.
 */

/**
 * Rows from the top with a character for each pixel, or the bytes of a PNG file.
 *
 * `.` and a space are clear. `r` is red, `o` orange, `y` yellow, `g` green, `c` cyan, `b` blue, `p`
 * purple, `m` pink, `n` brown, `a` grey, `w` white and `x` the tile's or the figure's own colour. A
 * capital is darker, and `*` is `x`, lighter. `k` is black, `#` ink, `+` muted, `-` shade and `_`
 * paper.
 *
 * @typedef {readonly string[] | Uint8Array} Frame
 */

/**
 * A picture that needs more than its rows. It has either `rows` or `frames`.
 *
 * @typedef {object} Picture
 * @property {Frame} [rows]
 * @property {readonly Frame[]} [frames] All of one size.
 * @property {number} [frameMilliseconds] By default 100.
 * @property {boolean} [once] Whether the frames show once, from when a figure gets the picture.
 *   Otherwise they go round while the pace is `running`, or the figure moves.
 * @property {Record<string, Colour | Paint>} [paints] Characters of its own.
 * @property {boolean} [showsGlyph] Whether a tile's glyph is written over it, as on a playing card.
 */

/**
 * @typedef {object} Paint
 * @property {Colour} [colour] By default the tile's or the figure's own.
 * @property {number} [light] From -100, which is black, to 100, which is white.
 * @property {number} [opacity] From 0 to 100, which is the default.
 */

/**
 * Notes for one square voice, up to four voices that play together, or a recording with `rate`
 * samples a second, each from -32768 to 32767.
 *
 * @typedef {string
 *   | readonly Voice[]
 *   | { rate: number, samples: readonly number[] | Int16Array }} Sound
 */

/**
 * @typedef {object} Voice
 * @property {string} notes Such as `C5:80 F#5 -:40 G5>G6:200`. `-` is a rest, and `>` slides. After
 *   `:` come milliseconds, which start at 100 and hold for the following notes too.
 * @property {"sine" | "triangle" | "square" | "saw" | "noise"} [wave] By default `square`.
 * @property {number} [volume] Up to 100: by default 50.
 */

/**
 * The rows of a picture, given the character at the middle of each pixel. `x` and `y` go from -1 at
 * the left and the top to 1 at the right and the bottom.
 *
 * @example
 * pixels(16, 16, (x, y) => (Math.hypot(x, y) < 1 ? "r" : "."));
 *
 * @param {number} width
 * @param {number} height
 * @param {(x: number, y: number) => string} pixel
 */
export function pixels(width, height, pixel) {
  /** @param {number} length */
  const middles = (length) => Array.from({ length }, (_, at) => (2 * at + 1) / length - 1);
  const columns = middles(width);
  return middles(height).map((y) => columns.map((x) => pixel(x, y)).join(""));
}

const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/**
 * The bytes that `base64 hero.png` prints. A built game can read no files, so this is how it gets a
 * PNG.
 *
 * @param {string} text
 */
export function fromBase64(text) {
  const digits = text.replace(/[\s=]/g, "");
  const bytes = new Uint8Array(Math.floor((digits.length * 3) / 4));
  let bits = 0;
  let filled = 0;
  for (let at = 0; at < digits.length; at++) {
    const digit = BASE64.indexOf(digits[at]);
    if (digit < 0) throw new RangeError(`base64 cannot have "${digits[at]}"`);
    bits = (bits << 6) | digit;
    // Each of four digits but the first completes a byte.
    if (at % 4 > 0) bytes[filled++] = bits >> (6 - 2 * (at % 4));
  }
  return bytes;
}
