// Unicode's block elements, on whole pixels. A font's leave seams between cells.

/** @typedef {[left: number, top: number, right: number, bottom: number]} Eighths */

/** @type {Map<string, Eighths[]>} */
const BLOCKS = new Map([
  ["▀", [[0, 0, 8, 4]]],
  ["▐", [[4, 0, 8, 8]]],
  ["▔", [[0, 0, 8, 1]]],
  ["▕", [[7, 0, 8, 8]]],
]);
[..."▁▂▃▄▅▆▇█"].forEach((symbol, at) => BLOCKS.set(symbol, [[0, 7 - at, 8, 8]]));
[..."▏▎▍▌▋▊▉"].forEach((symbol, at) => BLOCKS.set(symbol, [[0, 0, at + 1, 8]]));

/** @type {[Eighths, string][]} Each quadrant, and the symbols that fill it. */
const QUADRANTS = [
  [[0, 0, 4, 4], "▘▙▚▛▜"],
  [[4, 0, 8, 4], "▝▛▜▞▟"],
  [[0, 4, 4, 8], "▖▙▛▞▟"],
  [[4, 4, 8, 8], "▗▙▚▜▟"],
];
for (const [quadrant, symbols] of QUADRANTS) {
  for (const symbol of symbols) BLOCKS.set(symbol, [...(BLOCKS.get(symbol) ?? []), quadrant]);
}

/** The share of the ink in each shade. They are flat, as a pattern would not tile at every size. */
const SHADES = new Map([
  ["░", 0.25],
  ["▒", 0.5],
  ["▓", 0.75],
]);

/**
 * Returns whether `symbol` is a block.
 * @param {import("./glyphs.js").Pen} pen
 * @param {string} symbol
 */
export function drawBlock({ context, width, height }, symbol) {
  const shade = SHADES.get(symbol);
  if (shade) {
    context.globalAlpha = shade;
    context.fillRect(0, 0, width, height);
    context.globalAlpha = 1;
    return true;
  }
  const parts = BLOCKS.get(symbol);
  for (const part of parts ?? []) {
    const [left, top, right, bottom] = part.map((eighths, at) =>
      Math.round((eighths * (at % 2 ? height : width)) / 8),
    );
    context.fillRect(left, top, right - left, bottom - top);
  }
  return parts !== undefined;
}
