// Unicode's box lines, which meet those of the next cell exactly.

/** @import { Pen } from "./glyphs.js" */

/** The symbols that have an arm to the left, up, to the right and down, by its weight. */
const ARMS = [
  {
    light: "─┐┒┘┚┤┦┧┨┬┮┰┲┴┶┸┺┼┾╀╁╂╄╆╊╴╼",
    heavy: "━┑┓┙┛┥┩┪┫┭┯┱┳┵┷┹┻┽┿╃╅╇╈╉╋╸╾",
    double: "═╗╝╣╦╩╬",
  },
  {
    light: "│└┕┘┙├┝┟┢┤┥┧┪┴┵┶┷┼┽┾┿╁╅╆╈╵╽",
    heavy: "┃┖┗┚┛┞┠┡┣┦┨┩┫┸┹┺┻╀╂╃╄╇╉╊╋╹╿",
    double: "║╚╝╠╣╩╬",
  },
  {
    light: "─┌┎└┖├┞┟┠┬┭┰┱┴┵┸┹┼┽╀╁╂╃╅╉╶╾",
    heavy: "━┍┏┕┗┝┡┢┣┮┯┲┳┶┷┺┻┾┿╄╆╇╈╊╋╺╼",
    double: "═╔╚╠╦╩╬",
  },
  {
    light: "│┌┍┐┑├┝┞┡┤┥┦┩┬┭┮┯┼┽┾┿╀╃╄╇╷╿",
    heavy: "┃┎┏┒┓┟┠┢┣┧┨┪┫┰┱┲┳╁╂╅╆╈╉╊╋╻╽",
    double: "║╔╗╠╣╦╬",
  },
];

/** @type {Map<string, number[]>} The thickness of each symbol's four arms, in light lines. */
const BOXES = new Map();
ARMS.forEach(({ light, heavy, double }, arm) => {
  [light, heavy, double].forEach((symbols, at) => {
    for (const symbol of symbols) {
      const arms = BOXES.get(symbol) ?? [0, 0, 0, 0];
      arms[arm] = at + 1;
      BOXES.set(symbol, arms);
    }
  });
});
const DOUBLE = 3;

/** In fours: light and heavy across, then light and heavy down. */
const DASHED = [..."╌╍╎╏┄┅┆┇┈┉┊┋"];
const ARCS = [..."╭╮╰╯"];

/**
 * Returns whether `symbol` is a box line.
 * @param {Pen} pen
 * @param {string} symbol
 */
export function drawBox(pen, symbol) {
  const arms = BOXES.get(symbol);
  if (arms) {
    drawArms(pen, arms);
    if (arms.includes(DOUBLE)) {
      pen.context.fillStyle = pen.paper;
      drawArms(pen, arms.map(Math.sign));
    }
  } else if (ARCS.includes(symbol)) {
    drawArc(pen, "╭╰".includes(symbol), "╭╮".includes(symbol));
  } else if (DASHED.includes(symbol)) {
    const at = DASHED.indexOf(symbol);
    drawDashes(pen, 2 + (at >> 2), Boolean(at & 2), 1 + (at & 1));
  } else {
    return false;
  }
  return true;
}

/**
 * @param {Pen} pen
 * @param {number[]} arms
 */
function drawArms({ context, width, height, line }, arms) {
  const [left, up, right, down] = arms.map((weight) => weight * line);
  const [across, upright] = [Math.max(left, right), Math.max(up, down)];
  const [x, y] = [middle(width, upright), middle(height, across)];
  context.fillRect(0, middle(height, left), x + upright, left);
  context.fillRect(x, middle(height, right), width - x, right);
  context.fillRect(middle(width, up), 0, up, y + across);
  context.fillRect(middle(width, down), y, down, height - y);
}

/**
 * @param {Pen} pen
 * @param {boolean} goesRight
 * @param {boolean} goesDown
 */
function drawArc({ context, width, height, line }, goesRight, goesDown) {
  const [x, y] = [middle(width, line) + line / 2, middle(height, line) + line / 2];
  const [endX, endY] = [goesRight ? width : 0, goesDown ? height : 0];
  context.beginPath();
  context.moveTo(x, endY);
  context.arcTo(x, y, endX, y, Math.max(Math.min(x, width - x) - 1, 0));
  context.lineTo(endX, y);
  context.strokeStyle = context.fillStyle;
  context.lineWidth = line;
  context.stroke();
}

/**
 * @param {Pen} pen
 * @param {number} count
 * @param {boolean} isUpright
 * @param {number} weight
 */
function drawDashes({ context, width, height, line }, count, isUpright, weight) {
  const thickness = weight * line;
  const step = (isUpright ? height : width) / count;
  const length = Math.max(Math.round(step * 0.6), 1);
  for (let dash = 0; dash < count; dash++) {
    const start = Math.round(dash * step);
    if (isUpright) context.fillRect(middle(width, thickness), start, thickness, length);
    else context.fillRect(start, middle(height, thickness), length, thickness);
  }
}

/**
 * Where a line starts, to be in the middle of `room`.
 * @param {number} room
 * @param {number} thickness
 */
function middle(room, thickness) {
  return (room - thickness) >> 1;
}
