import assert from "node:assert/strict";
import { test } from "node:test";

import { contestOutcome, DIRECTIONS, Language, Messages, step } from "../ficha_sdk/index.js";

test("pick gives Spanish for any Spanish tag, and English for the rest", () => {
  const picks = ["es", "ES-mx", "en", "est", ""].map((tag) => new Language(tag).pick("one", "uno"));
  assert.deepEqual(picks, ["uno", "uno", "one", "one", "one"]);
});

test("step goes in the four directions, and nowhere for another action", () => {
  const reached = DIRECTIONS.map((way) => Object.values(step({ row: 0, column: 5 }, way)));
  assert.deepEqual(reached, [
    [-1, 5],
    [1, 5],
    [0, 4],
    [0, 6],
  ]);
  assert.equal(step({ row: 0, column: 0 }, "fire"), undefined);
});

test("messages keep their numbers when the oldest are forgotten", () => {
  const messages = new Messages();
  for (let points = 1; points <= 20; points++) messages.push(points * 10);
  const worded = messages.word((points) => ({ text: `+${points}`, tone: "good" }));
  assert.equal(worded.length, 16);
  assert.deepEqual(worded[0], { number: 5, text: "+50", tone: "good" });
  assert.equal(messages.last(), 200);
});

test("a contest has one winner, or is drawn", () => {
  const results = (winner) =>
    contestOutcome("", winner, [3, 4]).seats.map(({ finish, rank }) => `${finish} ${rank}`);
  assert.deepEqual(results(0), ["won 1", "lost 2"]);
  assert.deepEqual(results(undefined), ["drawn 1", "drawn 1"]);
});
