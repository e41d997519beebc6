// A game's question, with a real field for its answer.
//
// A game may give other words for whoever points. Those then show, and the field stays out of the way until it is typed in.

import { isTouch } from "../device.js";
import { VERBATIM, h, setText, wellFormed } from "../dom.js";
import { say } from "../words.js";

/** @import { Prompt, Send } from "../protocol.js" */

export class PromptForm {
  input = h("input", { id: "line", autocomplete: "off", enterkeyhint: "send", ...VERBATIM });
  #words = h("p", { class: "question", "aria-live": "polite" });
  #label = h("label", { class: "unseen", for: "line" });
  #form = h("form", { hidden: true }, this.#label, this.input, h("button", {}, say("send")));
  element = h("div", { class: "prompt" }, this.#words, this.#form);
  /** @type {Prompt | null} */
  prompt = null;
  /** @type {string | null} */
  #forPointing = null;
  #seat = 0;
  /** @type {string[]} The characters of the field that the game already has, where it takes them one by one. */
  #sent = [];
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      const text = this.prompt?.kind === "Characters" ? "" : wellFormed(this.input.value);
      send({ type: "line", text });
      this.clear();
    });
    this.input.addEventListener("input", (event) =>
      this.#typed(/** @type {InputEvent} */ (event).isComposing),
    );
    this.input.addEventListener("compositionend", () => this.#typed(false));
  }

  /** True if characters are text now, and not actions. */
  get isTyping() {
    return this.prompt !== null && (this.prompt.kind !== "Command" || this.input.value !== "");
  }

  /**
   * @param {Prompt | null} prompt
   * @param {string | null} forPointing
   * @param {number} seat
   */
  show(prompt, forPointing, seat) {
    // What one person has typed is not for the next, and what was typed unseen must not come into sight.
    const isAnother = seat !== this.#seat || prompt?.secret !== this.prompt?.secret;
    this.prompt = prompt;
    this.#forPointing = forPointing;
    this.#seat = seat;
    if (isAnother) this.clear();
    this.#form.hidden = !prompt;
    this.input.type = prompt?.secret ? "password" : "text";
    setText(this.#label, prompt?.text ?? "");
    this.#showWords();
  }

  clear() {
    this.input.value = "";
    this.#sent = [];
    this.#showWords();
  }

  #showWords() {
    const isAside = this.#forPointing !== null && this.input.value === "";
    setText(this.#words, (this.prompt && (isAside ? this.#forPointing : this.prompt.text)) ?? "");
    this.#form.classList.toggle("aside", isAside);
    this.input.placeholder = isAside ? say("orType") : "";
  }

  /**
   * A soft keyboard composes whole words, so its changes are sent as they come. An accent or an input method on a real
   * keyboard is sent when it is complete.
   * @param {boolean} isComposing
   */
  #typed(isComposing) {
    this.#showWords();
    if (this.prompt?.kind !== "Characters" || (isComposing && !isTouch)) return;
    const typed = [...wellFormed(this.input.value)];
    const differs = this.#sent.findIndex((character, at) => character !== typed[at]);
    const kept = differs < 0 ? this.#sent.length : differs;
    for (let at = kept; at < this.#sent.length; at++) this.#send({ type: "backspace" });
    for (const character of typed.slice(kept)) this.#send({ type: "character", character });
    this.#sent = typed;
    // A soft keyboard reports a Backspace only if there is something to delete.
    if (!isTouch) this.clear();
  }
}
