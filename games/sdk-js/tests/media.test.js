import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { test } from "node:test";

import { Cues, fromBase64, Game, pixels } from "../ficha_sdk/index.js";
import { Table } from "../ficha_sdk/testing.js";

const HERO = { id: "hero", picture: "hero", row: 1, column: 2 };

/** Each press takes a step, and whispers to seat 1. */
class Walker extends Game {
  static describe() {
    const modes = [{ id: "solo", title: "Solo", actions: [{ id: "go", label: "Go" }] }];
    return { id: "walker", title: "Walker", modes };
  }

  column = 0;
  cues = new Cues();

  input() {
    this.column++;
    this.cues.play("step");
    this.cues.playTo(1, "whisper");
    return "moved";
  }

  view() {
    return { board: { id: "main", rows: [[{ id: "wall" }]] } };
  }

  scene() {
    return { figures: [{ ...HERO, column: this.column }], cues: this.cues };
  }
}

test("a sound for one seat reaches no other viewer", () => {
  const table = new Table(Walker, "solo");
  table.press("go");
  const counts = [undefined, 0, 1].map((seat) => table.game.cues.heardBy(seat).length);
  assert.deepEqual(counts, [1, 1, 2]);
  assert.throws(() => new Cues().playTo(undefined, "ace"), /needs a seat/);
});

test("cues keep their numbers as old ones are forgotten", () => {
  const cues = new Cues();
  for (let played = 0; played < 20; played++) cues.play("step");
  assert.deepEqual([cues.heardBy(0).length, cues.heardBy(0)[0].number], [16, 5]);
});

test("a table shows the scene, and each sound once", () => {
  const table = new Table(Walker, "solo");
  table.press("go");
  assert.equal(table.scene().figures[0].path[0].column, 1);
  assert.deepEqual([table.sounds(), table.sounds()], [["step"], []]);
});

test("pixels are computed at their middles", () => {
  const ball = pixels(4, 4, (x, y) => (Math.hypot(x, y) < 1 ? "r" : "."));
  assert.deepEqual(ball, [".rr.", "rrrr", "rrrr", ".rr."]);
});

test("base64 of any length is read", () => {
  for (const length of [0, 1, 2, 3, 256]) {
    const bytes = Uint8Array.from({ length }, (_, at) => 255 - at);
    assert.deepEqual(fromBase64(`${Buffer.from(bytes).toString("base64")}\n`), bytes);
  }
  assert.throws(() => fromBase64("data:image"), /cannot have ":"/);
});
