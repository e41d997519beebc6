// One loop of display frames for all boards. It runs only while something moves.

/** @typedef {(now: number) => boolean} Painter It returns true if it needs the next frame too. */

/** @type {Set<Painter>} */
const wanted = new Set();
/** @type {(now: number) => void} */
let prepare = () => {};
let isRequested = false;

/** @param {Painter} painter */
export function requestFrame(painter) {
  wanted.add(painter);
  if (isRequested) return;
  isRequested = true;
  requestAnimationFrame(paint);
}

/** @param {(now: number) => void} work */
export function beforeEachFrame(work) {
  prepare = work;
}

/** @param {number} now */
function paint(now) {
  prepare(now);
  const painters = [...wanted];
  wanted.clear();
  isRequested = false;
  for (const painter of painters) if (painter(now)) requestFrame(painter);
}
