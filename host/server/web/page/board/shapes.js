// Common geometric shapes. Fonts differ in their sizes and places, and phones make emoji of some.

/**
 * A shape's corners as x and y from -1 to 1, or none for a circle; and its width, to the cell's.
 * @typedef {{corners?: number[][], size: number, isHollow?: boolean}} Shape
 */

/** @param {string} points as in SVG */
const polygon = (points) => points.split(" ").map((point) => point.split(",").map(Number));

/** Each shape's symbols: filled, hollow, and small. */
const SHAPES = [
  { symbols: "●○•" },
  { symbols: "■□▪", corners: polygon("-.9,-.9 .9,-.9 .9,.9 -.9,.9") },
  { symbols: "◆◇⬩", corners: polygon("0,-1.2 1,0 0,1.2 -1,0") },
  { symbols: "▲△▴", corners: polygon("0,-1 1,1 -1,1") },
  { symbols: "▼▽▾", corners: polygon("0,1 1,-1 -1,-1") },
  { symbols: "▶▷▸", corners: polygon("1,0 -1,1.2 -1,-1.2") },
  { symbols: "◀◁◂", corners: polygon("-1,0 1,1.2 1,-1.2") },
];

/** @type {Map<string, Shape>} */
const BY_SYMBOL = new Map([["·", { size: 0.28 }]]);
for (const { symbols, corners } of SHAPES) {
  const [filled, hollow, small] = symbols;
  BY_SYMBOL.set(filled, { corners, size: 1 });
  BY_SYMBOL.set(hollow, { corners, size: 0.85, isHollow: true });
  BY_SYMBOL.set(small, { corners, size: corners ? 0.65 : 0.5 });
}

/**
 * Returns whether `symbol` is one of the shapes.
 * @param {import("./glyphs.js").Pen} pen
 * @param {string} symbol
 */
export function drawShape({ context, width, height, line }, symbol) {
  const shape = BY_SYMBOL.get(symbol);
  if (!shape) return false;
  const radius = (shape.size * width) / 2;
  context.beginPath();
  if (shape.corners)
    for (const [x, y] of shape.corners)
      context.lineTo(width / 2 + x * radius, height / 2 + y * radius);
  else context.arc(width / 2, height / 2, radius, 0, 2 * Math.PI);
  context.closePath();
  if (shape.isHollow) {
    context.strokeStyle = context.fillStyle;
    context.lineWidth = line;
    context.stroke();
  } else {
    context.fill();
  }
  return true;
}
