// Gamepads, as presses and releases of named buttons.

import { setUsingKeys } from "./device.js";

/** @typedef {{pad: number, button: string, isDown: boolean}} PadEvent `pad` counts those connected, from 0. */

/** In the order of the standard mapping. */
const BUTTONS = "A B X Y L1 R1 L2 R2 Select Start L3 R3 Up Down Left Right".split(" ");
/** A stick presses a direction beyond the first tilt, and lets go within the second, so that it does not flutter. */
const TILT = { press: 0.6, release: 0.4 };

/** @param {(event: PadEvent) => void} handle */
export function watchGamepads(handle) {
  /** @type {Set<string>[]} */
  const held = [];
  let isPolling = false;

  function poll() {
    const pads = [...navigator.getGamepads()].filter((pad) => pad !== null);
    for (let pad = 0; pad < Math.max(pads.length, held.length); pad++) {
      const before = held[pad] ?? new Set();
      const now = (held[pad] = pads[pad] ? pressedOn(pads[pad], before) : new Set());
      for (const button of new Set([...before, ...now])) {
        if (before.has(button) === now.has(button)) continue;
        setUsingKeys(true);
        handle({ pad, button, isDown: now.has(button) });
      }
    }
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
  }

  addEventListener("gamepadconnected", () => isPolling || poll());
}

/**
 * @param {Gamepad} pad
 * @param {Set<string>} before
 */
function pressedOn({ buttons, axes: [x = 0, y = 0] }, before) {
  const tilted = Object.entries({ Left: -x, Right: x, Up: -y, Down: y })
    .filter(([way, tilt]) => tilt > (before.has(way) ? TILT.release : TILT.press))
    .map(([way]) => way);
  return new Set([...BUTTONS.filter((_, at) => buttons[at]?.pressed), ...tilted]);
}
