// Put out all the lights. Each switch also flips the lights next to it.

import * as ficha from "ficha";

const SIZE = 5;
const BULB = ["▗▄▄▖", "████", "▝▀▀▘"]; // For when the host draws the board three times as large.
/** @type {ficha.Tile} */
const ON = { id: "on", glyph: "●", ascii: "O", colour: "yellow", sprites: [BULB] };
/** @type {ficha.Tile} */
const OFF = { id: "off", glyph: "·", ascii: ".", colour: "muted" };
// One object for each light, so that a light can go in a `Set`.
const GRID = ficha.grid(SIZE, SIZE, (position) => position);
const LIGHTS = GRID.flat();

/**
 * The light at a position, if that is on the board.
 *
 * @param {ficha.Position | undefined} position
 */
function lightAt(position) {
  return position && GRID[position.row]?.[position.column];
}

/**
 * Reads a row and a column as they are labelled, such as `2 3`.
 *
 * @param {string} line
 */
function readLight(line) {
  const typed = line.match(/^\s*(\d+)[\s,]+(\d+)\s*$/);
  if (!typed) return undefined;
  return lightAt({ row: Number(typed[1]) - 1, column: Number(typed[2]) - 1 });
}

/** One match. It holds no words and no clock, and takes its chance from the setup. */
export default class Lights extends ficha.Game {
  /**
   * @param {ficha.Language} language
   * @returns {ficha.Manifest}
   */
  static describe(language) {
    const { pick } = language;
    return {
      id: "my-game",
      title: "My game",
      summary: pick("Put out all the lights.", "Apague todas las luces."),
      help: pick(
        "Each switch flips its light and those next to it. Use as few moves as you can.",
        "Cada interruptor cambia su luz y las vecinas. Use las menos jugadas que pueda.",
      ),
      version: "0.1.0",
      modes: [
        {
          id: "puzzle",
          title: pick("Puzzle", "Acertijo"),
          ranking: "lowest-score",
          settings: [
            { id: "level", label: pick("Level", "Nivel"), least: 1, most: 10, default: 4 },
          ],
          actions: [
            ...ficha.arrows(language, "repeat"),
            { id: "flip", label: pick("Flip", "Cambiar"), keys: ["space"] },
          ],
          strengths: [{ id: "solver", label: pick("Solver", "Experto") }],
        },
      ],
    };
  }

  /** @param {ficha.Setup} setup */
  constructor(setup) {
    super();
    /** The switches that are down. Putting them all up wins. */
    this.switches = new Set(setup.dice().shuffled(LIGHTS).slice(0, setup.number("level")));
    this.cursor = GRID[Math.floor(SIZE / 2)][Math.floor(SIZE / 2)];
    this.moves = 0;
    /** @type {ficha.Messages<string>} Each line that named no light. */
    this.mistakes = new ficha.Messages();
  }

  /** The lights that an odd number of switches have flipped. */
  lit() {
    return LIGHTS.filter((light) => {
      const near = [light, ...ficha.DIRECTIONS.map((way) => lightAt(ficha.step(light, way)))];
      return near.filter((each) => each && this.switches.has(each)).length % 2 === 1;
    });
  }

  /**
   * @param {ficha.Position | undefined} light
   * @returns {ficha.Verdict}
   */
  flip(light) {
    if (!light) return "rejected";
    if (!this.switches.delete(light)) this.switches.add(light);
    this.cursor = light;
    this.moves += 1;
    return "moved";
  }

  /**
   * @param {number} seat
   * @param {ficha.Input} input
   * @returns {ficha.Verdict}
   */
  input(seat, input) {
    if (this.lit().length === 0) return "rejected";
    switch (input.type) {
      case "press": {
        if (input.action === "flip") return this.flip(this.cursor);
        const next = lightAt(ficha.step(this.cursor, input.action));
        if (!next) return "rejected";
        this.cursor = next;
        return "accepted";
      }
      case "click":
        return this.flip(lightAt(input.position));
      case "line": {
        const light = readLight(input.text);
        if (!light) this.mistakes.push(input.text);
        return this.flip(light);
      }
      default:
        return "rejected";
    }
  }

  /**
   * @param {number | undefined} seat
   * @param {ficha.Language} language
   * @returns {ficha.View}
   */
  view(seat, { pick }) {
    const lit = this.lit();
    const labels = GRID.map((_, index) => String(index + 1));
    const advice = pick(`Type two numbers, 1 to ${SIZE}.`, `Escriba dos números, de 1 a ${SIZE}.`);
    const summary = pick(`All out! Moves: ${this.moves}.`, `¡Apagadas! Jugadas: ${this.moves}.`);
    return {
      board: {
        id: "lights",
        rows: GRID.map((row) => row.map((light) => (lit.includes(light) ? ON : OFF))),
        cellWidth: 3,
        rowLabels: labels,
        columnLabels: labels,
        cursor: this.cursor,
      },
      stats: [
        { id: "lit", label: pick("Lit", "Encendidas"), value: lit.length },
        { id: "moves", label: pick("Moves", "Jugadas"), value: this.moves },
      ],
      messages: this.mistakes.word(() => ({ text: advice, tone: "bad" })),
      prompt: { text: pick("Row and column:", "Fila y columna:") },
      outcome: lit.length === 0 ? ficha.soloOutcome(summary, "won", this.moves) : undefined,
    };
  }

  /**
   * The computer player, which gives the game its hints and its demo.
   *
   * @returns {ficha.Plan}
   */
  suggest() {
    const light = LIGHTS.find((each) => this.switches.has(each));
    if (!light) return { steps: [] };
    const text = `${light.row + 1} ${light.column + 1}`;
    return { steps: [{ type: "line", text }], cells: [light] };
  }
}
