import { Bot } from "ficha";

export default class MyBot extends Bot {
  static id = "walker";
  static title = "Walker";
  static game = "ghosts";

  // view.board has rows of tile ids. Each of view.moves has a label and its cells.
  choose(view) {
    return this.dice.choose(view.moves);
  }
}
