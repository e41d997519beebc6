import { SimpleGame } from "ficha";

export default class MyGame extends SimpleGame {
  static id = "coins";
  static version = "2";
  static rulesEdition = 2;
  static title = "Coins";
  static pictures = {
    // A letter is a pixel: c is cyan, y yellow, r red and k black.
    hero: ["..ccc..", ".ccccc.", "cckckcc", "ccccccc", "ckccckc", ".ckkkc.", ".C...C."],
    coin: [".......", "..yyy..", ".yywyy.", ".yywyY.", ".yyyyY.", "..yYY..", "......."],
    mine: ["...r...", ".r.r.r.", "..rrr..", "rrrkrrr", "..rrr..", ".r.r.r.", "...r..."],
  };
  static glyphs = { hero: "☻", coin: "●", mine: "☼" }; // For terminals with no pictures.
  static sounds = { coin: "E5:60 B5:120" }; // Notes, each with its milliseconds.
  constructor(setup) {
    super(setup);
    this.drop("hero", "coin"); // Each lands in a random empty cell of the board.
    this.say(["Collect coins. Keep off the mines.", "Recoja monedas y evite las minas."]);
  }

  // The key is "up", "down", "left", "right" or "space".
  press(key) {
    this.score += 3000;
    if (key === "space") return this.win();
    const found = this.move("hero", key);
    if (found === "mine") this.lose();
    if (found === "coin") {
      this.play("coin");
      this.score += 1;
      this.drop("coin", "mine");
    }
  }
}
