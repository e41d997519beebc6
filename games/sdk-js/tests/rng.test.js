import assert from "node:assert/strict";
import { test } from "node:test";

import { Rng } from "../ficha_sdk/index.js";

const draws = (count, draw) => Array.from({ length: count }, draw);

// Saves and replays of every JavaScript game depend on these numbers.
test("a seed always gives the same numbers", () => {
  const rng = new Rng(1);
  assert.deepEqual(
    draws(4, () => rng.integer(0, 999_999)),
    [394672, 147750, 166883, 879563],
  );
});

test("every bit of a seed counts, as a number or a bigint", () => {
  assert.equal(new Rng(7).random(), new Rng(7n).random());
  assert.notEqual(new Rng(2n ** 63n).random(), new Rng(2n ** 63n + 1n).random());
  assert.notEqual(new Rng(0).random(), new Rng(2n ** 63n).random());
});

test("integer reaches both ends and nothing beyond", () => {
  const rng = new Rng(0);
  assert.deepEqual(new Set(draws(200, () => rng.integer(-1, 2))), new Set([-1, 0, 1, 2]));
});

test("shuffled gives each order about equally often, and leaves its argument alone", () => {
  const rng = new Rng(1);
  const items = Object.freeze(["a", "b", "c"]);
  const counts = new Map();
  for (const order of draws(6000, () => rng.shuffled(items).join(""))) {
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  assert.equal(counts.size, 6);
  for (const count of counts.values()) assert.ok(Math.abs(count - 1000) < 100, `${count} of 6000`);
});

test("an empty range or list is an error", () => {
  assert.throws(() => new Rng(1).integer(2, 1), RangeError);
  assert.throws(() => new Rng(1).integer(6), RangeError);
  assert.throws(() => new Rng(1).choose([]), /nothing to choose from/);
});
