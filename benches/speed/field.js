// A board of 41 x 31 that costs its game nothing to show, so the fuel of a view is the runtime's.
import { Game, grid } from "ficha";

const TILES = [..."abcdefgh"].map((id) => ({ id, glyph: id, ascii: id, colour: "green" }));
const VIEW = {
  board: {
    id: "field",
    rows: grid(41, 31, ({ row, column }) => TILES[(row * 3 + column) % TILES.length]),
    follow: { row: 0, column: 0 },
  },
  stats: TILES.slice(3).map(({ id }) => ({ id, label: id, value: 0 })),
};

export default class Field extends Game {
  static describe() {
    return { id: "field", title: "Field", modes: [{ id: "normal", title: "Normal" }] };
  }

  input() {
    return "rejected";
  }

  view() {
    return VIEW;
  }
}
