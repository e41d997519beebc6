import assert from "node:assert/strict";
import { test } from "node:test";

import { Dice, Language, SimpleGame } from "../ficha_sdk/index.js";
import { Table } from "../ficha_sdk/testing.js";

class CazaDelÑu extends SimpleGame {
  static width = 3;
  static height = 1;
  static keys = ["left", "right", "?"];
  static sounds = { ding: "C5" };

  constructor(setup) {
    super(setup);
    this.board = [["@", 7, ""]];
  }

  press(key) {
    if (key === "?") this.say(["Go right.", "A la derecha."]);
    if (this.move("@", key) !== 7) return;
    this.score += 7;
    this.play("ding");
    this.win();
  }
}

test("dice give the numbers that they give in every SDK", () => {
  const dice = new Dice(1);
  assert.deepEqual(
    Array.from({ length: 5 }, () => dice.roll(1, 6)),
    [6, 2, 1, 6, 4],
  );
  assert.deepEqual(dice.shuffled([0, 1, 2, 3, 4]), [4, 2, 0, 1, 3]);
  assert.equal(dice.choose(["a", "b", "c"]), "b");
  assert.throws(() => dice.roll(6, 1), /the smaller first/);
});

test("the manifest comes from the class", () => {
  const { id, title, modes } = CazaDelÑu.describe(new Language("en"));
  assert.deepEqual([id, title, modes[0].timing], ["caza-del-niu", "CazaDelÑu", "turn-based"]);
  assert.deepEqual(
    modes[0].actions.map((action) => action.id),
    ["left", "right", "u3f"],
  );
});

test("a game with update runs in real time, until it ends", () => {
  class Timer extends SimpleGame {
    update() {
      if (++this.score === 3) this.lose();
    }
  }
  const table = new Table(Timer, "normal");
  table.tick(10);
  assert.equal(table.stat("score"), 3);
});

test("a thing stays at the edge, and takes what it moves onto", () => {
  const table = new Table(CazaDelÑu, "normal");
  table.press("left");
  table.press("u3f");
  assert.deepEqual([table.tiles(), table.messages()], [[["u40", "7", "empty"]], ["Go right."]]);
  table.press("right");
  assert.deepEqual([table.tiles(), table.sounds()], [[["empty", "u40", "empty"]], ["ding"]]);
  assert.equal(table.view().outcome.summary, "You win!");
  assert.equal(table.press("right"), "rejected");
});

test("things are dropped only into empty cells", () => {
  const { game } = new Table(CazaDelÑu, "normal");
  game.drop("a", "b");
  assert.deepEqual(game.board, [["@", 7, "a"]]);
});

test("a game with only clicks is also played by keys, and by typing", () => {
  class Marks extends SimpleGame {
    static width = 2;
    static height = 2;

    click(row, column) {
      this.board[row][column] = "x";
      if (this.find("x").length === 3) this.tie();
    }
  }
  const table = new Table(Marks, "normal");
  assert.equal(table.view().board.cursor, undefined);
  for (const action of ["choose", "right", "right", "choose"]) table.press(action);
  assert.deepEqual(table.view().board.cursor, { row: 0, column: 1 });
  const type = (text) => table.game.input(0, { type: "line", text });
  assert.deepEqual(["3 1", "x", " 2, 1"].map(type), ["rejected", "rejected", "moved"]);
  assert.deepEqual(table.tiles().flat(), ["empty", "x", "x", "empty"]);
  type("1 1");
  assert.equal(table.view().outcome.seats[0].finish, "drawn");
});
