// The computer player. It knows the word list and the marks so far, and not the answer.

/**
 * @import { Rng } from "../../sdk-js/ficha_sdk/index.js"
 * @import { Guess } from "./rules.js"
 */

import { judge } from "./rules.js";

/**
 * Of the words that could still be the answer, one that shares the most letters with the others.
 *
 * @param {readonly string[]} words
 * @param {readonly Guess[]} guesses
 * @param {Rng} rng
 */
export function chooseWord(words, guesses, rng) {
  const possible = words.filter((word) => guesses.every((guess) => agrees(word, guess)));
  const letters = possible.map((word) => [...new Set(word)]);
  const counts = new Map();
  for (const letter of letters.flat()) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  const scores = letters.map((each) => each.reduce((sum, letter) => sum + counts.get(letter), 0));
  const best = Math.max(...scores);
  return rng.choose(possible.filter((_, index) => scores[index] === best));
}

/**
 * Whether a guess would have had the same marks if `answer` were the answer.
 *
 * @param {string} answer
 * @param {Guess} guess
 */
function agrees(answer, { word, marks }) {
  return judge(word, answer).marks.every((mark, place) => mark === marks[place]);
}
