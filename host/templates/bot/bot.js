import { Bot } from "ficha";

export default class MyBot extends Bot {
  static id = "my-game";
  static title = "My game";
  static game = "its-game";

  // view.board has rows of tile ids. Each of view.moves has a label and its cells.
  choose(view) {
    return this.dice.choose(view.moves);
  }
}
