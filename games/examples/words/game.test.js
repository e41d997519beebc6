import assert from "node:assert/strict";
import { test } from "node:test";

import { Language, Rng } from "../../sdk-js/ficha_sdk/index.js";
import { Table } from "../../sdk-js/ficha_sdk/testing.js";
import { chooseWord } from "./computer.js";
import FiveLetters from "./game.js";
import { bestMark, judge, TRIES } from "./rules.js";
import { readTally } from "./tally.js";
import { WORD_LISTS } from "./wordlist.js";

/** A match whose answer is `spelling`. */
function matchFor(spelling, { list = "english", progress } = {}) {
  const table = new Table(FiveLetters, "classic", { settings: { list }, progress });
  const { spellings, words } = WORD_LISTS[list];
  Object.assign(table.game, { spelling, answer: words[spellings.indexOf(spelling)] });
  return table;
}

const marks = (word, answer) =>
  judge(word, answer)
    .marks.map((mark) => mark[0])
    .join("");

test("a letter is right, elsewhere or absent", () => {
  assert.equal(marks("CRANE", "REACH"), "eerae");
});

test("a repeated letter is marked only as often as the answer has it", () => {
  assert.equal(marks("SPEED", "BREAD"), "aarar");
  assert.equal(marks("EERIE", "THOSE"), "aaaar");
  assert.equal(marks("LLAMA", "HOTEL"), "eaaaa");
});

test("the alphabet shows a letter's best mark", () => {
  const guesses = [judge("EERIE", "THOSE"), judge("SHEEP", "THOSE")];
  const best = [..."ESRZ"].map((letter) => bestMark(letter, guesses));
  assert.deepEqual(best, ["right", "elsewhere", "absent", undefined]);
});

for (const [id, { words }] of Object.entries(WORD_LISTS)) {
  test(`the ${id} list has hundreds of different words of five letters`, () => {
    assert.ok(words.length > 400);
    assert.equal(new Set(words).size, words.length);
    assert.deepEqual(
      words.filter((word) => !/^[A-ZÑ]{5}$/.test(word)),
      [],
    );
  });

  test(`the computer finds every ${id} word in time`, () => {
    const isFound = (answer) => {
      const guesses = [];
      while (guesses.length < TRIES && guesses.at(-1)?.word !== answer) {
        guesses.push(judge(chooseWord(words, guesses, new Rng(1)), answer));
      }
      return guesses.at(-1).word === answer;
    };
    assert.deepEqual(
      words.filter((word) => !isFound(word)),
      [],
    );
  });
}

test("accents do not count, and the outcome shows them", () => {
  for (const typed of ["arbol", "ÁRBOL", "a\u0301rbol"]) {
    const table = matchFor("ÁRBOL", { list: "spanish" });
    table.line(typed);
    assert.equal(table.outcome().summary, "ÁRBOL, on try 1!");
  }
});

test("Ñ is a letter of its own only in Spanish", () => {
  const table = matchFor("SOÑAR", { list: "spanish" });
  table.line("sonar");
  table.line("so~ar");
  assert.deepEqual(table.picture().slice(0, 2), [
    "  [S]    [O]     n     [A]    [R]  ",
    "  [S]    [O]   [N~]    [A]    [R]  ",
  ]);
  assert.equal(WORD_LISTS.english.letter("ñ"), "N");
  assert.equal(WORD_LISTS.english.letter("~"), undefined);
});

test("a short, long or repeated guess costs no try", () => {
  const table = matchFor("GRAND");
  const verdicts = ["cra", "planets", "crane", "CRANE"].map((text) => table.line(text));
  assert.deepEqual(verdicts, ["rejected", "rejected", "moved", "rejected"]);
  assert.deepEqual(table.messages(), [
    "A guess has five letters.",
    "A guess has five letters.",
    "You have tried that word.",
  ]);
  assert.equal(table.game.guesses.length, 1);
});

test("the alphabet's keys type, erase and enter", () => {
  const table = matchFor("WATER");
  const keys = { W: [0, 1], A: [1, 0], T: [0, 4], E: [0, 2], R: [0, 3], "<": [2, 0], ">": [2, 9] };
  for (const key of "WE<ATER>") table.click(...keys[key], "alphabet");
  assert.equal(table.outcome().seats[0].finish, "won");
});

test("six misses lose, and end the streak", () => {
  const progress = "played=4 won=3 streak=2";
  const table = matchFor("GRAND", { progress: [progress] });
  assert.equal(table.stat("streak"), 2);
  for (const letter of "abcdef") table.line(letter.repeat(5));
  assert.equal(table.outcome().summary, "The word was GRAND.");
  assert.equal(table.line("grand"), "rejected");
  assert.equal(table.game.progressToKeep(0, progress), "played=5 won=3 streak=0");
});

test("a win is added to the latest progress, not to that of its start", () => {
  const table = matchFor("GRAND", { progress: ["played=1 won=1 streak=1"] });
  table.line("grand");
  assert.equal(table.game.progressToKeep(0, "played=3 won=2 streak=0"), "played=4 won=3 streak=1");
});

test("progress that makes no sense counts as none", () => {
  for (const progress of ["", "{}", "played=-1 won=x streak=99999999999999999999"]) {
    assert.deepEqual(readTally(progress), { played: 0, won: 0, streak: 0 });
  }
});

test("the list that is offered first is in the player's language", () => {
  const offered = (tag) => FiveLetters.offeredSettings("classic", "", new Language(tag))[0].default;
  assert.deepEqual([offered("en"), offered("es")], ["english", "spanish"]);
});
