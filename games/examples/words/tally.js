// A player's results over all their matches, which the host keeps as their progress.

/** @typedef {{ played: number, won: number, streak: number }} Tally */

/**
 * Reads stored progress. A figure that is missing or makes no sense counts as 0.
 *
 * @param {string} progress
 * @returns {Tally}
 */
export function readTally(progress) {
  /** @param {keyof Tally} name */
  const figure = (name) => Number(progress.match(`\\b${name}=(\\d{1,9})\\b`)?.[1] ?? 0);
  return { played: figure("played"), won: figure("won"), streak: figure("streak") };
}

/** @param {Tally} tally */
export function writeTally({ played, won, streak }) {
  return `played=${played} won=${won} streak=${streak}`;
}

/**
 * The tally after one more match.
 *
 * @param {Tally} tally
 * @param {boolean} isWin
 * @returns {Tally}
 */
export function addMatch({ played, won, streak }, isWin) {
  if (isWin) return { played: played + 1, won: won + 1, streak: streak + 1 };
  return { played: played + 1, won, streak: 0 };
}
