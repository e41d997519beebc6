import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { test } from "node:test";

import { Cues, fromBase64, Game, pixels } from "../ficha_sdk/index.js";
import { exportsOf } from "../ficha_sdk/internal/exports.js";
import { Table } from "../ficha_sdk/testing.js";

const SETUP = { mode: "solo", seed: 1n, players: [], settings: [] };
const RED = { tag: "named", val: "red" };
const STILL = { ticks: 0, scale: 1, opacity: 1, easing: "steady" };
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

function started(game) {
  const exports = exportsOf(game, () => {});
  exports.play.start(SETUP);
  return exports;
}

function listed(assets) {
  const game = Object.assign(class extends Game {}, { assets: () => assets });
  return started(game).staging.listAssets();
}

function shown(scene) {
  class Shown extends Game {
    scene = () => scene;
  }
  return started(Shown).staging.showScene(null, "en");
}

test("a game has no media by default, even with a field named scene", () => {
  class Old extends Game {
    scene = "title";
  }
  const { staging } = started(Old);
  assert.deepEqual(staging.listAssets(), { pictures: [], sounds: [], swipeBoards: [] });
  const { pointing, ...lists } = staging.showScene(0, "en");
  assert.deepEqual(lists, { layers: [], figures: [], cues: [], tileNames: [], pagePanels: [] });
  assert.deepEqual(pointing, {
    prompt: undefined,
    needlessActions: [],
    tapAction: undefined,
    flickAction: undefined,
    dragAction: undefined,
    ownColumns: undefined,
  });
});

test("assets that are no method are refused", () => {
  const game = Object.assign(class extends Game {}, { assets: {} });
  assert.throws(() => started(game), /assets must be a static method/);
});

test("a picture is rows, a PNG file, or frames with paints", () => {
  const png = new Uint8Array([137]);
  const paints = { 1: "red", 2: { light: -20, opacity: 50 } };
  const flip = { frames: [["1"], png], frameMilliseconds: 40, once: true, paints };
  const card = { rows: ["w"], showsGlyph: true };
  const { pictures } = listed({ pictures: { wall: ["nN"], photo: png, flip, card } });

  assert.deepEqual(pictures[0], {
    id: "wall",
    frames: [{ tag: "rows", val: ["nN"] }],
    paints: [],
    frameMilliseconds: 100,
    repeats: true,
    showsGlyph: false,
  });
  assert.deepEqual(pictures[1].frames, [{ tag: "png", val: png }]);
  assert.deepEqual([pictures[2].frames.length, pictures[2].repeats], [2, false]);
  assert.deepEqual(pictures[2].paints, [
    { symbol: "1", colour: RED, light: 0, opacity: 100 },
    { symbol: "2", colour: undefined, light: -20, opacity: 50 },
  ]);
  assert.ok(pictures[3].showsGlyph);
});

test("a sound is notes, voices or samples", () => {
  const boom = [{ wave: "noise", volume: 80, notes: "C2" }];
  const { sounds } = listed({ sounds: { coin: "E5", boom, tap: { rate: 8000, samples: [-1] } } });
  assert.deepEqual(
    sounds.map((sound) => sound.source),
    [
      { tag: "voices", val: [{ wave: "square", volume: 50, notes: "E5" }] },
      { tag: "voices", val: boom },
      { tag: "samples", val: { rate: 8000, values: new Int16Array([-1]) } },
    ],
  );
});

test("a figure is a picture or a caption, at a stop or on a path", () => {
  const path = [
    { row: 0, column: 0.5 },
    { row: -1, column: 0.5, opacity: 0, ticks: 9 },
  ];
  const points = { id: "points", caption: "+1", colour: "red", board: "side", path };
  const [hero, caption] = shown({ figures: [{ ...HERO, ticks: 6, turns: 1 }, points] }).figures;

  assert.deepEqual(hero, {
    id: "hero",
    board: "",
    appearance: {
      tag: "image",
      val: { picture: "hero", colour: undefined, mirrored: false, turns: 1 },
    },
    width: 1,
    height: 1,
    path: [{ ...STILL, row: 1, column: 2, ticks: 6 }],
  });
  assert.deepEqual(caption.appearance, { tag: "caption", val: { text: "+1", colour: RED } });
  assert.deepEqual(
    caption.path,
    path.map((stop) => ({ ...STILL, ...stop })),
  );
});

test("a layer is filled, or has a palette of its distinct images", () => {
  const rows = [
    ["moss", null],
    [{ picture: "moss", turns: 2 }, "moss"],
  ];
  const [floor, moss] = shown({ layers: [{ fill: "floor" }, { rows, hidesTiles: true }] }).layers;
  assert.deepEqual([floor.palette[0].picture, floor.cells.length], ["floor", 0]);
  assert.deepEqual(
    moss.palette.map((image) => image.picture),
    ["moss", "", "moss"],
  );
  assert.deepEqual([[...moss.cells], moss.hidesTiles], [[0, 1, 2, 0], true]);
});

test("a mistake names its picture, sound, figure and field", (t) => {
  t.mock.method(console, "error", () => {});
  for (const [assets, message] of [
    [{ pictures: { wall: "nnN" } }, /pictures.wall must be an array of rows/],
    [{ pictures: [["n"]] }, /pictures must be a plain object, not an array/],
    [{ pictures: { wall: { once: true } } }, /wall must have either rows or frames/],
    [{ pictures: { wall: { rows: [], paints: { ab: "red" } } } }, /wall.paints must be one char/],
    [{ sounds: { coin: { notes: "E5" } } }, /coin must be notes, an array of voices/],
    [{ sounds: { tap: { rate: 8000, samples: [0.5] } } }, /tap.samples\[0] must be a whole/],
  ]) {
    assert.throws(() => listed(assets), message);
  }
  for (const [figure, message] of [
    [{ ...HERO, row: NaN }, /figures\["hero"].row must be a number, not NaN/],
    [{ ...HERO, caption: "Hi" }, /"hero"] must have either picture or caption/],
    [{ ...HERO, path: [] }, /"hero"] cannot have "row"/],
    [{ ...HERO, id: 7 }, /figures\[0].id must be a string/],
  ]) {
    assert.throws(() => shown({ figures: [figure] }), message);
  }
  assert.throws(() => shown({ layers: [{}] }), /layers\[0] must have either fill or rows/);
  assert.throws(() => new Cues().playTo(undefined, "ace"), /needs a seat/);
});

test("a scene says how pointing plays, and names its tiles", () => {
  const pointing = {
    prompt: "",
    needlessActions: ["left"],
    tapAction: "turn",
    flickAction: "drop",
    dragAction: "cancel",
    ownColumns: { first: 4, count: 11 },
  };
  const scene = shown({ pointing, tileNames: { wall: "a wall" } });
  assert.deepEqual(scene.pointing, pointing);
  assert.deepEqual(scene.tileNames, [{ id: "wall", name: "a wall" }]);
});

test("a scene gives a page other words for a panel", () => {
  const [panel] = shown({ pagePanels: [{ id: "key", lines: [[{ text: "a smile" }]] }] }).pagePanels;
  assert.deepEqual([panel.id, panel.lines[0][0].text], ["key", "a smile"]);
});

test("a mistake in pointing or a name says where", (t) => {
  t.mock.method(console, "error", () => {});
  for (const [scene, message] of [
    [{ pointing: { tap: "turn" } }, /pointing cannot have "tap"/],
    [{ pointing: { needlessActions: "left" } }, /needlessActions must be an array/],
    [{ pointing: { ownColumns: { first: 0, count: 0 } } }, /ownColumns.count must be 1 to/],
    [{ tileNames: { wall: 1 } }, /tileNames.wall must be a string/],
  ]) {
    assert.throws(() => shown(scene), message);
  }
});

test("a sound for one seat reaches no other viewer", () => {
  const { play, staging } = started(Walker);
  play.input(0, { tag: "press", val: "go" });
  const counts = [null, 0, 1].map((seat) => staging.showScene(seat, "en").cues.length);
  assert.deepEqual(counts, [1, 1, 2]);
});

test("cues keep their numbers as old ones are forgotten", () => {
  const cues = new Cues();
  for (let played = 0; played < 20; played++) cues.play("step");
  assert.deepEqual([cues.heardBy(0).length, cues.heardBy(0)[0].number], [16, 5]);
});

test("a tile may leave out both glyphs", () => {
  const [tile] = started(Walker).play.view(null, "en").board.palette;
  assert.deepEqual([tile.glyph, tile.ascii], ["", ""]);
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
