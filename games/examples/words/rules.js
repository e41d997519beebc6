// What a guess tells about the answer. A word here is a string of capitals, with no accents but Ñ's.

export const LENGTH = 5;
export const TRIES = 6;

/**
 * A letter is in the right place, elsewhere in the answer, or absent from it.
 *
 * @typedef {"right" | "elsewhere" | "absent"} Mark
 */

/** @typedef {{ word: string, marks: Mark[] }} Guess */

/**
 * Marks each letter of `word`. A letter of the answer accounts for one mark only: for the letter in
 * its own place if that is right, or else for the first of its kind.
 *
 * @param {string} word
 * @param {string} answer
 * @returns {Guess}
 */
export function judge(word, answer) {
  const unmatched = [...answer].filter((letter, place) => letter !== word[place]);
  const marks = [...word].map((letter, place) => {
    if (letter === answer[place]) return "right";
    const found = unmatched.indexOf(letter);
    if (found < 0) return "absent";
    unmatched.splice(found, 1);
    return "elsewhere";
  });
  return { word, marks };
}

/**
 * The best mark that a letter has had, if it has been tried.
 *
 * @param {string} letter
 * @param {readonly Guess[]} guesses
 * @returns {Mark | undefined}
 */
export function bestMark(letter, guesses) {
  const had = guesses.flatMap(({ word, marks }) => marks.filter((_, at) => word[at] === letter));
  return /** @type {const} */ (["right", "elsewhere", "absent"]).find((mark) => had.includes(mark));
}
