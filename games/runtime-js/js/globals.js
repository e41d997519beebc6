// Sets up a game's globals, before any of its modules loads.

import { Mistake } from "../../sdk-js/ficha_sdk/mistake.js";
import { random } from "./chance.js";
import { show } from "./show.js";

/** Enough to see through the SDK's frames to the game's. */
const FRAMES_KEPT = 30;

/** @param {(line: string) => void} write Adds a line to the log. */
export function setGlobals(write) {
  /** @param {unknown[]} values */
  const log = (...values) => {
    const texts = values.map((value) => (typeof value === "string" ? value : show(value)));
    for (const line of texts.join(" ").split("\n")) write(line);
  };
  Object.assign(globalThis, {
    console: { log, debug: log, info: log, warn: log, error: log },
    performance: { now: noClock },
    Date: new Proxy(Object.assign(Date, { now: noClock }), {
      apply: noClock,
      construct: (target, parts, newTarget) =>
        parts.length === 0 ? noClock() : Reflect.construct(target, parts, newTarget),
    }),
  });
  Math.random = random;
  Error.stackTraceLimit = FRAMES_KEPT;
}

/** @returns {never} */
function noClock() {
  throw new Mistake(
    "A game has no clock, as a replay must match it. Count its ticks instead.",
    "Un juego no tiene reloj, porque su repetición debe salir igual. Cuente sus ticks.",
  );
}
