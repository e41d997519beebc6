// The words and the letters of each language that the game can be played in.

import english from "./lists/english.js";
import spanish from "./lists/spanish.js";

export class WordList {
  #letters;

  /**
   * @param {string} text Words in their usual spelling, between spaces.
   * @param {readonly string[]} keyboard Every letter, in rows.
   */
  constructor(text, keyboard) {
    this.keyboard = keyboard;
    this.#letters = new Set(keyboard.join(""));
    /** The answers as they are written, in capitals. */
    this.spellings = text.trim().toUpperCase().split(/\s+/);
    /** The same answers as they are played. */
    this.words = this.spellings.map((spelling) =>
      [...spelling].map((character) => this.letter(character)).join(""),
    );
  }

  /**
   * The letter that a typed character stands for, if any. An accent makes no difference, but Ñ is a
   * letter of its own where the list has it, and `~` types it on a keyboard that does not.
   *
   * @param {string} character
   */
  letter(character) {
    const capital = character === "~" ? "Ñ" : character.toUpperCase();
    if (this.#letters.has(capital)) return capital;
    const bare = character
      .toUpperCase()
      .normalize("NFD")
      .replace(/\p{Mark}/gu, "");
    return this.#letters.has(bare) ? bare : undefined;
  }
}

/** @type {Record<string, WordList>} By the id of the setting's choice. */
export const WORD_LISTS = {
  english: new WordList(english, ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"]),
  spanish: new WordList(spanish, ["QWERTYUIOP", "ASDFGHJKLÑ", "ZXCVBNM"]),
};
