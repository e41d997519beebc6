import assert from "node:assert/strict";
import { test } from "node:test";

import { BadSettings, Game, soloOutcome, WrongPlayers } from "../ficha_sdk/index.js";
import { exportsOf } from "../ficha_sdk/internal/exports.js";

const DOT = { id: "dot", glyph: ".", ascii: "." };
const BOARD = { id: "main", rows: [[DOT]] };
const SETUP = {
  mode: "solo",
  seed: 2n ** 64n - 1n,
  players: [{ name: "Ada", computer: false }],
  settings: [
    { id: "level", value: { tag: "number", val: 3n } },
    { id: "size", value: { tag: "choice", val: "small" } },
    { id: "motto", value: { tag: "text", val: "go" } },
  ],
};

/** The exports of a game with these methods. Its constructor calls `begin`. */
function exported({ begin, ...methods } = {}, statics = {}) {
  class Sample extends Game {
    constructor(setup) {
      super();
      begin?.(setup);
    }
  }
  Object.assign(Sample.prototype, methods);
  return exportsOf(Object.assign(Sample, statics), () => {});
}

function started(methods) {
  const game = exported(methods);
  game.play.start(SETUP);
  return game;
}

const shown = (view) => started({ view: () => view }).play.view(null, "en");

/** The lines that a failing call logs. */
function report(t, call) {
  const error = t.mock.method(console, "error", () => {});
  assert.throws(call);
  return error.mock.calls.flatMap((each) => each.arguments[0].split("\n"));
}

test("only a class that extends Game can be exported", () => {
  for (const game of [undefined, {}, class {}]) {
    assert.throws(() => exportsOf(game, () => {}), /must be a class that extends Game/);
  }
});

test("a method that would never be called is refused", () => {
  class Unstatic extends Game {
    offeredSettings() {}
  }
  class Static extends Game {
    static nextMatch() {}
  }
  class Snake extends Game {
    next_match() {}
  }
  class Helped extends Snake {
    nextMatch() {}
  }
  assert.throws(() => exportsOf(Unstatic, () => {}), /offeredSettings\(\) must be static/);
  assert.throws(() => exportsOf(Static, () => {}), /nextMatch\(\) must not be static/);
  assert.throws(() => exportsOf(Snake, () => {}), /next_match\(\) must be named nextMatch\(\)/);
  assert.ok(exportsOf(Helped, () => {}).whatNext);
});

test("a manifest gets its defaults, and each setting and key its kind", () => {
  const settings = [
    { id: "size", label: "Size", choices: [{ id: "small", label: "Small" }] },
    { id: "level", label: "Level", least: -1, most: 9, default: 2 },
    { id: "motto", label: "Motto", longest: 8 },
  ];
  const actions = [{ id: "go", label: "Go", keys: ["ñ", " ", { key: "page-up", seat: 1 }] }];
  const modes = [{ id: "solo", title: "Solo", settings, actions }];
  const describe = ({ pick }) => ({ id: "sample", title: pick("Sample", "Muestra"), modes });
  const manifest = exported({}, { describe }).play.describe("es");
  const [mode] = manifest.modes;

  assert.equal(manifest.title, "Muestra");
  assert.deepEqual(mode.seats, { least: 1, most: 1, computer: [] });
  assert.deepEqual([mode.timing, mode.tickRate, mode.ranking], ["turn-based", 30, "highest-score"]);
  assert.deepEqual(
    mode.settings.map((setting) => setting.kind),
    [
      { tag: "choice", val: { choices: settings[0].choices, default: "small" } },
      { tag: "number", val: { least: -1n, most: 9n, default: 2n } },
      { tag: "text", val: { longest: 8, default: "" } },
    ],
  );
  assert.deepEqual(mode.actions[0].bindings, [
    { key: { tag: "character", val: "ñ" }, seat: undefined },
    { key: { tag: "space" }, seat: undefined },
    { key: { tag: "page-up" }, seat: 1 },
  ]);
});

test("the setup holds the settings, and the progress that was restored", () => {
  let setup;
  const game = exported({ begin: (given) => (setup = given) });
  game.progress.restore(1, "solved=2");
  game.play.start(SETUP);
  assert.deepEqual(
    [setup.number("level"), setup.choice("size"), setup.text("motto")],
    [3, "small", "go"],
  );
  assert.deepEqual([setup.progress(0), setup.progress(1)], ["", "solved=2"]);
  assert.throws(() => setup.number("size"), /no number setting "size"/);
});

test("a refused setup is an answer, and logs nothing", (t) => {
  const error = t.mock.method(console, "error");
  const start = (refusal) => () =>
    started({
      begin() {
        throw refusal;
      },
    });
  assert.throws(start(new WrongPlayers()), { payload: { tag: "wrong-players" } });
  assert.throws(start(new BadSettings("a", "b")), {
    payload: { tag: "bad-settings", val: ["a", "b"] },
  });
  assert.equal(error.mock.callCount(), 0);
});

test("every kind of input comes back from a plan as it went in", () => {
  const inputs = [
    { tag: "press", val: "go" },
    { tag: "release", val: "go" },
    { tag: "character", val: "😀" },
    { tag: "backspace" },
    { tag: "line", val: "2 3" },
    { tag: "click", val: { board: "main", position: { row: 1, column: 2 }, button: "middle" } },
    { tag: "left" },
    { tag: "returned" },
  ];
  const steps = [{ type: "wait", ticks: 4 }];
  const game = started({
    input(seat, input) {
      steps.push(input);
      return "accepted";
    },
    suggest: () => ({ steps }),
  });
  for (const input of inputs) game.play.input(0, input);
  assert.deepEqual(game.advisor.suggest(0, 0, 1n).steps, [
    { tag: "wait", val: 4 },
    ...inputs.map((val) => ({ tag: "send", val })),
  ]);
});

test("a batch of ticks comes one at a time", (t) => {
  const tick = t.mock.fn();
  started({ tick }).play.tick(3);
  assert.equal(tick.mock.callCount(), 3);
});

test("equal tiles share a place in the palette", () => {
  const star = { ...DOT, id: "star", colour: "red", background: [1, 2, 3], emphasis: ["bold"] };
  const rows = [
    [DOT, star, DOT],
    [{ ...star }, { ...DOT }, star],
  ];
  const { board } = shown({ board: { id: "main", rows, follow: { row: 1, column: 0 } } });
  assert.deepEqual([board.width, board.height, ...board.cells], [3, 2, 0, 1, 0, 1, 0, 1]);
  assert.deepEqual(board.focus, { tag: "follow", val: { row: 1, column: 0 } });
  assert.deepEqual(board.palette[1].style, {
    foreground: { tag: "named", val: "red" },
    background: { tag: "rgb", val: [1, 2, 3] },
    emphasis: { bold: true },
  });
});

test("tiles that differ only in their getters stay apart", () => {
  class Piece {
    #id;
    glyph = ".";
    ascii = ".";
    constructor(id) {
      this.#id = id;
    }
    get id() {
      return this.#id;
    }
  }
  const { board } = shown({
    board: { id: "main", rows: [[new Piece("pawn"), new Piece("king")]] },
  });
  assert.deepEqual(
    board.palette.map((tile) => tile.id),
    ["pawn", "king"],
  );
});

test("a stat is a number, a text or a time", () => {
  const stats = [-2, "half \ud83d", { milliseconds: 5 }].map((value) => ({
    id: "a",
    label: "",
    value,
  }));
  assert.deepEqual(
    shown({ board: BOARD, stats }).stats.map((stat) => stat.value),
    [
      { tag: "number", val: -2n },
      { tag: "text", val: "half \ufffd" },
      { tag: "time", val: 5n },
    ],
  );
});

test("an outcome ends the turn, the prompt and time", () => {
  const outcome = soloOutcome("Done.", "won", 7);
  const view = shown({
    board: BOARD,
    prompt: { text: "?" },
    pace: "running",
    private: true,
    outcome,
  });
  assert.deepEqual(
    [view.active, view.prompt, view.pace, view.private],
    [[], undefined, "idle", false],
  );
  assert.deepEqual(view.outcome.seats, [{ finish: "won", rank: 1, score: 7n }]);
});

const MISTAKES = [
  [undefined, "view() must be an object, not undefined"],
  [Promise.resolve(), "view() must be an object, not a promise"],
  [{ board: BOARD, active: [256] }, "view().active[0] must be 0 to 255, not 256"],
  [
    { board: BOARD, pace: "fast" },
    'view().pace must be one of idle, animating, running, not "fast"',
  ],
  [
    { board: BOARD, stats: [{ id: "a", label: "", value: 0.5 }] },
    "value must be a whole number, not 0.5",
  ],
  [{ board: { id: "main", rows: [[{ ...DOT, color: "red" }]] } }, 'rows[0][0] cannot have "color"'],
  [{ board: { id: "main", rows: [[DOT], [DOT, DOT]] } }, "rows[1] must be 1 long"],
  [{ board: { id: "main", rows: [new Array(1)] } }, "rows[0][0] must be an object, not undefined"],
];
for (const [view, message] of MISTAKES) {
  test(`a wrong view is reported: ${message}`, (t) => {
    const headline = report(t, () => shown(view)).at(-1);
    assert.ok(headline.includes(message), headline);
  });
}

test("an error is logged as a traceback that ends in one line of name and message", (t) => {
  const game = started({
    tick() {
      throw new RangeError("too\n  far");
    },
  });
  const lines = report(t, () => game.play.tick(1));
  assert.equal(lines[0], "Traceback:");
  assert.match(lines[1], /at .*tick .*exports\.test\.js:\d+/);
  assert.doesNotMatch(lines.join("\n"), /ficha_sdk/);
  assert.equal(lines.at(-1), "RangeError: too far");
});

test("a thrown value that is no error is logged too", (t) => {
  const game = started({
    tick() {
      throw "oops";
    },
  });
  assert.deepEqual(
    report(t, () => game.play.tick(1)),
    ["Traceback:", 'Error: the game threw "oops"'],
  );
});

test("by default the extras ask for nothing", () => {
  const { advisor, quietTime, progress, whatNext, presentation, thinking } = started();
  assert.deepEqual(advisor.suggest(0, 0, 1n), { steps: [], cells: [] });
  assert.equal(quietTime.quietTicks(), 0);
  assert.equal(progress.progressToKeep(0, "old"), undefined);
  assert.deepEqual(progress.offeredSettings("solo", "", "en"), []);
  assert.equal(whatNext.nextMatch("en"), undefined);
  assert.deepEqual(whatNext.tableSettings("solo"), []);
  assert.deepEqual(presentation.present(), {
    recommendedMode: undefined,
    boardScales: [],
    tailPanels: [],
    lettersYield: false,
    resignAction: undefined,
    softDropAction: undefined,
    defaultStrength: undefined,
  });
  assert.equal(thinking.thinkingBudget(0), 200_000_000n);
  assert.equal(thinking.deepen(0, 0, 1n, 1), undefined);
});

test("endless quiet is the largest u32", () => {
  assert.equal(started({ quietTicks: () => Infinity }).quietTime.quietTicks(), 2 ** 32 - 1);
});

test("deepen gets its depth before its generator", () => {
  const deepen = (seat, strength, depth, rng) => ({
    steps: [{ type: "wait", ticks: rng.integer(depth, depth) }],
  });
  assert.deepEqual(started({ deepen }).thinking.deepen(0, 1, 9n, 5).steps, [
    { tag: "wait", val: 5 },
  ]);
});

test("a next match gives each changed setting its kind", () => {
  const game = started({ nextMatch: () => ({ settings: { level: 4, size: "large" } }) });
  assert.deepEqual(game.whatNext.nextMatch("en"), {
    label: "",
    settings: [
      { id: "level", value: { tag: "number", val: 4n } },
      { id: "size", value: { tag: "choice", val: "large" } },
    ],
  });
});

test("a next match cannot change a setting that the mode lacks", (t) => {
  const game = started({ nextMatch: () => ({ settings: { speed: 1 } }) });
  assert.match(report(t, () => game.whatNext.nextMatch("en")).at(-1), /cannot have "speed"/);
});

test("a seat is removed only by a game that says so", () => {
  assert.equal(started().leaving.removeSeat(2), false);
  assert.equal(started({ removeSeat: (seat) => seat === 2 }).leaving.removeSeat(2), true);
  assert.throws(() => started({ removeSeat() {} }).leaving.removeSeat(2), /removeSeat/);
});
