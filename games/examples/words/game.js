// Five Letters: find the hidden word in six tries. A game in JavaScript that is not bundled.

/** @import { Guess } from "./rules.js" */

import * as ficha from "../../sdk-js/ficha_sdk/index.js";
import * as art from "./art.js";
import { chooseWord } from "./computer.js";
import { judge, LENGTH, TRIES } from "./rules.js";
import { addMatch, readTally, writeTally } from "./tally.js";
import { WORD_LISTS } from "./wordlist.js";

/** @typedef {"not-five-letters" | "already-tried"} Mistake */

export default class FiveLetters extends ficha.Game {
  /**
   * @param {ficha.Language} language
   * @returns {ficha.Manifest}
   */
  static describe(language) {
    const { pick } = language;
    return {
      id: "words",
      title: pick("Five Letters", "Cinco letras"),
      summary: pick("Find the word in six tries.", "Encuentre la palabra en seis intentos."),
      help: pick(
        "Type five letters and press Enter. The answer is a common word, but a guess may be any " +
          "five letters. Each is then marked:\n" +
          "[A] is in the right place.\n" +
          "(A) is elsewhere in the word.\n" +
          "A lower-case letter is not in the word, or not that many times.\n" +
          "Words: the language of the answer. Accents do not count. In Spanish Ñ is a letter of " +
          "its own, which ~ also types.",
        "Escriba cinco letras y pulse Enter. La respuesta es una palabra común, pero puede probar " +
          "cinco letras cualesquiera. Cada una recibe una marca:\n" +
          "[A] está en su lugar.\n" +
          "(A) está en otro lugar de la palabra.\n" +
          "Una minúscula no está en la palabra, o no tantas veces.\n" +
          "Palabras: el idioma de la respuesta. Las tildes no cuentan. En español la Ñ es una " +
          "letra aparte, que también se escribe con ~.",
      ),
      version: "1.0.0",
      author: "ficha",
      modes: [
        {
          id: "classic",
          title: pick("Classic", "Clásico"),
          summary: pick("The fewer tries, the better.", "Cuantos menos intentos, mejor."),
          ranking: "lowest-score",
          settings: [listSetting(language)],
          strengths: [{ id: "solver", label: pick("Solver", "Experto") }],
        },
      ],
    };
  }

  /**
   * Someone who reads Spanish is offered Spanish words first.
   *
   * @param {string} mode
   * @param {string} progress
   * @param {ficha.Language} language
   */
  static offeredSettings(mode, progress, language) {
    return [{ ...listSetting(language), default: language.pick("english", "spanish") }];
  }

  static tableSettings() {
    return ["list"];
  }

  /** @returns {ficha.Assets} */
  static assets() {
    return { sounds: { guess: [{ wave: "triangle", notes: "E5:50 G5:90" }] } };
  }

  /** @param {ficha.Setup} setup */
  constructor(setup) {
    super();
    // A setting and not the player's language, which can change during a match.
    this.listId = setup.choice("list");
    this.list = WORD_LISTS[this.listId];
    const index = setup.rng().integer(0, this.list.words.length - 1);
    this.answer = this.list.words[index];
    this.spelling = this.list.spellings[index];
    /** @type {Guess[]} */
    this.guesses = [];
    this.typed = "";
    /** Whether a sixth letter was typed. Enter must not then spend a try on the first five. */
    this.isTooLong = false;
    /** @type {ficha.Messages<Mistake>} */
    this.mistakes = new ficha.Messages();
    this.cues = new ficha.Cues();
    this.tally = readTally(setup.progress(0));
  }

  get isWon() {
    return this.guesses.at(-1)?.word === this.answer;
  }

  get isOver() {
    return this.isWon || this.guesses.length === TRIES;
  }

  /**
   * @param {number} seat
   * @param {ficha.Input} input
   * @returns {ficha.Verdict}
   */
  input(seat, input) {
    if (this.isOver) return "rejected";
    switch (input.type) {
      case "character":
        return this.type(input.character);
      case "backspace":
        return this.erase();
      case "line":
        return input.text ? this.guess(input.text.trim()) : this.enter();
      case "click":
        return input.board === "alphabet" ? this.clickKey(input.position) : "rejected";
      default:
        return "rejected";
    }
  }

  /**
   * @param {string} character
   * @returns {ficha.Verdict}
   */
  type(character) {
    const letter = this.list.letter(character);
    if (!letter) return "rejected";
    this.isTooLong = this.typed.length === LENGTH;
    if (this.isTooLong) return "rejected";
    this.typed += letter;
    return "accepted";
  }

  /** @returns {ficha.Verdict} */
  erase() {
    if (!this.typed) return "rejected";
    this.typed = this.typed.slice(0, -1);
    this.isTooLong = false;
    return "accepted";
  }

  enter() {
    return this.isTooLong ? this.refuse("not-five-letters") : this.guess(this.typed);
  }

  /** @param {ficha.Position} position */
  clickKey({ row, column }) {
    const key = art.keyRows(this.list.keyboard)[row]?.[column] ?? "";
    if (key === art.ENTER) return this.enter();
    return key === art.ERASE ? this.erase() : this.type(key);
  }

  /**
   * @param {string} text
   * @returns {ficha.Verdict}
   */
  guess(text) {
    const letters = [...text.normalize()].map((character) => this.list.letter(character));
    const word = letters.join("");
    if (letters.length !== LENGTH || !letters.every(Boolean))
      return this.refuse("not-five-letters");
    if (this.guesses.some((guess) => guess.word === word)) return this.refuse("already-tried");
    this.guesses.push(judge(word, this.answer));
    // The host has sounds for the end, which a cue would play over.
    if (!this.isOver) this.cues.play("guess");
    this.clear();
    return "moved";
  }

  /**
   * @param {Mistake} mistake
   * @returns {ficha.Verdict}
   */
  refuse(mistake) {
    this.mistakes.push(mistake);
    // Line mode types each line afresh, so what is left here would become part of the next.
    this.clear();
    return "rejected";
  }

  clear() {
    this.typed = "";
    this.isTooLong = false;
  }

  scene() {
    return { cues: this.cues };
  }

  /**
   * @param {number | undefined} seat
   * @param {ficha.Language} language
   * @returns {ficha.View}
   */
  view(seat, language) {
    const { pick } = language;
    const { played, won, streak } = this.isOver ? addMatch(this.tally, this.isWon) : this.tally;
    const turn = this.guesses.length + 1;
    const asked = pick(
      `Try ${turn} of ${TRIES}, in ${this.listId === "spanish" ? "Spanish" : "English"}:`,
      `Intento ${turn} de ${TRIES}, en ${this.listId === "spanish" ? "español" : "inglés"}:`,
    );
    return {
      board: art.guessBoard(this.guesses, this.isOver ? undefined : this.typed),
      sideBoards: [art.alphabetBoard(this.list.keyboard, this.guesses)],
      stats: [
        { id: "played", label: pick("Played", "Partidas"), value: played },
        { id: "won", label: pick("Won", "Ganadas"), value: won },
        { id: "streak", label: pick("Streak", "Racha"), value: streak },
      ],
      panels: [art.legend(language)],
      messages: this.mistakes.word((mistake) => ({ text: advice(mistake, language), tone: "bad" })),
      prompt: { text: asked, kind: "characters" },
      outcome: this.isOver ? this.outcome(language) : undefined,
    };
  }

  /** @param {ficha.Language} language */
  outcome({ pick }) {
    const { spelling } = this;
    const tries = this.guesses.length;
    if (!this.isWon) {
      const summary = pick(`The word was ${spelling}.`, `La palabra era ${spelling}.`);
      return ficha.soloOutcome(summary, "lost", tries);
    }
    const summary = pick(`${spelling}, on try ${tries}!`, `¡${spelling}, en el intento ${tries}!`);
    return ficha.soloOutcome(summary, "won", tries);
  }

  /**
   * @param {number} seat
   * @param {number} strength
   * @param {ficha.Rng} rng
   * @returns {ficha.Plan}
   */
  suggest(seat, strength, rng) {
    if (this.isOver) return { steps: [] };
    return { steps: [{ type: "line", text: chooseWord(this.list.words, this.guesses, rng) }] };
  }

  /**
   * @param {number} seat
   * @param {string} latest
   */
  progressToKeep(seat, latest) {
    return writeTally(addMatch(readTally(latest), this.isWon));
  }

  /** @param {ficha.Language} language */
  nextMatch({ pick }) {
    return { label: pick("Another word", "Otra palabra") };
  }
}

/** @param {ficha.Language} language */
function listSetting({ pick }) {
  return {
    id: "list",
    label: pick("Words", "Palabras"),
    choices: [
      { id: "english", label: pick("English", "Inglés") },
      { id: "spanish", label: pick("Spanish", "Español") },
    ],
  };
}

/**
 * @param {Mistake} mistake
 * @param {ficha.Language} language
 */
function advice(mistake, { pick }) {
  return mistake === "already-tried"
    ? pick("You have tried that word.", "Ya probó esa palabra.")
    : pick("A guess has five letters.", "Un intento lleva cinco letras.");
}
