// Unit tests, which need only Node: `npm test`.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Table } from "ficha/testing";
import Lights from "./game.js";

test("a switch flips its light and those next to it", () => {
  const table = new Table(Lights, "puzzle");
  table.game.switches.clear();
  table.game.flip(table.game.cursor);
  table.line("2 3");
  assert.deepEqual(table.picture(), [
    " .  .  O  .  . ",
    " .  O  .  O  . ",
    " .  O  .  O  . ",
    " .  .  O  .  . ",
    " .  .  .  .  . ",
  ]);
});

test("a wrong line costs nothing", () => {
  const table = new Table(Lights, "puzzle");
  assert.equal(table.line("6 1"), "rejected");
  assert.deepEqual(table.messages(), ["Type two numbers, 1 to 5."]);
  assert.equal(table.stat("moves"), 0);
});
