// Sets up the globals of a built game. The build loads this before any of the game's modules.

import { consoleFor } from "./log.js";

/**
 * Modules load during the build, when there is no host yet, so their lines wait here.
 *
 * @type {string[]}
 */
const waiting = [];

/** @type {{ write: (line: string) => void }} */
let log = { write: (line) => waiting.push(line) };

/**
 * Sends what has waited, and all later lines, to the host.
 *
 * @param {typeof log} hostLog
 */
export function openLog(hostLog) {
  log = hostLog;
  for (const line of waiting.splice(0)) log.write(line);
}

/** @returns {never} */
function noClock() {
  throw new Error("a game has no clock, as a replay must match it; count its ticks instead");
}

Object.assign(globalThis, {
  console: consoleFor((line) => log.write(line)),
  performance: { now: noClock },
  Date: new Proxy(Object.assign(Date, { now: noClock }), {
    apply: noClock,
    construct: (target, parts, newTarget) =>
      parts.length === 0 ? noClock() : Reflect.construct(target, parts, newTarget),
  }),
});

// The engine seeds it during the build, so every match would get the same numbers.
Math.random = () => {
  throw new Error("Math.random ignores the match's seed; use setup.rng() instead");
};
