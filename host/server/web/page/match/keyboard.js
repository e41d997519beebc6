// What keys do in a match: the host's commands, the game's actions, or typing.

import { isChord, isComposing } from "../device.js";
import { keyOf, latinKeyOf, nameOf } from "../keys.js";

/** @import { Key, Send } from "../protocol.js" */
/** @import { Controls } from "./controls.js" */
/** @import { PromptForm } from "./prompt.js" */

/** @type {Record<string, string>} */
export const HOST_KEYS = { Escape: "pause", F1: "help", F2: "hint", F3: "rewind" };
/** Those that move about in a line that is being typed. */
const EDITING = /^(Left|Right|Home|End|Delete)$/;

export class Keyboard {
  /** True if the last key was a letter that did an action. */
  #wasLetter = false;
  #controls;
  #prompt;
  #send;

  /**
   * @param {Controls} controls
   * @param {PromptForm} prompt
   * @param {Send} send
   */
  constructor(controls, prompt, send) {
    this.#controls = controls;
    this.#prompt = prompt;
    this.#send = send;
  }

  /**
   * Returns the host's command that the key stands for, if any.
   * @param {KeyboardEvent} event
   * @param {{active: number[], retries: boolean, pauses: boolean}} match
   */
  keyDown(event, { active, retries, pauses }) {
    const { input, prompt } = this.#prompt;
    if (isComposing(event)) return undefined;
    // AltGr is Ctrl and Alt on Windows, and types a character.
    if (isChord(event) && !event.getModifierState("AltGraph")) return undefined;
    if (event.key === "Escape" && input.value) return this.#prompt.clear();
    if (event.key in HOST_KEYS) return this.#command(event, HOST_KEYS[event.key]);
    const isChoosing =
      event.target instanceof Element && event.target.matches("a, button, summary");
    const typed = keyOf(event);
    if (!typed || (isChoosing && (typed === "Enter" || typed === "Space"))) return undefined;
    if (this.#isText(typed)) return this.#type(event, typed);

    const key = this.#controls.withKey(typed, active) ? typed : (latinKeyOf(event) ?? typed);
    const control = this.#controls.withKey(key, active);
    const followsLetter = this.#wasLetter;
    this.#wasLetter = control !== undefined && typeof key === "object";
    if (control) {
      event.preventDefault();
      if (!event.repeat) this.#controls.press(`key ${event.code || event.key}`, control);
    } else if (nameOf(key) === "p" && pauses && (key === typed || !prompt)) {
      return this.#command(event, "pause");
    } else if (nameOf(key) === "r" && retries && (key === typed || !prompt)) {
      return this.#command(event, "retry");
    } else if (key === "Enter" && followsLetter) {
      // Whoever types a letter and Enter, as in line mode, has given one command.
      event.preventDefault();
    } else if (prompt) {
      this.#type(event, typed);
    }
    return undefined;
  }

  /** @param {KeyboardEvent} event */
  keyUp({ code, key }) {
    // macOS reports no release of a key that comes up while Command is down.
    if (key === "Meta") this.#controls.releaseAll();
    else this.#controls.release(`key ${code || key}`);
  }

  /** @param {Key} key */
  #isText(key) {
    const { prompt, isTyping, input } = this.#prompt;
    if (typeof key === "object") {
      return isTyping || (prompt?.letters_yield === true && /\p{L}/u.test(key.Character));
    }
    return (
      (isTyping && /^(Space|Enter|Backspace)$/.test(key)) ||
      (input.value !== "" && EDITING.test(key))
    );
  }

  /**
   * The browser then gives the key to the field.
   * @param {KeyboardEvent} event
   * @param {Key} key
   */
  #type(event, key) {
    const { input, prompt } = this.#prompt;
    this.#wasLetter = false;
    if (key === "Backspace" && prompt?.kind === "Characters" && !input.value)
      this.#send({ type: "backspace" });
    if (event.target !== input) input.focus({ preventScroll: true });
    return undefined;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {string} command
   */
  #command(event, command) {
    event.preventDefault();
    return event.repeat ? undefined : command;
  }
}
