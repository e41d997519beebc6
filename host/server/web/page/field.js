// A real form over the host's text field, for password managers, input methods and soft keyboards.

import { element, place, wellFormed } from "./dom.js";
import { tapKey } from "./keyboard.js";

/** @import { Display } from "./display.js" */
/** @import { Field, Outline, Send } from "./protocol.js" */

/** In CSS pixels. Safari zooms in on an input with smaller text. */
const SMALLEST_FONT = 16;

export class FieldForm {
  #form = element("field", HTMLFormElement);
  #answer = element("answer", HTMLInputElement);
  #password = element("password", HTMLInputElement);
  /** @type {Field | null} */
  #field = null;
  /** The host asks for the name and the password in turn, but a password manager needs both at once. */
  #username = "";
  /** The text that the host has in the field. */
  #shared = "";
  #display;

  /**
   * @param {Send} send
   * @param {Display} display
   */
  constructor(send, display) {
    this.#display = display;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      const text = wellFormed(this.#input.value);
      if (this.#field?.kind === "username") this.#username = text;
      send({ type: "line", text });
      this.#input.value = "";
      this.#shared = text;
    });
    const share = (/** @type {Event} */ { target }) => target === this.#input || this.#share(send);
    element("stage", HTMLElement).addEventListener("pointerdown", share, { capture: true });
    // A held Enter must not answer the next question too.
    this.#form.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && event.repeat) event.preventDefault();
    });
  }

  get isShown() {
    return this.#field !== null;
  }

  /** @param {Outline} outline */
  follow({ field }) {
    const old = this.#field;
    this.#field = field;
    this.#form.hidden = !field;
    if (!field) {
      // Hiding alone leaves it the focus, and the keys, until the next frame.
      this.#answer.blur();
      this.#password.blur();
      this.#form.reset();
      return;
    }
    this.place();
    if (old?.label === field.label && old.kind === field.kind) return;

    const isPassword = this.#input === this.#password;
    const other = isPassword ? this.#answer : this.#password;
    // A password manager may have filled in the password along with the name.
    const isFilled = old?.kind === "username" && field.kind === "current-password";
    if (!isFilled) this.#input.value = field.value;
    this.#shared = field.value;
    other.value = isPassword ? this.#username : "";
    this.#answer.autocomplete = field.kind === "text" ? "off" : "username";
    this.#password.autocomplete = field.kind === "new-password" ? field.kind : "current-password";
    this.#password.hidden = field.kind === "text";
    this.#input.setAttribute("aria-label", field.label);
    for (const input of [this.#input, other]) {
      input.classList.toggle("unseen", input === other);
      input.tabIndex = input === other ? -1 : 0;
    }
    other.style.cssText = "";
    this.focus();
  }

  /** Puts the input over its cells. */
  place() {
    if (!this.#field) return;
    const rectangle = this.#display.rectangleOf(this.#field);
    place(this.#input, rectangle);
    const size = Math.min(rectangle.width / this.#field.columns / 0.6, rectangle.height * 0.8);
    this.#input.style.fontSize = `${Math.max(size, SMALLEST_FONT)}px`;
  }

  focus() {
    this.#input.focus({ preventScroll: true });
  }

  /**
   * A dialog may have an entry that accepts the text, so the host gets it ahead of any click.
   * @param {Send} send
   */
  #share(send) {
    const text = wellFormed(this.#answer.value);
    if (this.#field?.kind !== "text" || text === this.#shared) return;
    [...this.#shared].forEach(() => tapKey(send, "Backspace"));
    if (text) send({ type: "paste", text });
    this.#shared = text;
  }

  get #input() {
    return this.#field?.kind.endsWith("password") ? this.#password : this.#answer;
  }
}
