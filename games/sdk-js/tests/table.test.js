import assert from "node:assert/strict";
import { test } from "node:test";

import { Game, Messages } from "../ficha_sdk/index.js";
import { Table } from "../ficha_sdk/testing.js";

/** Reports each input as a message. A click starts an animation of as many ticks as its row. */
class Echo extends Game {
  static describe() {
    const actions = [{ id: "run", label: "Run", trigger: "hold" }];
    const strengths = ["weak", "fair", "strong"].map((id) => ({ id, label: id }));
    const seats = { least: 2, most: 3, computer: [1] };
    const settings = [{ id: "prompt", label: "Prompt", longest: 10, default: "command" }];
    const modes = [
      { id: "turns", title: "Turns", actions, settings, seats, strengths },
      { id: "live", title: "Live", settings, timing: "real-time" },
    ];
    return { id: "echo", title: "Echo", modes };
  }

  inputs = new Messages();
  frames = 0;

  constructor(setup) {
    super();
    this.setup = setup;
  }

  input(seat, input) {
    this.inputs.push(`${seat} ${input.type} ${input.character ?? input.text ?? ""}`.trim());
    if (input.type === "click") this.frames = input.position.row;
    return "accepted";
  }

  tick() {
    this.frames -= 1;
  }

  view() {
    return {
      board: { id: "main", rows: [[{ id: "dot", glyph: "·", ascii: "." }]], cellWidth: 4 },
      stats: [{ id: "frames", label: "", value: this.frames }],
      messages: this.inputs.word((text) => ({ text })),
      prompt: { text: "?", kind: this.setup.text("prompt") },
      active: [this.setup.players.length - 1],
      pace: this.frames > 0 ? "animating" : "idle",
    };
  }

  suggest(seat, strength) {
    return { steps: [{ type: "line", text: `strength ${strength}` }] };
  }

  deepen(seat, strength, depth) {
    return depth <= 2 ? { steps: [{ type: "line", text: `depth ${depth}` }] } : undefined;
  }
}

test("the setup is as the host would make it", () => {
  const { setup } = new Table(Echo, "turns", { seed: 5, settings: { players: 3 }, progress: ["p"] })
    .game;
  assert.deepEqual(
    setup.players.map((player) => player.name),
    ["Player 1", "Computer", "Player 3"],
  );
  assert.deepEqual([setup.seed, setup.number("strength"), setup.progress(0)], [5n, 1, "p"]);
});

test("an unknown id is an error", () => {
  assert.throws(() => new Table(Echo, "other"), /no mode "other"/);
  assert.throws(
    () => new Table(Echo, "live", { settings: { players: 2 } }),
    /no setting "players"/,
  );
  assert.throws(() => new Table(Echo, "turns").press("walk"), /no action "walk"/);
  assert.throws(() => new Table(Echo, "turns").stat("score"), /no stat "score"/);
});

test("the active seat acts until one is chosen, and a held action is let go", () => {
  const table = new Table(Echo, "turns");
  table.press("run");
  assert.deepEqual(table.messages(), ["1 press", "1 release"]);
  table.seat = 0;
  table.line("hi");
  assert.deepEqual(table.messages(), ["0 line hi"]);
});

test("a characters prompt takes a line one key at a time", () => {
  const table = new Table(Echo, "live", { settings: { prompt: "characters" } });
  table.line("sí");
  assert.deepEqual(table.messages(), ["0 character s", "0 character í", "0 line"]);
});

test("an animation is played out only in a turn-based mode", () => {
  const framesLeft = (mode, frames) => {
    const table = new Table(Echo, mode);
    table.click(frames, 0);
    return table.stat("frames");
  };
  assert.equal(framesLeft("turns", 3), 0);
  assert.equal(framesLeft("live", 3), 3);
  assert.throws(() => framesLeft("turns", 10_001), /does not end/);
});

test("auto plays the strongest plan, and the deepest that there is", () => {
  const table = new Table(Echo, "turns");
  table.auto();
  table.auto({ strength: 0 });
  table.auto({ depth: 5 });
  assert.deepEqual(table.messages(), ["1 line strength 2", "1 line strength 0", "1 line depth 2"]);
  assert.throws(() => table.auto({ strength: 3 }), /no strength 3/);
  assert.throws(() => new Table(Echo, "live").auto(), /no computer player/);
});

test("the board reads as ids or as a picture", () => {
  const table = new Table(Echo, "live");
  assert.deepEqual(table.tiles(), [["dot"]]);
  assert.deepEqual(table.picture(), [" .  "]);
});
